/** Where the engine's cells lie on the screen. */

/** The side of a cell in a board's own coordinates. The camera scales it to the screen. */
export const CELL = 64;

/** @typedef {{ row: number, column: number }} Place */
/** @typedef {{ x: number, y: number }} Point */

export class Layout {
  /** @type {import("./shape-layout.js").Shape | undefined} */
  shape;
  isRound = false;

  /**
   * @param {number} width
   * @param {number} height
   * @param {boolean} turned whether the engine's rows are shown as columns
   * @param {number} aspect a cell's height, as a multiple of its width
   */
  constructor(width, height, turned = false, aspect = 1) {
    this.width = width;
    this.height = height;
    this.turned = turned;
    this.aspect = aspect;
    this.columns = turned ? height : width;
    this.rows = turned ? width : height;
    /** The room that the cells take, in cells. */
    this.across = this.columns;
    this.down = this.rows * aspect;
  }

  /** @param {Layout} other */
  equals({ width, height, turned, aspect, shape }) {
    return (
      this.shape?.name === shape?.name &&
      this.width === width &&
      this.height === height &&
      this.turned === turned &&
      this.aspect === aspect
    );
  }

  /** @param {Place} place from the engine's side to the screen's, or back */
  turn({ row, column }) {
    return this.turned ? { row: column, column: row } : { row, column };
  }

  /** @param {number} cell */
  placeOf(cell) {
    return this.turn({ row: Math.floor(cell / this.width), column: cell % this.width });
  }

  /** @param {Place} place on the screen; there is no cell if it is off the board */
  cellAt(place) {
    const { row, column } = this.turn(place);
    const onBoard = row >= 0 && row < this.height && column >= 0 && column < this.width;
    return onBoard ? row * this.width + column : undefined;
  }

  /** @param {number} cell which a shape's rectangle may hold without the shape having it */
  has(cell) {
    return cell < this.width * this.height;
  }

  /** @param {number} cell where its top left corner is drawn, in widths of a cell */
  spotOf(cell) {
    const { row, column } = this.placeOf(cell);
    return { row: row * this.aspect, column };
  }

  /** @param {Place} spot */
  cellUnder({ row, column }) {
    return this.cellAt({ row: Math.floor(row / this.aspect), column: Math.floor(column) });
  }

  /** @param {Place} place whose row has the cell that a key's step to it ends on */
  cellNearest(place) {
    return this.cellAt(place);
  }

  /** @param {number} cell its row, and how many of the row's cells come before it */
  countedPlaceOf(cell) {
    return this.placeOf(cell);
  }

  /**
   * @param {number} cell
   * @param {Place} step
   */
  beside(cell, step) {
    const { row, column } = this.placeOf(cell);
    return this.cellAt({ row: row + step.row, column: column + step.column });
  }

  /**
   * @param {number} one
   * @param {number} other
   */
  areNeighbours(one, other) {
    const [a, b] = [this.placeOf(one), this.placeOf(other)];
    return Math.abs(a.row - b.row) + Math.abs(a.column - b.column) === 1;
  }

  /** @param {number} cell the CSS `translate` that puts an element on it, or some rows above it */
  translation(cell, rowsAbove = 0) {
    const { row, column } = this.spotOf(cell);
    return `${column * CELL}px ${(row - rowsAbove) * CELL}px`;
  }
}
