/** Draws the path that links a pair, through its corners. */
import { clamp } from "../board/camera.js";
import { CELL } from "../board/layout.js";
import { svg } from "../shell/dom.js";
import { animate, wait } from "../shell/motion.js";

const SHOWN_MS = 480;

/**
 * @param {import("../board/board.js").Board} board
 * @param {import("../types/Point").Point[]} path
 */
export async function flashPath({ layout, camera, plane }, path) {
  // The ring of cells outside the board is squeezed into its rim.
  const outside = (camera.rim / camera.cell / 2) * CELL;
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
    svg("svg", { class: "mark path", "aria-hidden": "true" }, ...strokes, ...beads),
  );
  animate(drawing, { opacity: [1, 1, 1, 0] }, { duration: SHOWN_MS, fill: "forwards" });
  await wait(SHOWN_MS);
  drawing.remove();
}
