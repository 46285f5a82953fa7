/** Makes sprites while nothing moves, so that the first large blast does not have to. */
import { spritesFor } from "../sprites.js";
import { TILE_COLOURS } from "../tile-colours.js";

const SPECIALS = /** @type {const} */ ([null, "row", "column", "bomb", "seeker"]);

/**
 * Yields after each slice of the work.
 * @param {number[]} cells the sides that a cell may be painted at, in pixels
 */
export function* warmUp(cells) {
  for (const cell of cells) {
    spritesFor(cell);
    yield;
    for (let kind = 1; kind <= TILE_COLOURS.length; kind++) {
      for (const special of SPECIALS) spritesFor(cell).of({ kind, special });
      yield;
    }
  }
}
