/** The board with its marks, and beneath it the buttons of a puzzle that lists its own. */
import { Board } from "../board/board.js";
import { Lamps } from "../lights/lamps.js";
import { html } from "../shell/dom.js";
import { HOLE, hasButtonList } from "./sketch.js";
import { text } from "./text.js";

/** @import { Sketch } from "../types/Sketch" */

/**
 * @typedef {object} Scene
 * @property {string} cells
 * @property {Map<number, number>} [presses] how often to press each button
 * @property {Map<number, number>} [weights] of the lights in a certificate
 * @property {number} [next] the button to press now
 */

export class Stage {
  board;
  #lamps;
  #ring = html("div", { class: "mark hint-ring", hidden: true });
  #list = html("ol", { class: "button-list", tabindex: 0, "aria-label": text.buttons, hidden: true });
  /** @type {Sketch | undefined} */
  #sketch;
  /** What is on the board itself. @type {Scene} */
  #scene = { cells: "" };

  /** @param {(cell: number) => void} activate */
  constructor(activate) {
    const describe = (/** @type {number} */ cell) => this.#describe(cell);
    this.board = new Board({ label: text.board, rim: 0.025, largestCell: 120, describe, activate });
    this.board.locked = false;
    this.board.plane.append(this.#ring);
    this.#lamps = new Lamps(this.board);
    this.element = html("div", { class: "workbench" }, this.board.room, this.#list);
  }

  /**
   * @param {Sketch} sketch
   * @param {Scene} scene
   */
  show(sketch, scene) {
    const before = this.#sketch;
    const isListed = hasButtonList(sketch);
    this.#scene = isListed ? { cells: scene.cells, weights: scene.weights } : scene;
    const { cells, presses, weights, next } = this.#scene;
    this.#sketch = sketch;
    this.#list.hidden = !isListed;
    if (isListed) this.#showList(sketch, scene);

    const isResized = sketch.width !== before?.width || sketch.height !== before.height;
    if (isResized) this.board.arrange(sketch);
    if (isResized || sketch.colours !== before.colours) this.#lamps.reset([cells], sketch.colours);
    else this.#lamps.switchTo([cells]);
    const tone = weights ? "weight" : "press";
    /** @type {(entry: [number, number]) => [number, import("../lights/lamp-sprites.js").Mark]} */
    const mark = ([cell, number]) => [cell, { tone, number: sketch.colours > 2 ? number : undefined }];
    this.#lamps.mark(new Map([...(weights ?? presses ?? [])].map(mark)));
    this.#ring.hidden = next === undefined;
    if (next !== undefined) this.#ring.style.translate = this.board.layout.translation(next);
    this.board.grid.refresh();
  }

  /** @param {number} cell its light, for a screen reader */
  nameOf(cell) {
    const symbol = this.#scene.cells[cell];
    if (symbol === HOLE) return text.hole;
    if (symbol === "0") return text.dark;
    return this.#sketch?.colours === 2 ? text.lit : text.colour(Number(symbol));
  }

  /** @param {number} cell its light and its mark */
  #describe(cell) {
    const [times, weight] = [this.#scene.presses?.get(cell), this.#scene.weights?.get(cell)];
    if (weight)
      return this.nameOf(cell) + (this.#sketch?.colours === 2 ? text.marked : text.weighted(weight));
    return this.nameOf(cell) + (times ? text.toPress(times) : "");
  }

  cheer() {
    this.#lamps.cheer();
  }

  /** @type {(sketch: Sketch, scene: Scene) => void} */
  #showList({ buttons, colours }, { presses, next }) {
    const items = (buttons?.lights ?? []).map((lights, button) => {
      const times = presses?.get(button) ?? 0;
      return html(
        "li",
        { class: times > 0 && "to-press", "aria-current": button === next && "step" },
        html("b", {}, `${button + 1}`),
        ` (${lights.join(",")})`,
        colours > 2 && times > 0 ? html("span", { class: "times", "aria-hidden": "true" }, `×${times}`) : "",
        html("span", { class: "spoken" }, times > 0 ? text.toPress(times) : ""),
      );
    });
    this.#list.replaceChildren(...items);
    if (next !== undefined) items[next].scrollIntoView({ block: "nearest" });
  }
}

/** @param {string} cells those with a digit above 0, and that digit */
export function positiveDigits(cells) {
  return new Map(Array.from(cells.matchAll(/[1-9]/g), (match) => [match.index, Number(match[0])]));
}
