/** Match-3's tiles and obstacles as bitmaps, made once for each size so that a frame only has to copy them. */

import { imageOfArt } from "../art/sprites.js";
import { TILE_COLOURS } from "./faces.js";

/** @import { Match3Special } from "../types/Match3Special" */
/** @typedef {{ kind: number, special: Match3Special | null }} Face what a tile looks like */

/** The symbols on the art's sheet, row by row. */
const SHEET = [
  ["tile-0", "tile-1", "tile-2", "tile-3", "tile-4", "tile-5", "tile-6", "tile-7"],
  ["prism", "bands", "arrows", "bomb", "bomb-tint", "seeker", "seeker-tint", "parcel"],
  ["ice-1", "ice-2", "ice-3", "crate-1", "crate-2", "crate-3", "chain-1", "vine-1"],
  ["portal-in", "portal-out", "exit", "spawner"],
];

/** The side of a plain tile, in cells. Ice shows in the margin. */
const TILE_SIDE = 0.92;
/** For the specials that show a small tile on them: that tile's side and its offset from the middle, in cells. */
const EMBLEMS = { bomb: [0.62, -1 / 64, 2 / 64], seeker: [0.6, 0, -6.5 / 64] };

export const art = imageOfArt("match3");

/** @type {(width: number, height: number) => OffscreenCanvasRenderingContext2D} */
const blank = (width, height) =>
  /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(width, height).getContext("2d"));

/**
 * The sprites of the last two sizes, since a slow device uses one size at rest and another in motion.
 * @type {Sprites[]}
 */
let recent = [];

/**
 * The sprites for cells with this side in pixels. They are cached, so that the board's two canvases share them.
 * @param {number} cell
 */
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
  #sheet;

  /** @param {number} size the side of a cell, in whole pixels */
  constructor(size) {
    this.size = size;
    const context = blank(SHEET[0].length * size, SHEET.length * size);
    context.drawImage(art, 0, 0, context.canvas.width, context.canvas.height);
    this.#sheet = context.canvas.transferToImageBitmap();
  }

  /** @param {Face} face */
  of(face) {
    return this.#cached(`${face.kind} ${face.special}`, (context) => this.#compose(context, face));
  }

  /**
   * The sprite with this name: an obstacle with its layers, such as "crate-2", or a mark, such as "exit".
   * @param {string} name
   */
  part(name) {
    return this.#cached(name, (context) => this.#stamp(context, name));
  }

  /**
   * @param {string} key
   * @param {(context: OffscreenCanvasRenderingContext2D) => void} paint draws the sprite, measuring in cells from its
   *   middle
   */
  #cached(key, paint) {
    let sprite = this.#made.get(key);
    if (!sprite) {
      const { size } = this;
      const context = blank(size, size);
      context.imageSmoothingQuality = "high";
      context.setTransform(size, 0, 0, size, size / 2, size / 2);
      paint(context);
      sprite = context.canvas.transferToImageBitmap();
      this.#made.set(key, sprite);
    }
    return sprite;
  }

  /**
   * @param {OffscreenCanvasRenderingContext2D} context
   * @param {string} name of a symbol on the sheet
   */
  #stamp(context, name, side = 1, x = 0, y = 0) {
    const { size } = this;
    const row = SHEET.findIndex((names) => names.includes(name));
    if (row < 0) throw new RangeError(`Match-3 has no drawing named ${name}`);
    const [left, top] = [SHEET[row].indexOf(name) * size, row * size];
    context.drawImage(this.#sheet, left, top, size, size, x - side / 2, y - side / 2, side, side);
  }

  /**
   * @param {OffscreenCanvasRenderingContext2D} context
   * @param {Face} face
   */
  #compose(context, { kind, special }) {
    const tile = `tile-${kind - 1}`;
    if (special === "prism" || special === "parcel") this.#stamp(context, special);
    else if (special === "bomb" || special === "seeker") {
      this.#stamp(context, `${special}-tint`);
      context.globalCompositeOperation = "source-in";
      context.fillStyle = TILE_COLOURS[kind - 1];
      context.fillRect(-0.5, -0.5, 1, 1);
      context.globalCompositeOperation = "source-over";
      this.#stamp(context, special);
      this.#stamp(context, tile, ...EMBLEMS[special]);
    } else this.#stamp(context, tile, TILE_SIDE);

    if (special === "row" || special === "column") {
      if (special === "column") context.transform(0, 1, 1, 0, 0, 0);
      context.globalCompositeOperation = "source-atop";
      this.#stamp(context, "bands");
      context.globalCompositeOperation = "source-over";
      this.#stamp(context, "arrows");
    }
  }
}

const SPECIALS = /** @type {const} */ ([null, "row", "column", "bomb", "seeker"]);

/**
 * Makes the tiles' sprites ahead of time, so that the first large blast does not have to. Yields after each slice of
 * the work.
 * @param {number[]} cells the sides that a cell may be painted at, in pixels
 */
export function* warmUp(cells) {
  for (const cell of cells) {
    spritesFor(cell);
    yield;
    for (let kind = 1; kind <= TILE_COLOURS.length; kind++) {
      for (const special of SPECIALS) spritesFor(cell).of({ kind, special });
      yield;
    }
  }
}
