/**
 * Converts between the engine's cell numbers and positions on the screen. A "place" is a whole row and column, and a
 * "spot" is where a cell is drawn, which can be fractional.
 */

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
    /** The width and the height that the cells take up, in cell widths. */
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

  /**
   * Converts a place from the engine's orientation to the screen's, or back.
   * @param {Place} place
   */
  turn({ row, column }) {
    return this.turned ? { row: column, column: row } : { row, column };
  }

  /** @param {number} cell */
  placeOf(cell) {
    return this.turn({ row: Math.floor(cell / this.width), column: cell % this.width });
  }

  /**
   * The cell at a place on the screen, or undefined if that is off the board.
   * @param {Place} place
   */
  cellAt(place) {
    const { row, column } = this.turn(place);
    const onBoard = row >= 0 && row < this.height && column >= 0 && column < this.width;
    return onBoard ? row * this.width + column : undefined;
  }

  /**
   * Whether the board has this cell. A shape such as a hexagon lacks some cells of its bounding rectangle.
   * @param {number} cell
   */
  has(cell) {
    return cell < this.width * this.height;
  }

  /**
   * Where a cell's top left corner is drawn, in cell widths.
   * @param {number} cell
   */
  spotOf(cell) {
    const { row, column } = this.placeOf(cell);
    return { row: row * this.aspect, column };
  }

  /** @param {Place} spot */
  cellUnder({ row, column }) {
    return this.cellAt({ row: Math.floor(row / this.aspect), column: Math.floor(column) });
  }

  /**
   * The cell that the keyboard's cursor lands on when it moves to this place.
   * @param {Place} place
   */
  cellNearest(place) {
    return this.cellAt(place);
  }

  /**
   * The place that a screen reader is told: the cell's row, and how many of that row's cells come before it.
   * @param {number} cell
   */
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

  /**
   * The CSS `translate` that puts an element on a cell, or some rows above it.
   * @param {number} cell
   */
  translation(cell, rowsAbove = 0) {
    const { row, column } = this.spotOf(cell);
    return `${column * CELL}px ${(row - rowsAbove) * CELL}px`;
  }
}
