/**
 * Fits a board into the available space (its "room"), and zooms and pans it. The board's frame is centred in the room,
 * and grows with the zoom until it fills it. Lengths are in CSS pixels.
 */

import { clamp } from "../shell/numbers.js";

/** @import { Layout, Place, Point } from "./layout.js" */

/** The side of a cell that a thumb hits with ease. */
export const COMFORTABLE_CELL = 44;
const ZOOMABLE_BELOW = 30;
const CLOSEST_CELL = 72;

export class Camera {
  #room;

  /**
   * @param {Layout} layout
   * @param {{ width: number, height: number }} room
   * @param {{ rim: number, largestCell: number, zooms?: boolean }} shape `rim` is the margin around the cells, as a
   *   fraction of the room's shorter side
   */
  constructor(layout, room, { rim, largestCell, zooms = true }) {
    const { across, down } = layout;
    this.layout = layout;
    this.#room = room;
    this.rim = Math.round(rim * Math.min(room.width, room.height));
    const widest = Math.min((room.width - 2 * this.rim) / across, (room.height - 2 * this.rim) / down);
    this.fittedCell = clamp(widest, 1, largestCell);
    this.zoomable = zooms && this.fittedCell < ZOOMABLE_BELOW;
    this.cell = this.fittedCell;
    /** Where the board's top left corner is in the frame. */
    this.x = this.rim;
    this.y = this.rim;
  }

  /** The frame's width. */
  get width() {
    return Math.round(Math.min(this.layout.across * this.cell + 2 * this.rim, this.#room.width));
  }

  get height() {
    return Math.round(Math.min(this.layout.down * this.cell + 2 * this.rim, this.#room.height));
  }

  get zoomed() {
    return this.cell > this.fittedCell;
  }

  /** @param {Point} point */
  placeAt({ x, y }) {
    return { row: Math.floor((y - this.y) / this.cell), column: Math.floor((x - this.x) / this.cell) };
  }

  /**
   * Converts a point in the frame to a fractional row and column.
   * @param {Point} point
   */
  spotAt({ x, y }) {
    return { row: (y - this.y) / this.cell, column: (x - this.x) / this.cell };
  }

  /** @param {Place} place */
  centreOf({ row, column }) {
    return { x: this.x + (column + 0.5) * this.cell, y: this.y + (row + 0.5) * this.cell };
  }

  /** @param {Point} shift */
  pan({ x, y }) {
    this.x = clamp(this.x + x, this.width - this.rim - this.layout.across * this.cell, this.rim);
    this.y = clamp(this.y + y, this.height - this.rim - this.layout.down * this.cell, this.rim);
  }

  /**
   * @param {number} cell the size wanted
   * @param {Point} about the point that stays put
   */
  zoom(cell, about = { x: this.width / 2, y: this.height / 2 }) {
    if (!this.zoomable) return;
    const { cell: before, width, height } = this;
    this.cell = clamp(cell, this.fittedCell, CLOSEST_CELL);
    const shrink = 1 - this.cell / before;
    this.pan({
      x: (about.x - this.x) * shrink + (this.width - width) / 2,
      y: (about.y - this.y) * shrink + (this.height - height) / 2,
    });
  }

  /**
   * Pans a cell as near to the middle as it can go.
   * @param {Place} place
   */
  centreOn(place) {
    const { x, y } = this.centreOf(place);
    this.pan({ x: this.width / 2 - x, y: this.height / 2 - y });
  }

  /**
   * Pans a cell and its neighbours into view.
   * @param {Place} place
   */
  reveal(place) {
    const { x, y } = this.centreOf(place);
    const margin = 1.5 * this.cell + this.rim;
    this.pan({ x: clamp(x, margin, this.width - margin) - x, y: clamp(y, margin, this.height - margin) - y });
  }
}
