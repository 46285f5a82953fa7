/** The variants of Link Pairs (a board's size or shape, and its rules), as parameters and as text. */
import { joinWithDots } from "../game/figures.js";
import { variantText as text } from "./variant-text.js";

/** @import { PairsParams } from "../types/PairsParams" */

/** @type {(view: import("../types/PairsView").PairsView) => PairsParams} */
export function paramsOf({ width, height, layout, inside_only, gravity, clock }) {
  return { ...(layout ? { layout } : { width, height }), inside_only, gravity, timed: Boolean(clock) };
}

/**
 * Names a board's size or shape, as in "6 × 10" or "Lantern".
 * @param {PairsParams} params
 */
export const outlineName = ({ width, height, layout }) =>
  layout ? text.layouts[layout] : `${width} × ${height}`;

/**
 * Names the rules that differ from the plain ones, as in "Tiles fall · Inside only", or returns "".
 * @param {PairsParams} params
 */
export const specialRules = ({ gravity = "none", inside_only }) =>
  joinWithDots(gravity !== "none" && text.gravities[gravity], inside_only && text.insideOnly);

/** @param {PairsParams} params */
export const variantName = (params) => joinWithDots(outlineName(params), specialRules(params));
