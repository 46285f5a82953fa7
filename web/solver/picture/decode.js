/** Decodes an image file into pixels, the right way up and scaled down to the engine's limit. */
import { html } from "../../shell/dom.js";
import { wait } from "../../shell/motion.js";
import { text } from "./text.js";
import { isTruncated } from "./truncation.js";

/** @import { PictureLimits } from "../../types/PictureLimits" */
/** @typedef {{ canvas: HTMLCanvasElement, pixels: Uint8Array<ArrayBuffer> }} Picture the same pixels, to draw and to send */

/** How many pixels are copied before yielding to the event loop. */
const STRIP_PIXELS = 250_000;

export class PictureError extends Error {
  /**
   * @param {"no_picture" | "damaged" | "too_many_pixels"} code
   * @param {{ width: number, height: number }} size of a picture that has too many pixels
   */
  constructor(code, size = { width: 0, height: 0 }, maxPixels = 0) {
    super(code);
    /** A headline and its detail, for the player. */
    this.words = code === "too_many_pixels" ? text.tooManyPixels(size, maxPixels) : text.faults[code];
  }
}

/**
 * @param {Blob} file
 * @param {PictureLimits} limits
 * @returns {Promise<Picture>}
 * @throws {PictureError}
 */
export async function decode(file, limits) {
  const fault = await faultIn(file, limits);
  if (fault) throw fault;
  // By default this obeys the EXIF orientation.
  const bitmap = await createImageBitmap(file).catch(() => undefined);
  if (!bitmap) throw new PictureError("damaged");
  const scale = Math.min(1, Math.sqrt(limits.max_sent_pixels / (bitmap.width * bitmap.height)));
  return copyScaled(bitmap, scale).finally(() => bitmap.close());
}

/**
 * What is wrong with a file, as far as that shows without decoding it.
 * @type {(file: Blob, limits: PictureLimits) => Promise<PictureError | undefined>}
 */
export async function faultIn(file, { max_pixels }) {
  const size = await sizeOf(file);
  if (!size) return new PictureError(file.type.startsWith("image/") ? "damaged" : "no_picture");
  if (size.width * size.height > max_pixels) return new PictureError("too_many_pixels", size, max_pixels);
  return (await isTruncated(file)) ? new PictureError("damaged") : undefined;
}

/**
 * An image's size, or undefined if it does not load. It is never drawn, so only its header is decoded, and a huge one
 * costs no memory.
 * @type {(file: Blob) => Promise<{ width: number, height: number } | undefined>}
 */
async function sizeOf(file) {
  const image = new Image();
  const hasLoaded = await new Promise((resolve) => {
    image.onload = () => resolve(true);
    image.onerror = () => resolve(false);
    image.src = URL.createObjectURL(file);
  });
  URL.revokeObjectURL(image.src);
  return hasLoaded ? { width: image.naturalWidth, height: image.naturalHeight } : undefined;
}

/** @type {(bitmap: ImageBitmap, scale: number) => Promise<Picture>} */
async function copyScaled(bitmap, scale) {
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.max(1, Math.floor(side * scale)));
  const canvas = html("canvas", { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  const pixels = new Uint8Array(4 * width * height);
  const stripRows = Math.ceil(STRIP_PIXELS / width);
  const rowHeight = bitmap.height / height;
  for (let top = 0; top < height; top += stripRows) {
    const rows = Math.min(stripRows, height - top);
    context.drawImage(bitmap, 0, top * rowHeight, bitmap.width, rows * rowHeight, 0, top, width, rows);
    pixels.set(context.getImageData(0, top, width, rows).data, 4 * width * top);
    await wait(0);
  }
  return { canvas, pixels };
}
