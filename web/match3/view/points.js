/** The label with a round's points, which rises from the cleared tiles and fades. */
import { clamp } from "../../shell/numbers.js";
import { easeOut } from "../canvas/motions.js";
import { FONT_FAMILY } from "../canvas/signs.js";
import { text } from "../text.js";

/** The label's size, in cells. */
const [WIDTH, HEIGHT] = [3, 1.2];
/** The label starts LIFT cells above its tiles, where it hides no new special, and then rises by RISE. */
const [LIFT, RISE] = [0.45, 0.55];

/**
 * @param {import("../canvas/animator.js").Animator} animator
 * @param {import("../../board/layout.js").Layout} layout
 * @param {{ cells: number[], cascade: number, points: number }} cleared
 */
export function floatPoints(animator, layout, { cells, cascade, points }) {
  const { cell } = animator.surface;
  const canvas = new OffscreenCanvas(WIDTH * cell, HEIGHT * cell);
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  Object.assign(context, {
    textAlign: "center",
    lineJoin: "round",
    lineWidth: 0.12 * cell,
    strokeStyle: "#0a102c",
  });
  /** @type {(words: string, size: number, baseline: number, fillStyle: string) => void} */
  function write(words, size, baseline, fillStyle) {
    Object.assign(context, { font: `800 ${Math.round(size * cell)}px ${FONT_FAMILY}`, fillStyle });
    context.strokeText(words, canvas.width / 2, baseline * cell);
    context.fillText(words, canvas.width / 2, baseline * cell);
  }
  write(`+${points}`, 0.66, 0.62, "#fff");
  if (cascade > 1) write(text.cascade(cascade), 0.4, 1.04, "#ffd05a");
  const label = canvas.transferToImageBitmap();

  const { row, column } = layout.placeOf(cells[Math.floor(cells.length / 2)]);
  const [x, y] = [clamp(column, 0.7, layout.columns - 1.7), Math.max(row - LIFT, 0.7)];
  animator.flash(
    { x, y, across: WIDTH / 2 + 0.1, down: HEIGHT / 2 + RISE + 0.1 },
    { duration: 800 },
    (context, t) => {
      const corner = animator.surface.pixelAt(x - WIDTH / 2, y - HEIGHT / 2 - RISE * easeOut(t));
      context.globalAlpha = Math.min(1, 10 * t, 4 * (1 - t));
      context.resetTransform();
      // The canvas's resolution may have changed since.
      const zoom = animator.surface.cell / cell;
      context.drawImage(label, corner.x, corner.y, zoom * label.width, zoom * label.height);
      animator.surface.measureInCells();
    },
  );
}
