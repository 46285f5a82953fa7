/** The marks over Match-3's tiles: the loop around a hinted swap, and the pointing hand of a tutorial level. */
import { html, setVariables, svg } from "../../shell/dom.js";

/** @import { Slide } from "../../types/Slide" */

export class Marks {
  /** The cells of the hint or the guide. @type {number[]} */
  pointedAt = [];
  #pointers = html("div", { "aria-hidden": "true" });
  #board;

  /** @param {import("../../board/board.js").Board} board */
  constructor(board) {
    this.#board = board;
    board.plane.append(this.#pointers);
  }

  /** @param {Slide} swap */
  hint({ from, to }) {
    this.pointedAt = [from, to];
    const { across, down } = this.#stepOf({ from, to });
    const loop = setVariables(html("i", { class: "hint-loop" }), {
      across: Math.abs(across),
      down: Math.abs(down),
    });
    this.#pointers.replaceChildren(this.#markOn(Math.min(from, to), loop));
  }

  /**
   * Hints at a swap, and shows a hand that demonstrates it.
   * @param {Slide} swap
   */
  guide(swap) {
    const hand = svg("svg", { viewBox: "0 0 64 64" }, svg("use", { href: "#match3-hand" }));
    const pointer = setVariables(html("i", { class: "guide" }, hand), this.#stepOf(swap));
    this.hint(swap);
    this.#pointers.append(this.#markOn(swap.from, pointer));
  }

  clear() {
    this.pointedAt = [];
    this.#pointers.replaceChildren();
  }

  /** @param {Slide} swap */
  #stepOf(swap) {
    const [from, to] = [swap.from, swap.to].map((cell) => this.#board.layout.placeOf(cell));
    return { across: to.column - from.column, down: to.row - from.row };
  }

  /**
   * @param {number} cell
   * @param {Element} content
   */
  #markOn(cell, content) {
    const mark = html("div", { class: "mark" }, content);
    mark.style.translate = this.#board.layout.translation(cell);
    return mark;
  }
}
