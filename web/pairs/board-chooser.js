/** Picks a Link Pairs board: its size or shape, its gravity, and whether paths may leave it. */
import { askOnce } from "../engine/transport.js";
import { choices, switchField } from "../shell/controls.js";
import { html } from "../shell/dom.js";
import { GRAVITY_NAMES, gravitySign } from "./gravity.js";
import { miniature } from "./pictures.js";
import { variantText as text } from "./variant-text.js";
import { outlineName } from "./variants.js";

/** @import { PairsLayout } from "../types/PairsLayout" */
/** @import { PairsParams } from "../types/PairsParams" */
/** @typedef {Pick<PairsParams, "width" | "height" | "layout">} Outline */

/** @type {Outline[]} */
const OUTLINES = [
  { width: 6, height: 4 },
  { width: 6, height: 10 },
  { width: 12, height: 8 },
  { width: 18, height: 8 },
  { width: 24, height: 12 },
  { width: 30, height: 16 },
  .../** @type {PairsLayout[]} */ (Object.keys(text.layouts)).map((layout) => ({ layout })),
];

/**
 * @param {PairsParams} current
 * @returns {import("../game/game.js").Chooser<PairsParams>}
 */
export function boardChooser({ width, height, layout, gravity = "none", inside_only = false, timed }) {
  const names = [outlineName({ width, height, layout }), outlineName({ width: height, height: width })];
  let outline = OUTLINES.find((known) => names.includes(outlineName(known))) ?? { width, height };

  const outlines = named(text.board, OUTLINES, outline, outlineName, outlinePicture, (chosen) => {
    outline = chosen;
  });
  const gravities = named(text.gravity, GRAVITY_NAMES, gravity, gravityName, gravitySign, (chosen) => {
    gravity = chosen;
  });
  const label = html("span", {}, text.insideOnly, html("small", {}, text.insideOnlyWhy));
  const inside = switchField([label], inside_only, (checked) => {
    inside_only = checked;
  });
  return {
    fields: [html("div", { class: "board-chooser" }, ...outlines, ...gravities, inside)],
    chosen: () => ({
      ...(gravity === "none" ? outline : suitingScreen(outline)),
      gravity,
      inside_only,
      timed,
    }),
  };
}

/** @param {import("../types/PairsGravity").PairsGravity} gravity */
const gravityName = (gravity) => text.gravities[gravity];

/**
 * Options shown as pictures, under a heading that names the chosen one.
 * @template T
 * @param {string} title
 * @param {T[]} values
 * @param {T} chosen
 * @param {(value: T) => string} name
 * @param {(value: T) => Element} picture
 * @param {(value: T) => void} onChoose
 */
function named(title, values, chosen, name, picture, onChoose) {
  const choice = html("span", {}, name(chosen));
  /** @type {[T, Element, Element][]} */
  const options = values.map((value) => [
    value,
    picture(value),
    html("span", { class: "spoken" }, name(value)),
  ]);
  const group = choices(title, options, chosen, (value) => {
    choice.textContent = name(value);
    onChoose(value);
  });
  return [html("h3", { "aria-hidden": "true" }, title, choice), group];
}

/** @param {Outline} outline the engine knows the shapes; if it is away, their names have to do */
function outlinePicture(outline) {
  const picture = html("span", { "aria-hidden": "true" }, outline.layout ? "" : outlineName(outline));
  if (!outline.layout) return picture;
  picture.className = "shape";
  askOnce({ pairs: { start: { params: outline, seed: "" } } }).then(
    ({ view }) => picture.append(miniature(view)),
    () => picture.append(outlineName(outline)),
  );
  return picture;
}

/** @param {Outline} outline is dealt the way the screen lies, for turning it later would turn its gravity too */
function suitingScreen(outline) {
  const { width = 0, height = 0 } = outline;
  return (width - height) * (innerWidth - innerHeight) < 0 ? { width: height, height: width } : outline;
}
