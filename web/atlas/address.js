/**
 * The view as an address: `#/atlas?n=1000&x=500&y=500&span=128&palette=aurora`. Lengths are cells, so a link
 * depends on no screen and no tiling, and these names keep their meanings for good.
 */
import { paletteNames } from "./palettes.js";
import { readSize } from "./size-field.js";
import { clampedView, openingView } from "./view.js";

/** @typedef {{ view: import("./view.js").View, palette: import("./palettes.js").PaletteName }} Place */

/** 13 · 2^16 − 1, a rosette. */
const FIRST_SIZE = 851_967;

/**
 * What is missing or unreadable is as the size opens.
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
