/** Renders a view of the Atlas to a still image: a thumbnail, or a large PNG to save. */
import { html } from "../shell/dom.js";
import { savePicture } from "../shell/files.js";
import { openSheet } from "../shell/sheet.js";
import { clearedContext, paint } from "./painter.js";
import { palettes } from "./palettes.js";
import { ShadedTile } from "./shaded-tile.js";
import { text } from "./text.js";
import { covering } from "./tiles.js";
import { viewportOf } from "./viewport.js";

/** @import { Palette } from "./palettes.js" */

/** A thumbnail has up to this many samples across, even if they are smaller than pixels. */
const THUMBNAIL_SAMPLES = 290;

/** The least length of an exported picture's longer side, in pixels. */
const EXPORTED_SIDE = 2000;
/**
 * An exported picture has between half this many samples and this many on its shorter side, unless it shows every cell.
 */
const EXPORTED_SAMPLES = 1024;

/**
 * Fetches a view's samples, and returns a function that draws them on a square canvas.
 * @param {import("../engine/jobs.js").Jobs} jobs
 * @param {import("./view.js").View} view
 * @param {number} length the canvas's side, in CSS pixels
 * @param {AbortSignal} signal
 * @returns {Promise<(canvas: HTMLCanvasElement, palette: Palette) => void>}
 */
export async function thumbnail(jobs, view, length, signal) {
  const side = Math.round(length * devicePixelRatio);
  const viewport = viewportOf(view, { width: side, height: side, finest: side / THUMBNAIL_SAMPLES });
  const shaded = await ShadedTile.fetch(jobs, viewport.samples, signal);
  return (canvas, palette) =>
    paint(clearedContext(canvas, side, side), shaded.image(palette), viewport, palette);
}

/** @typedef {{ goal: import("./view.js").View, frame: import("./viewport.js").Frame }} Framed */

/**
 * Saves the view as a PNG file. A dialog shows the progress, and closing it cancels the work.
 * @param {import("../engine/jobs.js").Jobs} jobs
 * @param {Framed} explorer
 * @param {import("./palettes.js").PaletteName} palette
 */
export async function savePng(jobs, explorer, palette) {
  const { size, x, y, span } = explorer.goal;
  const name = `gridlight-${size}-x${Math.round(x)}-y${Math.round(y)}-span${Math.round(span)}-${palette}.png`;
  const progress = html("progress", { "aria-label": text.drawing, value: 0 });
  const waiting = html("div", { class: "other-ways" }, html("p", {}, text.drawing), progress);
  const work = new AbortController();
  const sheet = openSheet(text.save, waiting);
  sheet.addEventListener("close", () => work.abort());
  try {
    const canvas = await largePicture(jobs, explorer, palettes[palette], progress, work.signal);
    waiting.replaceWith(await savePicture(name, canvas));
  } catch (error) {
    sheet.close();
    throw error;
  }
}

/**
 * Draws a view in more detail than a small screen can show. Each sample is a whole number of pixels wide.
 * @param {import("../engine/jobs.js").Jobs} jobs
 * @param {Framed} explorer
 * @param {Palette} palette
 * @param {HTMLProgressElement} progress
 * @param {AbortSignal} signal
 */
async function largePicture(jobs, { goal, frame }, palette, progress, signal) {
  const finest = Math.min(frame.finest, Math.min(frame.width, frame.height) / EXPORTED_SAMPLES);
  const viewport = viewportOf(goal, { ...frame, finest });
  const { top, left, width, height } = viewport.samples;
  const tiles = covering(viewport.samples);
  // The last step is to draw and encode it.
  progress.max = tiles.length + 1;
  const fetches = tiles.map((tile) => ShadedTile.fetch(jobs, tile, signal).finally(() => progress.value++));
  const shadedTiles = await Promise.all(fetches);
  const mosaic = clearedContext(html("canvas"), width, height);
  for (const shaded of shadedTiles)
    mosaic.drawImage(shaded.image(palette), shaded.samples.left - left, shaded.samples.top - top);

  const side = Math.ceil(EXPORTED_SIDE / Math.max(width, height));
  const context = clearedContext(html("canvas"), width * side, height * side);
  paint(context, mosaic.canvas, { ...viewport, x: 0, y: 0, side }, palette);
  return context.canvas;
}
