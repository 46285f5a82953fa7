/** Picks a Link Pairs board: its size or shape, its gravity, and whether paths may leave it. */
import { askOnce } from "../engine/requests.js";
import { choices, iconButton, switchField } from "../shell/controls.js";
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
  /** @type {Outline} */
  let outline = layout ? { layout } : { width, height };
  const names = [outline, turned(outline)].map(outlineName);
  let option = OUTLINES.find((known) => names.includes(outlineName(known))) ?? outline;

  // Without gravity a board is transposed to fit the screen, so 6 × 10 and 10 × 6 are one game with one record.
  const mayTurn = () => gravity !== "none" && !option.layout;
  const chosenOutline = () => (mayTurn() ? outline : option);
  const turn = iconButton("restart", text.turn, () => {
    outline = turned(outline);
    showChoices();
  });
  const outlines = pictured(text.board, OUTLINES, option, outlineName, outlinePicture, (chosen) => {
    option = outline = chosen;
    showChoices();
  });
  const gravities = pictured(text.gravity, GRAVITY_NAMES, gravity, gravityName, gravitySign, (chosen) => {
    gravity = chosen;
    showChoices();
  });
  const label = html("span", {}, text.insideOnly, html("small", {}, text.insideOnlyWhy));
  const inside = switchField([label], inside_only, (checked) => {
    inside_only = checked;
  });

  function showChoices() {
    outlines.choice.textContent = outlineName(chosenOutline());
    gravities.choice.textContent = gravityName(gravity);
    turn.hidden = !mayTurn();
  }

  outlines.heading.append(turn);
  showChoices();
  const parts = [outlines, gravities].flatMap(({ heading, group }) => [heading, group]);
  return {
    fields: [html("div", { class: "board-chooser" }, ...parts, inside)],
    chosen: () => ({ ...chosenOutline(), gravity, inside_only, timed }),
  };
}

/** @type {(outline: Outline) => Outline} */
const turned = (outline) => (outline.layout ? outline : { width: outline.height, height: outline.width });

/** @param {import("../types/PairsGravity").PairsGravity} gravity */
const gravityName = (gravity) => text.gravities[gravity];

/**
 * Options shown as pictures, under a heading with a place for the name of the chosen one.
 * @template T
 * @param {string} title
 * @param {T[]} values
 * @param {T} chosen
 * @param {(value: T) => string} name
 * @param {(value: T) => Element} picture
 * @param {(value: T) => void} onChoose
 */
function pictured(title, values, chosen, name, picture, onChoose) {
  /** @type {[T, Element, Element][]} */
  const options = values.map((value) => [
    value,
    picture(value),
    html("span", { class: "spoken" }, name(value)),
  ]);
  const choice = html("span", { "aria-live": "polite" });
  const heading = html("div", { class: "heading" }, html("b", { "aria-hidden": "true" }, title), choice);
  return { heading, choice, group: choices(title, options, chosen, onChoose) };
}

/**
 * A picture of a board's shape, which the engine supplies. If it is unreachable, the shape's name is shown instead.
 * @param {Outline} outline
 */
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
