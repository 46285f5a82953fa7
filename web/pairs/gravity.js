/** Link Pairs' kinds of gravity: which way each pulls on the screen, and its icon. */
import { svg } from "../shell/dom.js";

/** @import { PairsGravity } from "../types/PairsGravity" */

/**
 * Each gravity's pull on the first half of a line and on the second: 1 is down, or to the right.
 * @type {Record<PairsGravity, { vertical: boolean, pulls: [number, number] }>}
 */
export const GRAVITIES = {
  none: { vertical: true, pulls: [0, 0] },
  down: { vertical: true, pulls: [1, 1] },
  up: { vertical: true, pulls: [-1, -1] },
  left: { vertical: false, pulls: [-1, -1] },
  right: { vertical: false, pulls: [1, 1] },
  "in-vertical": { vertical: true, pulls: [1, -1] },
  "in-horizontal": { vertical: false, pulls: [1, -1] },
  "out-vertical": { vertical: true, pulls: [-1, 1] },
  "out-horizontal": { vertical: false, pulls: [-1, 1] },
};

export const GRAVITY_NAMES = /** @type {PairsGravity[]} */ (Object.keys(GRAVITIES));

/**
 * The SVG paths of the vertical gravities' icons, by their pulls.
 * @type {Record<string, string>}
 */
const SIGNS = {
  "0,0": "M9 7h6a2 2 0 0 1 2 2v6a2 2 0 0 1-2 2H9a2 2 0 0 1-2-2V9a2 2 0 0 1 2-2",
  "1,1": "M12 3v13m-5-5 5 5 5-5M5 21h14",
  "-1,-1": "M12 21V8m-5 5 5-5 5 5M5 3h14",
  "1,-1": "M12 1v7M9 5l3 3 3-3M5 12h14M12 23v-7m-3 3 3-3 3 3",
  "-1,1": "M12 9V2M8 6l4-4 4 4M12 15v7m-4-4 4 4 4-4",
};

/** Swaps rows for columns in a drawing. */
export const TRANSPOSED = "matrix(0 1 1 0 0 0)";

/**
 * A gravity as it appears on the screen, where the board may be transposed.
 * @type {(gravity: PairsGravity, turned: boolean) => PairsGravity}
 */
export function seenGravity(gravity, turned) {
  const { vertical, pulls } = GRAVITIES[gravity];
  /** @param {PairsGravity} name */
  const isTwin = (name) => GRAVITIES[name].vertical !== vertical && `${GRAVITIES[name].pulls}` === `${pulls}`;
  return (turned && GRAVITY_NAMES.find(isTwin)) || gravity;
}

/** @param {PairsGravity} gravity */
export function gravitySign(gravity) {
  const { vertical, pulls } = GRAVITIES[gravity];
  const sign = svg("path", { d: SIGNS[`${pulls}`], transform: !vertical && TRANSPOSED });
  return svg("svg", { class: "icon gravity-sign", viewBox: "0 0 24 24", "aria-hidden": "true" }, sign);
}
