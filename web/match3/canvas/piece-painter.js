/** Paints the pieces, but only within the one rectangle that has been soiled since the last time. */
import { spritesFor } from "../sprites.js";

/**
 * A sprite as it is drawn now. `squash` widens and flattens it, and `turn` is in radians.
 * @typedef {{ x: number, y: number, scale: number, squash: number, turn: number, alpha: number,
 *   sprite: (sprites: import("../sprites.js").Sprites) => ImageBitmap, mark?: "selected" | "queued" }} Figure
 */
/** @typedef {Figure & import("../sprites.js").Face} Piece a tile or a parcel */
/** @typedef {{ x: number, y: number, across: number, down: number }} Area a centre, and how far it reaches each way */

const CLEAN = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
/** Farther than any board reaches, in cells. */
export const FAR = 16;

/** @type {(centre: import("../../board/layout.js").Point, sprite: Figure["sprite"]) => Figure} */
export const figureAt = ({ x, y }, sprite) => ({ x, y, scale: 1, squash: 0, turn: 0, alpha: 1, sprite });

/** @param {Figure} piece */
const isPlain = ({ scale, squash, turn }) => scale === 1 && squash === 0 && turn === 0;
/** @param {Figure} piece */
const reachOf = (piece) => (isPlain(piece) ? 0.52 : 0.7 * Math.max(1, piece.scale));

export class PiecePainter {
  #soiled = { ...CLEAN };
  #surface;

  /** @param {import("./surface.js").Surface} surface */
  constructor(surface) {
    this.#surface = surface;
  }

  /** @param {Area} area */
  soil({ x, y, across, down }) {
    const soiled = this.#soiled;
    soiled.left = Math.min(soiled.left, x - across);
    soiled.top = Math.min(soiled.top, y - down);
    soiled.right = Math.max(soiled.right, x + across);
    soiled.bottom = Math.max(soiled.bottom, y + down);
  }

  /** @param {Figure} piece */
  soilUnder(piece) {
    this.soil({ x: piece.x, y: piece.y, across: reachOf(piece), down: reachOf(piece) });
  }

  soilAll() {
    this.soil({ x: 0, y: 0, across: FAR, down: FAR });
  }

  /** @param {Iterable<Figure>[]} layers from back to front */
  paint(layers) {
    const { left, top, right, bottom } = this.#soiled;
    if (left > right) return;
    this.#soiled = { ...CLEAN };
    const { brush } = this.#surface;
    const [from, to] = [this.#surface.pixelAt(left, top), this.#surface.pixelAt(right, bottom)];
    brush.resetTransform();
    brush.clearRect(from.x, from.y, to.x - from.x, to.y - from.y);
    brush.save();
    brush.beginPath();
    brush.rect(from.x, from.y, to.x - from.x, to.y - from.y);
    brush.clip();
    // A dense screen hides the jaggedness of a sprite that is stretched for a moment.
    brush.imageSmoothingEnabled = devicePixelRatio < 2;
    const sprites = spritesFor(this.#surface.cell);
    for (const layer of layers)
      for (const piece of layer) {
        const { x, y } = piece;
        const outside = Math.max(left - x, x - right, top - y, y - bottom) > reachOf(piece);
        if (!outside && piece.alpha > 0 && piece.scale > 0)
          this.#paintPiece(piece, piece.sprite(sprites), sprites.size);
      }
    brush.restore();
  }

  /** @type {(piece: Figure, sprite: ImageBitmap, size: number) => void} */
  #paintPiece(piece, sprite, size) {
    const { brush } = this.#surface;
    const { x, y } = this.#surface.pixelAt(piece.x - 0.5, piece.y - 0.5);
    if (piece.mark) outline(brush, x, y, size, piece.mark === "selected" ? 1 : 0.5);
    brush.globalAlpha = piece.alpha;
    if (isPlain(piece)) return brush.drawImage(sprite, x, y);

    const { scale, squash, turn } = piece;
    const width = 2 * Math.round((size * scale * (1 + squash)) / 2);
    const height = 2 * Math.round((size * scale * (1 - squash)) / 2);
    const middleX = Math.round(x + size / 2);
    const middleY = Math.round(y + (size * (1 + squash)) / 2);
    if (turn === 0) return brush.drawImage(sprite, middleX - width / 2, middleY - height / 2, width, height);
    brush.translate(middleX, middleY);
    brush.rotate(turn);
    brush.drawImage(sprite, -width / 2, -height / 2, width, height);
    brush.resetTransform();
  }
}

/** @type {(brush: CanvasRenderingContext2D, x: number, y: number, size: number, alpha: number) => void} */
function outline(brush, x, y, size, alpha) {
  const lineWidth = size / 18;
  Object.assign(brush, { globalAlpha: alpha, lineWidth, strokeStyle: "#ffd05a", fillStyle: "#ffd05a50" });
  brush.beginPath();
  brush.roundRect(x + lineWidth / 2, y + lineWidth / 2, size - lineWidth, size - lineWidth, size / 5);
  brush.fill();
  brush.stroke();
}
