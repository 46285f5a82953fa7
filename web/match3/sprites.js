/** Match-3's tiles as bitmaps, made once for each size so that a frame only has to copy them. */
import { imageOfArt } from "../art/sprites.js";

/** @import { Match3Special } from "../types/Match3Special" */
/** @typedef {{ kind: number, special: Match3Special | null }} Face what a tile looks like */

/** Places in the art's strip, after the eight kinds. */
const [PRISM, BANDS, ARROWS, BOMB, ICE] = [8, 9, 10, 11, 12];
const PARTS = 14;

export const art = imageOfArt("match3");

/** @type {(width: number, height: number) => OffscreenCanvasRenderingContext2D} */
const blank = (width, height) =>
  /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(width, height).getContext("2d"));

/** The last two sizes, since a slow device has one for rest and one for motion. @type {Sprites[]} */
let recent = [];

/** @param {number} cell its side in pixels; the board's two canvases share their sprites */
export function spritesFor(cell) {
  const size = Math.max(1, Math.floor(cell));
  if (recent[0]?.size !== size) {
    recent = [recent[1]?.size === size ? recent[1] : new Sprites(size), ...recent.slice(0, 1)];
  }
  return recent[0];
}

export class Sprites {
  /** @type {Map<string, ImageBitmap>} */
  #made = new Map();
  #strip;

  /** @param {number} size the side of a cell, in whole pixels */
  constructor(size) {
    this.size = size;
    const strip = blank(PARTS * size, size);
    strip.drawImage(art, 0, 0, PARTS * size, size);
    this.#strip = strip.canvas.transferToImageBitmap();
  }

  /** @param {Face} face */
  of(face) {
    const name = `${face.kind} ${face.special}`;
    const sprite = this.#made.get(name) ?? this.#compose(face);
    this.#made.set(name, sprite);
    return sprite;
  }

  /**
   * @param {CanvasRenderingContext2D} brush
   * @param {number} layers
   * @param {import("../board/layout.js").Point} corner
   */
  paintIce(brush, layers, { x, y }) {
    const { size } = this;
    brush.drawImage(this.#strip, (ICE + layers - 1) * size, 0, size, size, x, y, size, size);
  }

  /** @param {Face} face */
  #compose({ kind, special }) {
    const { size } = this;
    const brush = blank(size, size);
    brush.imageSmoothingQuality = "high";
    brush.setTransform(size, 0, 0, size, size / 2, size / 2);
    /** @type {(part: number, side: number, x?: number, y?: number) => void} */
    const stamp = (part, side, x = 0, y = 0) =>
      brush.drawImage(this.#strip, part * size, 0, size, size, x - side / 2, y - side / 2, side, side);

    if (special === "prism") stamp(PRISM, 1);
    else if (special === "bomb") {
      stamp(BOMB, 1);
      stamp(kind - 1, 0.6, -0.03, 0.04);
    } else stamp(kind - 1, 0.86);

    if (special === "row" || special === "column") {
      if (special === "column") brush.transform(0, 1, 1, 0, -1 / 64, 0);
      brush.globalCompositeOperation = "source-atop";
      stamp(BANDS, 1);
      brush.globalCompositeOperation = "source-over";
      stamp(ARROWS, 1);
    }
    return brush.canvas.transferToImageBitmap();
  }
}
