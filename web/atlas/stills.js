/** Pictures that do not move: thumbnails, and files to keep. */
import { html } from "../shell/dom.js";
import { download } from "../shell/files.js";
import { blankPen, paint } from "./painter.js";
import { Patch } from "./patch.js";
import { sightOf } from "./sight.js";
import { covering } from "./tiles.js";

/** @import { Palette } from "./palettes.js" */

/** A thumbnail has up to this many samples across, even if they are smaller than pixels. */
const THUMBNAIL_SAMPLES = 290;

/** The least length of an exported picture's longer side, in pixels. */
const EXPORTED_SIDE = 2000;
/** Unless it shows every cell, the frame's shorter side has from half as many samples to this many. */
const EXPORTED_SAMPLES = 1024;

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
 * Saves a view as a PNG, in more detail than a small screen can show. Each sample is a whole number of pixels wide.
 * @param {import("../engine/jobs.js").Jobs} jobs
 * @param {{ goal: import("./view.js").View, frame: import("./sight.js").Frame }} explorer
 * @param {Palette} palette
 * @param {AbortSignal} signal
 */
export async function savePng(jobs, { goal, frame }, palette, signal) {
  const finest = Math.min(frame.finest, Math.min(frame.width, frame.height) / EXPORTED_SAMPLES);
  const sight = sightOf(goal, { ...frame, finest });
  const { size, top, left, width, height } = sight.samples;
  const patches = await Promise.all(covering(sight.samples).map((tile) => Patch.fetch(jobs, tile, signal)));
  const mosaic = blankPen(html("canvas"), width, height);
  for (const patch of patches)
    mosaic.drawImage(patch.image(palette), patch.samples.left - left, patch.samples.top - top);

  const side = Math.ceil(EXPORTED_SIDE / Math.max(width, height));
  const pen = blankPen(html("canvas"), width * side, height * side);
  paint(pen, mosaic.canvas, { ...sight, x: 0, y: 0, side }, palette);
  pen.canvas.toBlob((png) => download(`gridlight-${size}.png`, /** @type {Blob} */ (png)));
}
