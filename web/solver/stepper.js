/** The slider and the Back and Next buttons with which the player steps through one of the Solver's answers. */
import { Tool, toolbar } from "../game/tools.js";
import { slider } from "../shell/controls.js";
import { html } from "../shell/dom.js";
import { repeatable } from "../shell/double-tap.js";
import { text } from "./text.js";

export class Stepper {
  position = 0;
  #range = { min: 0, max: 0 };
  #slider;
  #back = new Tool("back", text.back, "B", () => this.#goTo(this.position - 1, false));
  #next = new Tool("step", text.next, "N", () => this.advance());
  #onMove;

  /**
   * @param {string} label the slider's name
   * @param {Tool} leave the first tool, which leaves the steps
   * @param {(isAdvance: boolean) => void} onMove called when the player changes the position, with true for Next
   */
  constructor(label, leave, onMove) {
    this.#slider = slider(label, this.#range, (position) => this.#goTo(position, false));
    this.#onMove = onMove;
    this.#next.element.classList.add("urged", "next");
    for (const tool of [this.#back, this.#next]) repeatable(tool.element);
    this.row = html("div", { class: "scrubber" }, this.#slider.element);
    this.tools = toolbar(text.stepControls, [leave, this.#back, this.#next]);
    this.reset(0);
  }

  /**
   * Sets the range of positions, from 0 to `last`, and the current one, which is kept within that range.
   * @type {(last: number, position?: number) => void}
   */
  reset(last, position = 0) {
    this.#range.max = Math.max(last, 1);
    Object.assign(this.#slider.element, { max: `${last}`, hidden: last === 0 });
    this.#set(Math.min(position, last));
  }

  focusNext() {
    this.#next.element.focus();
  }

  advance() {
    if (this.position < this.#last) this.#goTo(this.position + 1, true);
  }

  get #last() {
    return Number(this.#slider.element.max);
  }

  /** @type {(position: number, isAdvance: boolean) => void} */
  #goTo(position, isAdvance) {
    this.#set(position);
    this.#onMove(isAdvance);
  }

  /** @param {number} position */
  #set(position) {
    this.position = position;
    this.#slider.show(position);
    this.#back.enabled = position > 0;
    this.#next.enabled = position < this.#last;
  }
}
