/** Goes through a solution one press at a time, with the lights as they will be in the other game. */
import { playEffect } from "../audio/effects.js";
import { spokenPlace } from "../game/figures.js";
import { Tool, toolbar } from "../game/tools.js";
import { slider } from "../shell/controls.js";
import { html } from "../shell/dom.js";
import { repeatable } from "../shell/double-tap.js";
import { hasButtonList } from "./sketch.js";
import { text } from "./text.js";
import { Walk } from "./walk.js";

/** @import { Sketch } from "../types/Sketch" */

export class Stepping {
  #back = new Tool("back", text.back, "B", () => this.#goTo(this.#walk.taken - 1));
  #next = new Tool("step", text.next, "N", () => this.#press());
  #slider;
  #walk;
  #sketch;
  #stage;
  #verdict;

  /**
   * @param {Sketch} sketch
   * @param {import("../types/Step").Step[]} steps
   * @param {{ stage: import("./stage.js").Stage, verdict: import("./verdict.js").Verdict }} screen
   * @param {() => void} leave
   */
  constructor(sketch, steps, { stage, verdict }, leave) {
    this.#sketch = sketch;
    this.#stage = stage;
    this.#verdict = verdict;
    this.#walk = new Walk(sketch.start, steps);
    this.#slider = slider(text.pressesMade, { min: 0, max: this.#walk.length }, (taken) => this.#goTo(taken));
    this.#next.element.classList.add("urged", "next");
    for (const tool of [this.#back, this.#next]) repeatable(tool.element);
    this.scrubber = html("div", { class: "scrubber" }, this.#slider.element);
    this.tools = toolbar(text.stepControls, [
      new Tool("close", text.done, "S", leave),
      this.#back,
      this.#next,
    ]);
  }

  begin() {
    this.#goTo(0);
    this.#next.element.focus();
  }

  /** @param {number} cell moves the walk on if it is the one to press */
  tap(cell) {
    if (cell === this.#walk.next && !hasButtonList(this.#sketch)) this.#press();
  }

  #press() {
    const { next, taken, length } = this.#walk;
    if (next === undefined) return;
    if (!hasButtonList(this.#sketch)) this.#stage.board.ripple(next);
    playEffect("tap");
    this.#goTo(taken + 1);
    if (taken + 1 === length) this.#stage.cheer();
  }

  /** @param {number} taken */
  #goTo(taken) {
    this.#walk.taken = taken;
    const { cells, nextPresses, next, length } = this.#walk;
    const { board } = this.#stage;
    this.#stage.show(this.#sketch, { cells, presses: nextPresses, next });
    this.#slider.show(taken);
    this.#back.enabled = taken > 0;
    this.#next.enabled = next !== undefined;
    if (next === undefined) return this.#verdict.say("done", text.solved, text.solvedIn(length));
    const isListed = hasButtonList(this.#sketch);
    if (!isListed) board.pointOut(next);
    const place = isListed ? text.button(next + 1) : spokenPlace(board.layout, next);
    this.#verdict.say("yes", text.pressOf(taken + 1, length), text.pressAt(place));
  }
}
