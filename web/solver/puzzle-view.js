/**
 * Displays the Solver's puzzle and the marks of its answer: on a board of lamps, or as dials with a list of buttons.
 */
import { Board } from "../board/board.js";
import { spokenPlace } from "../game/figures.js";
import { Lamps } from "../lights/lamps.js";
import { html } from "../shell/dom.js";
import { ButtonList, Dials } from "./dials.js";
import { buttonName, HOLE, hasButtonList, hasDials } from "./sketch.js";
import { text } from "./text.js";

/** @import { Sketch } from "./sketch.js" */

/**
 * @typedef {object} Marks
 * @property {string} cells
 * @property {Map<number, number>} [presses] how often to press each button
 * @property {Map<number, number>} [weights] each light's weight in the proof that the puzzle is unsolvable
 * @property {number} [next] the button to press now
 */

export class PuzzleView {
  board;
  #lamps;
  #dials;
  #list;
  #ring = html("div", { class: "mark hint-ring", hidden: true });
  /** @type {Sketch | undefined} */
  #sketch;
  /**
   * The states and the marks that are shown on the lights.
   * @type {Marks}
   */
  #marks = { cells: "" };

  /** @param {{ tapLight: (cell: number) => void, tapButton: (button: number) => void, rename: () => void }} owner */
  constructor({ tapLight, tapButton, rename }) {
    const describe = (/** @type {number} */ cell) => this.#describe(cell);
    this.board = new Board({ label: text.board, rim: 0.025, largestCell: 120, describe, activate: tapLight });
    this.board.locked = false;
    this.board.plane.append(this.#ring);
    this.#lamps = new Lamps(this.board);
    this.#dials = new Dials(tapLight);
    this.#list = new ButtonList(tapButton, rename);
    this.element = html("div", { class: "workbench" });
  }

  /**
   * @param {Sketch} sketch
   * @param {Marks} marks
   */
  show(sketch, marks) {
    const before = this.#sketch && !hasDials(this.#sketch) ? this.#sketch : undefined;
    this.#sketch = sketch;
    this.#marks = hasButtonList(sketch) ? { cells: marks.cells, weights: marks.weights } : marks;
    const parts = hasDials(sketch) ? [this.#dials.element, this.#list.element] : [this.board.room];
    if (parts[0].parentNode !== this.element) this.element.replaceChildren(...parts);
    if (!hasDials(sketch)) return this.#showBoard(sketch, before);
    this.#showDials(sketch);
    this.#list.show(sketch, marks.presses, marks.next);
  }

  /**
   * A light's state, for a screen reader.
   * @param {number} cell
   */
  nameOf(cell) {
    const symbol = this.#marks.cells[cell];
    if (symbol === HOLE) return text.hole;
    const { colours = 2, firstState = 0 } = this.#sketch ?? {};
    if (colours === 2 || (symbol === "0" && !firstState)) return symbol === "0" ? text.dark : text.lit;
    return text.colour(Number(symbol) + firstState);
  }

  /**
   * Brings a button into view, and returns its name or its position in words.
   * @param {number} button
   */
  pointOut(button) {
    if (this.#sketch && hasDials(this.#sketch)) return buttonName(this.#sketch, button);
    this.board.pointOut(button);
    return spokenPlace(this.board.layout, button);
  }

  /** @param {number} cell */
  ripple(cell) {
    if (this.board.room.isConnected) this.board.ripple(cell);
  }

  cheer() {
    if (this.board.room.isConnected) this.#lamps.cheer();
  }

  /**
   * A light's state and its mark, for a screen reader.
   * @param {number} cell
   */
  #describe(cell) {
    const [times, weight] = [this.#marks.presses?.get(cell), this.#marks.weights?.get(cell)];
    if (weight)
      return this.nameOf(cell) + (this.#sketch?.colours === 2 ? text.marked : text.weighted(weight));
    return this.nameOf(cell) + (times ? text.toPress(times) : "");
  }

  /** @type {(sketch: Sketch, before?: Sketch) => void} */
  #showBoard(sketch, before) {
    const { cells, presses, weights, next } = this.#marks;
    const isResized =
      sketch.width !== before?.width || sketch.height !== before.height || sketch.shape !== before.shape;
    if (isResized) this.board.arrange(sketch, sketch.shape ? { name: sketch.shape, cells } : undefined);
    if (isResized || sketch.colours !== before.colours || sketch.firstState !== before.firstState)
      this.#lamps.reset([cells], sketch.colours, [], sketch.firstState);
    else this.#lamps.switchTo([cells]);
    const tone = weights ? "weight" : "press";
    /** @type {(entry: [number, number]) => [number, import("../lights/lamp-sprites.js").Mark]} */
    const mark = ([cell, number]) => [cell, { tone, number: sketch.colours > 2 ? number : undefined }];
    this.#lamps.mark(new Map([...(weights ?? presses ?? [])].map(mark)));
    this.#ring.hidden = next === undefined;
    if (next !== undefined) this.#ring.style.translate = this.board.layout.translation(next);
    this.board.grid.refresh();
  }

  /** @param {Sketch} sketch */
  #showDials(sketch) {
    const { cells, presses, weights, next } = this.#marks;
    const faces = Array.from(cells, (symbol, light) => {
      const [state, number] = [Number(symbol) || 0, (weights ?? presses)?.get(light)];
      const tone = /** @type {"weight" | "press"} */ (weights ? "weight" : "press");
      return {
        state,
        numeral: sketch.colours > 2 ? `${state + (sketch.firstState ?? 0)}` : "",
        spoken: this.#describe(light),
        badge: number ? { tone, text: sketch.colours > 2 ? `×${number}` : "" } : undefined,
        isNext: light === next,
      };
    });
    this.#dials.show(sketch, faces);
  }
}

/**
 * Maps each position in the string that has a digit above 0 to that digit.
 * @param {string} cells
 */
export function positiveDigits(cells) {
  return new Map(Array.from(cells.matchAll(/[1-9]/g), (match) => [match.index, Number(match[0])]));
}
