/** The rings of a Lights Out hint: solid on the lamps to press, and dashed on the lamps that those presses fix. */
import { html } from "../shell/dom.js";

export class Rings {
  /** The lamps to press. @type {number[]} */
  cells = [];
  #layer = html("div", { class: "rings", "aria-hidden": "true" });
  #board;

  /** @param {import("../board/board.js").Board} board */
  constructor(board) {
    this.#board = board;
    board.plane.append(this.#layer);
  }

  /**
   * Replaces all earlier rings.
   * @param {number[]} cells
   * @param {{ reasons?: number[], firstNumber?: number }} options with `firstNumber`, the rings are numbered from it
   */
  show(cells, { reasons = [], firstNumber } = {}) {
    this.cells = cells;
    this.#layer.replaceChildren(
      ...reasons.filter((cell) => !cells.includes(cell)).map((cell) => this.#ring("reason-ring", cell)),
      ...cells.map((cell, index) => this.#ring("hint-ring", cell, firstNumber && firstNumber + index)),
    );
  }

  /** @type {(kind: string, cell: number, number?: number) => HTMLElement} */
  #ring(kind, cell, number) {
    const ring = html("div", { class: `mark ${kind}` }, number ? html("b", {}, `${number}`) : "");
    ring.style.translate = this.#board.layout.translation(cell);
    return ring;
  }
}
