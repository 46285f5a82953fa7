/** Draws the path that links a pair, through its corners. */
import { clamp } from "../board/camera.js";
import { CELL } from "../board/layout.js";
import { svg } from "../shell/dom.js";
import { animate, wait } from "../shell/motion.js";

/** @import { Board } from "../board/board.js" */

const SHOWN_MS = { link: 420, hint: 1100 };

/** @param {Board} board the ring of cells outside which is squeezed into its rim, this far out */
export const rimOffset = ({ camera }) => (camera.rim / camera.cell / 2) * CELL;

/**
 * @param {Board} board
 * @param {import("../types/Point").Point[]} path
 * @param {"link" | "hint"} look
 */
export async function flashPath(board, path, look) {
  const { layout, plane } = board;
  const outside = rimOffset(board);
  const corners = path.map((point) => {
    const { row, column } = layout.turn(point);
    const x = clamp((column + 0.5) * CELL, -outside, layout.columns * CELL + outside);
    const y = clamp((row + 0.5) * CELL, -outside, layout.rows * CELL + outside);
    return { x, y };
  });
  const points = corners.map(({ x, y }) => `${x},${y}`).join(" ");
  const strokes = ["halo", "wire", "core"].map((name) => svg("polyline", { class: name, points }));
  const beads = corners.map(({ x, y }) => svg("circle", { cx: x, cy: y, r: 7 }));
  const drawing = plane.appendChild(
    svg("svg", { class: `mark path ${look}`, "aria-hidden": "true" }, ...strokes, ...beads),
  );
  animate(drawing, { opacity: [1, 1, 1, 0] }, { duration: SHOWN_MS[look], fill: "forwards" });
  await wait(SHOWN_MS[look]);
  drawing.remove();
}
