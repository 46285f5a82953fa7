/** Makes a board usable by keyboard and screen reader, through an invisible ARIA grid with a cursor. */
import { html } from "../shell/dom.js";
import { clamp } from "../shell/numbers.js";
import { Layout } from "./layout.js";

/** @import { Place } from "./layout.js" */

/**
 * @typedef {object} GridOwner
 * @property {string} label
 * @property {(cell: number) => string} describe
 * @property {(cell: number) => void} activate
 * @property {(cell: number) => void} reveal called when the cursor has moved to a cell
 * @property {(from: number, to: number) => void} [swipe] called for Shift with an arrow key
 */

/** A board with more cells than this has elements only for the block around the cursor. */
const MAX_CELLS = 500;
const BLOCK = 10;

/** @type {Record<string, Place | undefined>} */
const STEPS = {
  ArrowUp: { row: -1, column: 0 },
  ArrowDown: { row: 1, column: 0 },
  ArrowLeft: { row: 0, column: -1 },
  ArrowRight: { row: 0, column: 1 },
  PageUp: { row: -BLOCK, column: 0 },
  PageDown: { row: BLOCK, column: 0 },
  Home: { row: 0, column: -Infinity },
  End: { row: 0, column: Infinity },
};

export class Grid {
  element = html("div", { class: "grid", role: "grid", tabindex: 0 });
  ring = html("div", { class: "mark cursor" });
  cursor = 0;
  #layout = new Layout(0, 0);
  /** @type {Map<number, HTMLElement>} */
  #cells = new Map();
  #owner;

  /** @param {GridOwner} owner */
  constructor(owner) {
    this.#owner = owner;
    this.element.ariaLabel = owner.label;
    this.element.addEventListener("keydown", (event) => this.#onKey(event));
  }

  /** @param {Layout} layout */
  arrange(layout) {
    // A screen reader would lose its place among new cells.
    if (layout.equals(this.#layout)) return this.refresh();
    this.#layout = layout;
    this.#cells.clear();
    this.element.ariaRowCount = `${layout.rows}`;
    this.element.ariaColCount = `${layout.columns}`;
    this.moveTo(layout.has(this.cursor) ? this.cursor : (layout.cellNearest({ row: 0, column: 0 }) ?? 0));
  }

  /** @param {number} cell */
  moveTo(cell) {
    this.cursor = cell;
    if (!this.#cells.has(cell)) this.#build();
    this.element.setAttribute("aria-activedescendant", `cell-${cell}`);
    this.ring.style.translate = this.#layout.translation(cell);
  }

  /** Updates every cell's label. */
  refresh() {
    for (const [cell, element] of this.#cells) {
      const label = this.#owner.describe(cell);
      if (element.ariaLabel !== label) element.ariaLabel = label;
    }
  }

  #build() {
    const { rows, columns } = this.#layout;
    const side = rows * columns > MAX_CELLS ? BLOCK : MAX_CELLS;
    /** @type {(index: number, count: number) => number[]} */
    const block = (index, count) => {
      const first = index - (index % side);
      return Array.from({ length: Math.min(side, count - first) }, (_, offset) => first + offset);
    };
    const cursor = this.#layout.placeOf(this.cursor);
    this.#cells.clear();
    const lines = block(cursor.row, rows).map((row) => {
      const cells = block(cursor.column, columns).flatMap((column) => this.#buildCell({ row, column }));
      return html("div", { role: "row", "aria-rowindex": row + 1 }, ...cells);
    });
    this.element.replaceChildren(...lines);
    this.refresh();
  }

  /** @param {Place} place */
  #buildCell(place) {
    const cell = /** @type {number} */ (this.#layout.cellAt(place));
    if (!this.#layout.has(cell)) return [];
    const element = html("div", { role: "gridcell", id: `cell-${cell}`, "aria-colindex": place.column + 1 });
    element.style.translate = this.#layout.translation(cell);
    // Real pointers are captured by the board, so a click that arrives here is a screen reader's.
    element.addEventListener("click", ({ detail }) => detail === 0 && this.#owner.activate(cell));
    this.#cells.set(cell, element);
    return element;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const step = STEPS[event.key];
    const activates = event.key === "Enter" || event.key === " ";
    if (event.altKey || event.metaKey || !(step || activates)) return;
    event.preventDefault();
    if (step) this.#step(step, event.shiftKey && event.key.startsWith("Arrow"));
    else if (!event.repeat) this.#owner.activate(this.cursor);
  }

  /**
   * @param {Place} step
   * @param {boolean} swiping
   */
  #step(step, swiping) {
    const from = this.cursor;
    const { row, column } = this.#layout.placeOf(from);
    const place = {
      row: clamp(row + step.row, 0, this.#layout.rows - 1),
      column: clamp(column + step.column, 0, this.#layout.columns - 1),
    };
    this.moveTo(this.#layout.cellNearest(place) ?? from);
    this.#owner.reveal(this.cursor);
    if (swiping && this.cursor !== from) this.#owner.swipe?.(from, this.cursor);
  }
}
