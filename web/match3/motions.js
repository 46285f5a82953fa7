/** How Match-3 tiles burst and fall. */
import { match3Colours } from "../art/tile-names.js";
import { playEffect } from "../audio/effects.js";
import { clamp } from "../board/camera.js";
import { CELL } from "../board/layout.js";
import { burst } from "../board/sparks.js";
import { html } from "../shell/dom.js";
import { animate } from "../shell/motion.js";
import { text } from "./text.js";

/** @import { Board } from "../board/board.js" */
/** @import { Tiles } from "../board/tiles.js" */

/** A fall of one row. Under gravity, n rows take √n times as long. */
const ROW_FALL_MS = 170;
const BOUNCE_MS = 190;
const GRAVITY = "cubic-bezier(0.33, 0, 0.67, 0.33)";

/**
 * @param {Board} board
 * @param {Tiles} tiles
 * @param {{ cells: number[], cascade: number, points: number }} cleared
 */
export function clear(board, tiles, { cells, cascade, points }) {
  playEffect("clear", cascade);
  floatPoints(board, cells[Math.floor(cells.length / 2)], points, cascade);
  const pop = [{ scale: 1 }, { scale: 1.22, opacity: 1, offset: 0.35 }, { scale: 0.1, opacity: 0 }];
  const pops = cells.map((cell) => {
    burst(board, cell, match3Colours[tiles.kindAt(cell) - 1], 70);
    return tiles.remove(cell, pop, { duration: 220, easing: "ease-in" });
  });
  return Promise.all(pops);
}

/**
 * @param {Board} board
 * @param {number} cell
 * @param {number} points
 * @param {number} cascade
 */
async function floatPoints({ layout, plane }, cell, points, cascade) {
  const label = html("div", { class: "mark points", "aria-hidden": "true" }, `+${points}`);
  if (cascade > 1) label.append(html("small", {}, text.cascade(cascade)));
  const { row, column } = layout.placeOf(cell);
  label.style.translate = `${clamp(column, 0.7, layout.columns - 1.7) * CELL}px ${Math.max(row, 0.6) * CELL}px`;
  plane.append(label);
  const transform = ["scale(0.5)", "translateY(-14px) scale(1.1)", "translateY(-24px)", "translateY(-36px)"];
  await animate(label, { transform, opacity: [0, 1, 1, 0] }, { duration: 850, easing: "ease-out" });
  label.remove();
}

/**
 * Drops a tile that is already on its cell from some rows above. It resolves on landing, before the bounce.
 * @param {Board} board
 * @param {HTMLElement | undefined} tile
 * @param {number} cell
 * @param {number} rows
 */
export async function fall({ layout }, tile, cell, rows, delay = 0) {
  const translate = [layout.translation(cell, rows), layout.translation(cell)];
  const duration = ROW_FALL_MS * Math.sqrt(rows);
  await animate(tile, { translate }, { duration, delay, easing: GRAVITY, fill: "backwards" });
  const transform = ["translateY(5px) scale(1.12, 0.84)", "translateY(-4px) scale(0.97, 1.04)", "none"];
  animate(tile, { transform }, { duration: BOUNCE_MS, easing: "ease-out" });
}
