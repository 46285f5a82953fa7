/** A board's size or shape and its rules: as parameters, and in words. */
import { joinWithDots } from "../game/figures.js";
import { variantText as text } from "./variant-text.js";

/** @import { PairsParams } from "../types/PairsParams" */

/** @type {(view: import("../types/PairsView").PairsView) => PairsParams} */
export function paramsOf({ width, height, layout, inside_only, gravity, clock }) {
  return { ...(layout ? { layout } : { width, height }), inside_only, gravity, timed: Boolean(clock) };
}

/** @param {PairsParams} params as in "6 × 10" or "Lantern" */
export const outlineName = ({ width, height, layout }) =>
  layout ? text.layouts[layout] : `${width} × ${height}`;

/** @param {PairsParams} params as in "Tiles fall · Inside only", or "" under the plain rules */
export const specialRules = ({ gravity = "none", inside_only }) =>
  joinWithDots(gravity !== "none" && text.gravities[gravity], inside_only && text.insideOnly);

/** @param {PairsParams} params */
export const variantName = (params) => joinWithDots(outlineName(params), specialRules(params));
