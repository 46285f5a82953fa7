/** Where the lamps of a hexagon, triangle, ring, cube or solid lie on the screen. */
import { Layout } from "./layout.js";

/** @import { Place } from "./layout.js" */
/**
 * @typedef {{ name: string, cells: string }} Shape the engine's name for it, and the cells of its bounding rectangle,
 *   with `_` where there is no lamp
 */

/** The gaps between the faces of a cube and between the layers of a solid, in cells. */
const [FACE_GAP, LAYER_GAP] = [0.2, 0.5];

/** The distance between neighbouring lamps of a ring, in cells. */
const RING_STEP = 1.2;

export class ShapeLayout extends Layout {
  /**
   * Where each lamp is drawn, by cell.
   * @type {Map<number, Place>}
   */
  #spots;

  /**
   * @param {number} width
   * @param {number} height
   * @param {Shape} shape
   */
  constructor(width, height, shape) {
    super(width, height);
    this.shape = shape;
    const kind = shape.name.split(":")[0];
    this.isRound = ["hexagon", "triangle", "ring"].includes(kind);
    const lamps = Array.from(shape.cells.matchAll(/\d/g), ({ index }) => index);
    const spots = lamps.map((cell) => this.#spotIn(kind, this.placeOf(cell)));
    const [rows, columns] = [spots.map(({ row }) => row), spots.map(({ column }) => column)];
    const [top, left] = [Math.min(...rows), Math.min(...columns)];
    this.#spots = new Map(
      lamps.map((cell, index) => [cell, { row: rows[index] - top, column: columns[index] - left }]),
    );
    this.down = Math.max(...rows) - top + 1;
    this.across = Math.max(...columns) - left + 1;
  }

  /** @type {(kind: string, place: Place) => Place} */
  #spotIn(kind, { row, column }) {
    if (kind === "hexagon" || kind === "triangle")
      return { row: (row * Math.sqrt(3)) / 2, column: column - row / 2 };
    if (kind === "ring") {
      const step = (2 * Math.PI) / this.width;
      const radius = RING_STEP / 2 / Math.sin(Math.min(step, Math.PI) / 2);
      return { row: -radius * Math.cos(step * column), column: radius * Math.sin(step * column) };
    }
    if (kind === "cube") {
      const spread = (/** @type {number} */ index) => index + FACE_GAP * Math.floor(index / (this.width / 4));
      return { row: spread(row), column: spread(column) };
    }
    // A solid's layers stand side by side, about as many across as down.
    const [, height = this.height, layers = 1] = kind.split("x").map(Number);
    const [layer, across] = [Math.floor(row / height), Math.ceil(Math.sqrt((layers * height) / this.width))];
    return {
      row: (row % height) + Math.floor(layer / across) * (height + LAYER_GAP),
      column: column + (layer % across) * (this.width + LAYER_GAP),
    };
  }

  /** @param {number} cell */
  has(cell) {
    return this.#spots.has(cell);
  }

  /** @param {number} cell */
  spotOf(cell) {
    return this.#spots.get(cell) ?? { row: 0, column: 0 };
  }

  /**
   * The lamp nearest to a spot, or undefined if none is close.
   * @param {Place} spot
   */
  cellUnder({ row, column }) {
    let [nearest, least] = [/** @type {number | undefined} */ (undefined), 0.75];
    for (const [cell, spot] of this.#spots) {
      const distance = Math.hypot(spot.row + 0.5 - row, spot.column + 0.5 - column);
      if (distance < least) [nearest, least] = [cell, distance];
    }
    return nearest;
  }

  /** @param {Place} place */
  cellNearest({ row, column }) {
    const inRow = [...this.#spots.keys()].filter((cell) => this.placeOf(cell).row === row);
    return inRow.find((cell) => this.placeOf(cell).column >= column) ?? inRow.at(-1);
  }

  /** @param {number} cell */
  countedPlaceOf(cell) {
    const { row } = this.placeOf(cell);
    return { row, column: cell - (this.cellNearest({ row, column: 0 }) ?? 0) };
  }
}
