/** Picks the size of a Link Pairs board, and whether paths may leave it. */
import { choices, switchField } from "../shell/controls.js";
import { html } from "../shell/dom.js";
import { text } from "./text.js";

/** @typedef {Required<Pick<import("../types/PairsParams").PairsParams, "width" | "height" | "inside_only">>} Params */
/** @typedef {{ width: number, height: number }} Size */

const SIZES = [
  { width: 6, height: 4 },
  { width: 6, height: 10 },
  { width: 12, height: 8 },
  { width: 18, height: 8 },
  { width: 24, height: 12 },
  { width: 30, height: 16 },
];

/** @param {Size} size */
export const sizeName = ({ width, height }) => `${width} × ${height}`;

/**
 * @param {Params} current
 * @returns {import("../game/game.js").Chooser<Params>}
 */
export function boardChooser(current) {
  const params = { ...current };
  const options = SIZES.map((size) => /** @type {[Size, string]} */ ([size, sizeName(size)]));
  const chosen = SIZES.find((size) => sizeName(size) === sizeName(current));
  const sizes = choices(text.size, options, chosen, (size) => Object.assign(params, size));
  sizes.classList.add("sizes");
  const label = html("span", {}, text.insideOnly, html("small", {}, text.insideOnlyWhy));
  const inside = switchField([label], params.inside_only, (inside_only) =>
    Object.assign(params, { inside_only }),
  );
  return { fields: [sizes, inside], chosen: () => params };
}
