/**
 * Reads and writes the Atlas's URL: `#/atlas?n=1000&x=500&y=500&span=128&palette=aurora`. Lengths are in cells, so a
 * link does not depend on the screen. Links are shared, so these names must keep their meanings.
 */
import { paletteNames } from "./palettes.js";
import { readSize } from "./size-field.js";
import { clampedView, openingView } from "./view.js";

/** @typedef {{ view: import("./view.js").View, palette: import("./palettes.js").PaletteName }} Place */

/** The size shown by default: 13 · 2^16 − 1. */
const FIRST_SIZE = 851_967;

/**
 * Parses the URL's query. A field that is missing or invalid takes the value of the size's opening view.
 * @param {URLSearchParams} fields
 * @returns {Place & { damaged: boolean }}
 */
export function readAddress(fields) {
  let damaged = false;

  /** @type {<T>(name: string, read: (text: string) => T | undefined, otherwise: T) => T} */
  function field(name, read, otherwise) {
    const text = fields.get(name);
    const value = text === null ? otherwise : read(text);
    damaged ||= value === undefined;
    return value ?? otherwise;
  }

  /** @param {string} text */
  const length = (text) => (/^\d+(\.\d+)?$/.test(text) ? Number(text) : undefined);
  const opening = openingView(field("n", readSize, FIRST_SIZE));
  const [x, y, span] = /** @type {const} */ (["x", "y", "span"]).map((name) =>
    field(name, length, opening[name]),
  );
  const view = damaged ? opening : clampedView({ ...opening, x, y, span });
  const palette = field("palette", (text) => paletteNames.find((name) => name === text), paletteNames[0]);
  return { view, palette, damaged };
}

/** @param {Place} place */
export function addressOf({ view, palette }) {
  const [x, y, span] = [view.x, view.y, view.span].map((length) => Number(length.toFixed(2)));
  return `#/atlas?n=${view.size}&x=${x}&y=${y}&span=${span}&palette=${palette}`;
}
