/**
 * Draws the Atlas's picture: scales an image with one pixel for each sampled cell up into squares or lamps. The number
 * of canvas calls does not depend on the number of samples.
 */
import { lampSprites } from "../lights/lamp-sprites.js";
import { html } from "../shell/dom.js";

/** @import { Palette } from "./palettes.js" */

/** At this many pixels per sample or more, nobody notices that some squares are a pixel wider than others. */
const EVEN_FROM = 8;

const scratch = html("canvas");
const halo = html("canvas");

/**
 * Resizes and clears a canvas, and returns its context with smoothing turned off.
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 */
export function clearedContext(canvas, width, height) {
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  // Setting the size, even to what it was, clears the canvas and resets its context.
  canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
  context.imageSmoothingEnabled = false;
  return context;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {HTMLCanvasElement} image a pixel for each sample
 * @param {import("./viewport.js").Viewport} viewport
 * @param {Palette} palette
 */
export function paint(context, image, { x, y, side, lamps }, palette) {
  /** @type {(layer: HTMLCanvasElement, opacity: number, smooth: boolean, border?: number) => void} */
  function drawLayer(layer, opacity, smooth, border = 0) {
    context.globalAlpha = Math.min(opacity, 1);
    context.imageSmoothingEnabled = smooth;
    const [width, height] = [image.width, image.height].map((samples) => (samples + 2 * border) * side);
    context.drawImage(layer, x - border * side, y - border * side, width, height);
  }

  context.fillStyle = palette.ground;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.imageSmoothingQuality = side < 1 ? "high" : "low";
  // Enlarged to whole pixels and then shrunk a little, squares stay sharp and make no moiré.
  const whole = Math.ceil(side);
  if (lamps === 0 && side < EVEN_FROM) drawLayer(enlarged(image, whole).canvas, 1, true);
  else if (lamps < 1) drawLayer(image, 2 - 2 * lamps, false);
  if (lamps === 0) return;
  if (palette.glow) drawLayer(haloOf(image, palette.glow), 0.5 * lamps, true, 1);
  drawLayer(lampsOf(image, whole, palette), 2 * lamps, true);
}

/**
 * @param {HTMLCanvasElement} image
 * @param {number} side
 */
function enlarged(image, side) {
  const context = clearedContext(scratch, image.width * side, image.height * side);
  context.drawImage(image, 0, 0, scratch.width, scratch.height);
  return context;
}

/**
 * The pressed samples in one colour, with a border for the light to spread into.
 * @param {HTMLCanvasElement} image
 * @param {string} colour
 */
function haloOf(image, colour) {
  const context = clearedContext(halo, image.width + 2, image.height + 2);
  context.drawImage(image, 1, 1);
  context.globalCompositeOperation = "source-in";
  context.fillStyle = colour;
  context.fillRect(0, 0, halo.width, halo.height);
  return halo;
}

/**
 * @param {HTMLCanvasElement} image
 * @param {number} side
 * @param {Palette} palette
 */
function lampsOf(image, side, { glass, glow }) {
  const context = enlarged(image, side);
  const { lit, dark } = lampSprites(side, glass);

  /** @type {(sprite: HTMLCanvasElement, where: GlobalCompositeOperation, opacity: number) => void} */
  function repeat(sprite, where, opacity) {
    context.globalCompositeOperation = where;
    context.globalAlpha = opacity;
    context.fillStyle = /** @type {CanvasPattern} */ (context.createPattern(sprite, "repeat"));
    context.fillRect(0, 0, scratch.width, scratch.height);
  }

  repeat(lit, "source-in", 1);
  repeat(dark, "destination-over", glow ? 0.75 : 0.06);
  return scratch;
}
