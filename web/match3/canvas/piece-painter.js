/**
 * Paints Match-3's pieces on the canvas. Only the dirty rectangle is repainted: the area that has changed since the
 * last frame.
 */
import { spritesFor } from "../sprites.js";

/**
 * A sprite as it is drawn now. `squash` widens and flattens it, and `turn` is in radians.
 * @typedef {{ x: number, y: number, scale: number, squash: number, turn: number, alpha: number,
 *   sprite: (sprites: import("../sprites.js").Sprites) => ImageBitmap, mark?: "selected" | "queued" }} Drawable
 */
/** @typedef {Drawable & import("../sprites.js").Face} Piece a tile or a parcel */
/** @typedef {{ x: number, y: number, across: number, down: number }} Area a centre, and how far it reaches each way */

const CLEAN = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
/** Farther than any board reaches, in cells. */
export const FAR = 16;

/** @type {(centre: import("../../board/layout.js").Point, sprite: Drawable["sprite"]) => Drawable} */
export const drawableAt = ({ x, y }, sprite) => ({ x, y, scale: 1, squash: 0, turn: 0, alpha: 1, sprite });

/** @param {Drawable} piece */
const isPlain = ({ scale, squash, turn }) => scale === 1 && squash === 0 && turn === 0;
/** @param {Drawable} piece */
const reachOf = (piece) => (isPlain(piece) ? 0.52 : 0.7 * Math.max(1, piece.scale));

export class PiecePainter {
  #dirty = { ...CLEAN };
  #surface;

  /** @param {import("./surface.js").Surface} surface */
  constructor(surface) {
    this.#surface = surface;
  }

  /** @param {Area} area */
  markDirty({ x, y, across, down }) {
    const dirty = this.#dirty;
    dirty.left = Math.min(dirty.left, x - across);
    dirty.top = Math.min(dirty.top, y - down);
    dirty.right = Math.max(dirty.right, x + across);
    dirty.bottom = Math.max(dirty.bottom, y + down);
  }

  /** @param {Drawable} piece */
  markDirtyUnder(piece) {
    this.markDirty({ x: piece.x, y: piece.y, across: reachOf(piece), down: reachOf(piece) });
  }

  markAllDirty() {
    this.markDirty({ x: 0, y: 0, across: FAR, down: FAR });
  }

  /** @param {Iterable<Drawable>[]} layers from back to front */
  paint(layers) {
    const { left, top, right, bottom } = this.#dirty;
    if (left > right) return;
    this.#dirty = { ...CLEAN };
    const { context } = this.#surface;
    const [from, to] = [this.#surface.pixelAt(left, top), this.#surface.pixelAt(right, bottom)];
    context.resetTransform();
    context.clearRect(from.x, from.y, to.x - from.x, to.y - from.y);
    context.save();
    context.beginPath();
    context.rect(from.x, from.y, to.x - from.x, to.y - from.y);
    context.clip();
    // On a high-density screen, a briefly scaled sprite looks fine without smoothing.
    context.imageSmoothingEnabled = devicePixelRatio < 2;
    const sprites = spritesFor(this.#surface.cell);
    for (const layer of layers)
      for (const piece of layer) {
        const { x, y } = piece;
        const outside = Math.max(left - x, x - right, top - y, y - bottom) > reachOf(piece);
        if (!outside && piece.alpha > 0 && piece.scale > 0)
          this.#paintPiece(piece, piece.sprite(sprites), sprites.size);
      }
    context.restore();
  }

  /** @type {(piece: Drawable, sprite: ImageBitmap, size: number) => void} */
  #paintPiece(piece, sprite, size) {
    const { context } = this.#surface;
    const { x, y } = this.#surface.pixelAt(piece.x - 0.5, piece.y - 0.5);
    if (piece.mark) outline(context, x, y, size, piece.mark === "selected" ? 1 : 0.5);
    context.globalAlpha = piece.alpha;
    if (isPlain(piece)) return context.drawImage(sprite, x, y);

    const { scale, squash, turn } = piece;
    const width = 2 * Math.round((size * scale * (1 + squash)) / 2);
    const height = 2 * Math.round((size * scale * (1 - squash)) / 2);
    const middleX = Math.round(x + size / 2);
    const middleY = Math.round(y + (size * (1 + squash)) / 2);
    if (turn === 0)
      return context.drawImage(sprite, middleX - width / 2, middleY - height / 2, width, height);
    context.translate(middleX, middleY);
    context.rotate(turn);
    context.drawImage(sprite, -width / 2, -height / 2, width, height);
    context.resetTransform();
  }
}

/** @type {(context: CanvasRenderingContext2D, x: number, y: number, size: number, alpha: number) => void} */
function outline(context, x, y, size, alpha) {
  const lineWidth = size / 18;
  Object.assign(context, { globalAlpha: alpha, lineWidth, strokeStyle: "#ffd05a", fillStyle: "#ffd05a50" });
  context.beginPath();
  context.roundRect(x + lineWidth / 2, y + lineWidth / 2, size - lineWidth, size - lineWidth, size / 5);
  context.fill();
  context.stroke();
}
