/** Paints a dark lamp, a lit lamp and its glow, once for each size on the screen. */
import { html } from "../shell/dom.js";

/** @typedef {(pen: CanvasRenderingContext2D) => void} Painter of a square from −0.5 to 0.5 */

/**
 * @param {CanvasGradient} gradient
 * @param {string[]} colours evenly spaced
 */
function blend(gradient, ...colours) {
  for (const [index, colour] of colours.entries())
    gradient.addColorStop(index / (colours.length - 1), colour);
  return gradient;
}

/**
 * Paints a lamp's glass, and the light that catches its upper edge.
 * @param {CanvasRenderingContext2D} pen
 * @param {CanvasGradient} glass
 * @param {string} gleam
 */
function paintGlass(pen, glass, gleam) {
  pen.roundRect(-0.445, -0.445, 0.89, 0.89, 0.21);
  pen.fillStyle = glass;
  pen.fill();
  pen.clip();
  pen.strokeStyle = blend(pen.createLinearGradient(0, -0.45, 0, 0.45), gleam, "#ffffff08", "#ffffff00");
  pen.lineWidth = 0.045;
  pen.stroke();
}

/** @type {Painter} */
function dark(pen) {
  paintGlass(pen, blend(pen.createLinearGradient(0, -0.5, 0, 0.5), "#03050f", "#0a0f28"), "#00000000");
  pen.strokeStyle = blend(pen.createLinearGradient(0, -0.45, 0, 0.45), "#8fa0ff10", "#8fa0ff48");
  pen.stroke();
  pen.fillStyle = blend(pen.createRadialGradient(0, 0, 0, 0, 0, 0.3), "#4a5bb83c", "#4a5bb800");
  pen.fill();
}

/** @type {(glass: string[]) => Painter} */
const lit = (glass) => (pen) =>
  paintGlass(pen, blend(pen.createRadialGradient(0, -0.06, 0, 0, 0, 0.66), ...glass), "#ffffffd0");

/** @type {Painter} */
function glow(pen) {
  pen.fillStyle = blend(
    pen.createRadialGradient(0, 0, 0.12, 0, 0, 0.5),
    "#ffa62ea0",
    "#ff962e38",
    "#ff862e00",
  );
  pen.fillRect(-0.5, -0.5, 1, 1);
}

/**
 * @param {Painter} paint
 * @param {number} side
 */
function sprite(paint, side) {
  const canvas = html("canvas", { width: side, height: side });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.setTransform(side, 0, 0, side, side / 2, side / 2);
  paint(pen);
  return canvas;
}

/**
 * @param {number} side in device pixels
 * @param {string[]} glass a lit lamp's colours, from its heart to its rim
 */
export function lampSprites(side, glass = ["#fffbe0", "#ffe57a", "#ffc93c", "#ff9f24"]) {
  return { side, dark: sprite(dark, side), lit: sprite(lit(glass), side), glow: sprite(glow, side) };
}
