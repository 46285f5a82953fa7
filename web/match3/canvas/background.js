/**
 * Draws the static layer under Match-3's tiles: a backing in the shape of the board, and obstacles such as ice
 * ("underlays").
 */

import { spritesFor } from "../sprites.js";
import { lerp } from "./motions.js";
import { Surface } from "./surface.js";

/** @import { Point } from "../../board/layout.js" */
/** @typedef {(x: number, y: number) => boolean} Shape whether there is a cell at a place */

/** The radius of the backing's corners, and the most that it extends past its cells, in cells. */
const ROUNDING = 0.24;
const WIDEST_RIM = 0.15;
/** The opacity of a tile that is falling across a hole. */
const HOLE_OPACITY = 0.3;
/** Like every board, it is dark blue in both themes. */
const [EDGE, FLOOR, CHECK] = ["#46559f", "#1a2456", "#263062"];

export class Background {
  /**
   * The name of the sprite that lies on each cell, if any.
   * @type {(string | undefined)[]}
   */
  #underlays = [];
  #surface = new Surface("tray");
  #width = 1;
  /** @type {Shape} */
  #has = () => false;
  /** @type {Point[]} */
  #cells = [];
  /** The first row with a cell, by column. @type {number[]} */
  #tops = [];

  /**
   * The background is repainted whenever the board is arranged.
   * @param {import("../../board/board.js").Board} board
   */
  constructor(board) {
    board.window.prepend(this.#surface.canvas);
    board.addEventListener("arrange", () => this.#paint(board.camera));
  }

  /**
   * @param {{ width: number, height: number, holes: number[] }} shape
   * @param {(string | undefined)[]} underlays by cell
   */
  lay({ width, height, holes }, underlays = []) {
    const absent = new Set(holes);
    this.#underlays = underlays;
    this.#width = width;
    this.#has = (x, y) => x >= 0 && x < width && y >= 0 && y < height && !absent.has(y * width + x);
    const places = Array.from({ length: width * height }, (_, cell) => this.#placeOf(cell));
    this.#cells = places.filter(({ x, y }) => this.#has(x, y));
    this.#tops = Array.from(
      { length: width },
      (_, column) => this.#cells.find(({ x }) => x === column)?.y ?? 0,
    );
  }

  /** @type {(cell: number, underlay: string | undefined) => void} */
  repaint(cell, underlay) {
    this.#underlays[cell] = underlay;
    this.#paintCell(this.#placeOf(cell));
  }

  /** Takes every underlay off. */
  clearUnderlays() {
    for (const [cell, underlay] of this.#underlays.entries()) if (underlay) this.repaint(cell, undefined);
  }

  /** @param {Point} place */
  isAbove({ x, y }) {
    return y < this.#tops[x];
  }

  /**
   * The opacity of a falling tile at a point: invisible above the board, and dim over a hole.
   * @param {Point} point
   */
  opacityAt({ x, y }) {
    const light = (/** @type {number} */ row) =>
      this.#has(x, row) ? 1 : row < this.#tops[x] ? 0 : HOLE_OPACITY;
    const row = Math.floor(y);
    return lerp(light(row), light(row + 1), y - row);
  }

  /** @param {number} cell */
  #placeOf(cell) {
    return { x: cell % this.#width, y: Math.floor(cell / this.#width) };
  }

  /** @param {import("../../board/camera.js").Camera} camera */
  #paint(camera) {
    const { context } = this.#surface;
    const path = new Path2D(outline(this.#cells, this.#has));
    const rim = Math.min(WIDEST_RIM, camera.rim / camera.cell);
    this.#surface.fit(camera);
    this.#surface.measureInCells();
    context.translate(-0.5, -0.5);
    Object.assign(context, { lineJoin: "round", lineWidth: 2 * rim, strokeStyle: EDGE }).stroke(path);
    Object.assign(context, { lineWidth: 1.5 * rim, strokeStyle: FLOOR, fillStyle: FLOOR }).stroke(path);
    context.fill(path);
    context.resetTransform();
    for (const cell of this.#cells) this.#paintCell(cell);
  }

  /** @param {Point} place */
  #paintCell({ x, y }) {
    const { context, cell } = this.#surface;
    const [corner, sprites] = [this.#surface.pixelAt(x - 0.5, y - 0.5), spritesFor(cell)];
    const underlay = this.#underlays[y * this.#width + x];
    context.fillStyle = (x + y) % 2 || underlay ? FLOOR : CHECK;
    context.beginPath();
    context.roundRect(corner.x, corner.y, sprites.size, sprites.size, cell / 7);
    context.fill();
    if (underlay) context.drawImage(sprites.part(underlay), corner.x, corner.y);
  }
}

/**
 * An SVG path round the cells and round each hole, found by walking with the cells on the right.
 * @param {Point[]} cells
 * @param {Shape} has
 */
function outline(cells, has) {
  const walked = new Set();
  let path = "";
  for (const cell of cells) {
    // Every loop runs eastwards along the top of some cell.
    if (has(cell.x, cell.y - 1) || walked.has(`${cell.x} ${cell.y} 1 0`)) continue;
    let { x, y } = cell;
    let [dx, dy] = [1, 0];
    path += `M${x + 0.5} ${y}`;
    while (!walked.has(`${x} ${y} ${dx} ${dy}`)) {
      walked.add(`${x} ${y} ${dx} ${dy}`);
      const corner = { x: x + (1 + dx + dy) / 2, y: y + (1 + dy - dx) / 2 };
      /**
       * A point just before (-1) or just after (1) the corner, in the direction of the walk.
       * @param {number} side
       */
      const beside = (side) => `${corner.x + side * ROUNDING * dx} ${corner.y + side * ROUNDING * dy}`;
      path += `L${beside(-1)}`;
      if (!has(x + dx, y + dy)) [dx, dy] = [-dy, dx];
      else if (has(x + dx + dy, y + dy - dx)) [x, y, dx, dy] = [x + dx + dy, y + dy - dx, dy, -dx];
      else [x, y] = [x + dx, y + dy];
      path += `Q${corner.x} ${corner.y} ${beside(1)}`;
    }
    path += "Z";
  }
  return path;
}
