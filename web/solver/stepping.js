/** Goes through a solution one press at a time, with the lights as they will be in the other game. */
import { playEffect } from "../audio/effects.js";
import { Tool, toolbar } from "../game/tools.js";
import { slider } from "../shell/controls.js";
import { html } from "../shell/dom.js";
import { repeatable } from "../shell/double-tap.js";
import { text } from "./text.js";
import { Walk } from "./walk.js";

/** @import { Sketch } from "./sketch.js" */

export class Stepping {
  #back = new Tool("back", text.back, "B", () => this.#goTo(this.#walk.taken - 1));
  #next = new Tool("step", text.next, "N", () => this.#press());
  #slider;
  #walk;
  #sketch;
  #stage;
  #verdict;
  #screen;

  /**
   * @param {Sketch} sketch
   * @param {import("../types/Step").Step[]} steps
   * @param {import("./bench.js").Bench} screen
   * @param {() => void} leave
   */
  constructor(sketch, steps, screen, leave) {
    this.#sketch = sketch;
    this.#screen = screen;
    this.#stage = screen.stage;
    this.#verdict = screen.verdict;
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

  /** How many presses have been made. */
  get taken() {
    return this.#walk.taken;
  }

  /** @param {number} taken */
  begin(taken) {
    this.#goTo(Math.min(taken, this.#walk.length));
    this.#next.element.focus();
  }

  /** @param {number} button moves the walk on if it is the one to press */
  tap(button) {
    if (button === this.#walk.next) this.#press();
  }

  #press() {
    const { next, taken, length } = this.#walk;
    if (next === undefined) return;
    this.#stage.ripple(next);
    playEffect("tap");
    this.#goTo(taken + 1);
    if (taken + 1 === length) this.#stage.cheer();
  }

  /** @param {number} taken */
  #goTo(taken) {
    this.#walk.taken = taken;
    const { cells, nextPresses, next, length } = this.#walk;
    this.#stage.show(this.#sketch, { cells, presses: nextPresses, next });
    this.#slider.show(taken);
    this.#back.enabled = taken > 0;
    this.#next.enabled = next !== undefined;
    this.#screen.dispatchEvent(new Event("change"));
    if (next === undefined) return this.#verdict.say("done", text.solved, text.solvedIn(length));
    this.#verdict.say("yes", text.pressOf(taken + 1, length), text.pressAt(this.#stage.pointOut(next)));
  }
}
