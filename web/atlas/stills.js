/** Pictures that do not move: thumbnails, and files to keep. */
import { html } from "../shell/dom.js";
import { download } from "../shell/files.js";
import { blankPen, paint } from "./painter.js";
import { Patch } from "./patch.js";
import { sightOf } from "./sight.js";

/** @import { Palette } from "./palettes.js" */

/** A thumbnail has up to this many samples across, even if they are smaller than pixels. */
const THUMBNAIL_SAMPLES = 290;

/** The least length of an exported picture's longer side, in pixels. */
const EXPORTED_SIDE = 2000;

/**
 * Fetches a view, and gives a way to draw it on a square canvas.
 * @param {import("../engine/jobs.js").Jobs} jobs
 * @param {import("./view.js").View} view
 * @param {number} length of the canvas's side, in CSS pixels
 * @param {AbortSignal} signal
 * @returns {Promise<(canvas: HTMLCanvasElement, palette: Palette) => void>}
 */
export async function thumbnail(jobs, view, length, signal) {
  const side = Math.round(length * devicePixelRatio);
  const sight = sightOf(view, { width: side, height: side, finest: side / THUMBNAIL_SAMPLES });
  const patch = await Patch.fetch(jobs, sight.samples, signal);
  return (canvas, palette) => paint(blankPen(canvas, side, side), patch.image(palette), sight, palette);
}

/**
 * Saves the samples in sight as a PNG, each a whole number of pixels wide.
 * @param {HTMLCanvasElement} image
 * @param {import("./sight.js").Sight} sight
 * @param {Palette} palette
 */
export function savePng(image, sight, palette) {
  const side = Math.ceil(EXPORTED_SIDE / Math.max(image.width, image.height));
  const pen = blankPen(html("canvas"), image.width * side, image.height * side);
  paint(pen, image, { ...sight, x: 0, y: 0, side }, palette);
  pen.canvas.toBlob((png) => download(`gridlight-${sight.samples.size}.png`, /** @type {Blob} */ (png)));
}
