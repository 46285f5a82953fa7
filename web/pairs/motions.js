/** The animations of Link Pairs' tiles: appearing, vanishing and falling. */
import { playEffect } from "../audio/effects.js";
import { burst } from "../board/sparks.js";
import { animate, prefersReducedMotion, wait } from "../shell/motion.js";

/** @import { Board } from "../board/board.js" */
/** @import { Tiles } from "../board/tiles.js" */

const EXIT = [{ scale: 1 }, { scale: 1.1, opacity: 1, offset: 0.45 }, { scale: 0.2, opacity: 0 }];
const EXIT_MS = 300;
/** Tiles wait this long before they fall, so that the linked pair has vanished. */
const FALL_DELAY_MS = 170;
/** The time to fall one cell. Under a steady pull, four cells take twice as long. */
const FALL_MS = 150;
const REBOUND_MS = 150;
const WAVE_MS = 420;
const ACCELERATING = "cubic-bezier(0.33, 0, 0.67, 0.33)";

/**
 * When a wave from the top left corner reaches a cell.
 * @type {(board: Board, cell: number) => number}
 */
function waveDelay({ layout }, cell) {
  const { row, column } = layout.placeOf(cell);
  return ((row + column) / (layout.rows + layout.columns)) * WAVE_MS;
}

/**
 * Fades in a new board. Its tiles are animated as one element, since there may be hundreds.
 * @param {Tiles} tiles
 */
export function dealIn(tiles) {
  const entrance = { opacity: [0, 1], translate: ["0 16px", "0 0"] };
  animate(tiles.element, entrance, { duration: 320, easing: "ease-out" });
}

/**
 * Animates a tile that has returned to the board.
 * @param {HTMLElement | undefined} tile
 */
export function popIn(tile) {
  animate(tile, { scale: [0.3, 1], opacity: [0, 1] }, { duration: 200, easing: "ease-out" });
}

/** @type {(board: Board, tiles: Tiles, cell: number, brightness: number) => void} */
export function popOut(board, tiles, cell, brightness) {
  tiles.at(cell)?.classList.add("selected");
  tiles.remove(cell, EXIT, { duration: EXIT_MS, easing: "ease-in" });
  wait(FALL_DELAY_MS).then(() => burst(board, cell, "var(--lamp)", brightness));
}

/** @type {(board: Board, tiles: Tiles) => void} */
export function sweepAway(board, tiles) {
  for (let cell = 0; cell < board.layout.width * board.layout.height; cell++)
    tiles.remove(cell, EXIT, { duration: EXIT_MS, delay: waveDelay(board, cell), easing: "ease-in" });
}

/**
 * Tiles gather speed, land and rebound. Play goes on as soon as they have set off.
 * @param {Board} board
 * @param {Tiles} tiles
 * @param {import("../types/Slide").Slide[]} moves
 */
export async function fall({ layout }, tiles, moves) {
  if (!prefersReducedMotion()) await wait(FALL_DELAY_MS);
  for (const [index, tile] of tiles.move(moves).entries()) {
    const { from, to } = moves[index];
    const [start, end] = [layout.placeOf(from), layout.placeOf(to)];
    const [x, y] = [end.column - start.column, end.row - start.row];
    const fallMs = FALL_MS * Math.sqrt(Math.abs(x + y));
    const duration = fallMs + REBOUND_MS;
    const translate = layout.translation(to);
    const rebound = `translate(${-5 * Math.sign(x)}px, ${-5 * Math.sign(y)}px)`;
    const flight = [
      { translate: layout.translation(from), transform: "none", easing: ACCELERATING },
      { translate, transform: x ? "scale(0.94, 1.03)" : "scale(1.03, 0.94)", offset: fallMs / duration },
      { translate, transform: rebound, offset: 1 - REBOUND_MS / 2 / duration, easing: "ease-in" },
      { translate, transform: "none" },
    ];
    animate(tile, flight, { duration });
  }
  wait(FALL_MS).then(() => playEffect("land"));
}
