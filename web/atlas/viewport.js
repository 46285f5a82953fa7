/**
 * Works out which cells of the Atlas's board to draw, and where on the canvas. From afar only every 2nd, 4th, 8th… row
 * and column is drawn; a drawn cell is a "sample". Lengths are in device pixels.
 */
import { clamp } from "../shell/numbers.js";

/** @import { Tile } from "../types/Tile" */

/**
 * @typedef {object} Frame
 * @property {number} width
 * @property {number} height
 * @property {number} finest the least side of a sample
 * @typedef {object} Viewport
 * @property {Tile} samples
 * @property {number} x where the samples' top left corner is in the frame
 * @property {number} y
 * @property {number} side the side of one sample
 * @property {number} lamps how far plain squares have turned into lamps, from 0 to 1
 */

/** Squares start to become lamps at this side, in CSS pixels, and are lamps at twice that. */
const LAMPS_FROM = 8;

/**
 * @param {import("./view.js").View} view
 * @param {Frame} frame
 * @returns {Viewport}
 */
export function viewportOf({ size, x, y, span }, frame) {
  const cell = Math.min(frame.width, frame.height) / span;
  const step = 2 ** clamp(Math.ceil(Math.log2(frame.finest / cell)), 0, Math.floor(Math.log2(size)));
  const [side, count] = [cell * step, Math.floor(size / step)];

  /** @type {(middle: number, length: number) => number[]} */
  function along(middle, length) {
    // A sample shows the last cell of its step, and is centred on that cell.
    const origin = length / 2 + ((step - 1) / 2 - middle) * cell;
    const first = clamp(Math.floor(-origin / side), 0, count - 1);
    const end = clamp(Math.ceil((length - origin) / side), first + 1, count);
    return [first, end - first, origin + first * side];
  }

  const [left, width, across] = along(x, frame.width);
  const [top, height, down] = along(y, frame.height);
  const lamps = clamp(cell / devicePixelRatio / LAMPS_FROM - 1, 0, 1);
  return { samples: { size, step, top, left, width, height }, x: across, y: down, side, lamps };
}
