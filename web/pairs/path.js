/** Draws the path that links a pair, through its corners. */

import { CELL } from "../board/layout.js";
import { setVariables, svg } from "../shell/dom.js";
import { animate, wait } from "../shell/motion.js";
import { clamp } from "../shell/numbers.js";

/** @import { Board } from "../board/board.js" */
/** @import { Point } from "../types/Point" */

const SHOWN_MS = { link: 420, hint: 1100 };
const PICTURE_RADIUS = 22;

/**
 * How far outside the board a path round the outside is drawn: in the middle of the board's margin.
 * @param {Board} board
 */
export const rimOffset = ({ camera }) => (camera.rim / camera.cell / 2) * CELL;

/**
 * Where a route's ends and corners are drawn.
 * @type {(board: Board, route: Point[]) => { x: number, y: number }[]}
 */
export function cornersOf(board, route) {
  const { layout } = board;
  const outside = rimOffset(board);
  return route.map((point) => {
    const { row, column } = layout.turn(point);
    const x = clamp((column + 0.5) * CELL, -outside, layout.columns * CELL + outside);
    const y = clamp((row + 0.5) * CELL, -outside, layout.rows * CELL + outside);
    return { x, y };
  });
}

/** @type {(corners: { x: number, y: number }[], ...layers: string[]) => SVGElement[]} */
function strokes(corners, ...layers) {
  const points = corners.map(({ x, y }) => `${x},${y}`).join(" ");
  return layers.map((name) => svg("polyline", { class: name, points }));
}

/**
 * A dotted line, for a link that is not made. It stops short of the pictures that are to be compared.
 * @param {Board} board
 * @param {Point[]} route
 * @param {"guiding" | "missed"} look
 */
export function routeDrawing(board, route, look) {
  const corners = cornersOf(board, route).map(({ x, y }, index, all) => {
    const inwards = index === 0 ? all[1] : index === all.length - 1 ? all[index - 1] : { x, y };
    return {
      x: x + PICTURE_RADIUS * Math.sign(inwards.x - x),
      y: y + PICTURE_RADIUS * Math.sign(inwards.y - y),
    };
  });
  return svg(
    "svg",
    { class: `mark route ${look}`, "aria-hidden": "true" },
    ...strokes(corners, "casing", "dots"),
  );
}

/**
 * @param {Board} board
 * @param {Point[]} path
 * @param {"link" | "hint"} look
 * @param {number} brightness from 0 to 1
 */
export async function flashPath(board, path, look, brightness = 0) {
  const corners = cornersOf(board, path);
  const beads = corners.map(({ x, y }) => svg("circle", { cx: x, cy: y, r: 7 + 4 * brightness }));
  const drawing = svg(
    "svg",
    { class: `mark path ${look}`, "aria-hidden": "true" },
    ...strokes(corners, "halo", "wire", "core"),
    ...beads,
  );
  board.plane.append(setVariables(drawing, { brightness }));
  animate(drawing, { opacity: [1, 1, 1, 0] }, { duration: SHOWN_MS[look], fill: "forwards" });
  await wait(SHOWN_MS[look]);
  drawing.remove();
}
