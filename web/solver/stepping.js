/** The Solver's Steps mode: goes through a solution one press at a time, and shows the lights after each. */
import { playEffect } from "../audio/effects.js";
import { Tool } from "../game/tools.js";
import { Walk } from "./solution-cursor.js";
import { Stepper } from "./stepper.js";
import { text } from "./text.js";

/** @import { Sketch } from "./sketch.js" */

export class Stepping {
  #stepper;
  #walk;
  #sketch;
  #screen;

  /**
   * @param {Sketch} sketch
   * @param {import("../types/Step").Step[]} steps
   * @param {import("./screen.js").Bench} screen
   * @param {() => void} leave
   */
  constructor(sketch, steps, screen, leave) {
    this.#sketch = sketch;
    this.#screen = screen;
    this.#walk = new Walk(sketch.start, steps);
    const done = new Tool("close", text.done, "S", leave);
    this.#stepper = new Stepper(text.pressesMade, done, (isAdvance) =>
      isAdvance ? this.#press() : this.#show(),
    );
    this.scrubber = this.#stepper.row;
    this.tools = this.#stepper.tools;
  }

  /** How many presses have been made. */
  get taken() {
    return this.#walk.taken;
  }

  /** @param {number} taken how many presses count as made already */
  begin(taken) {
    const { length } = this.#walk;
    this.#stepper.reset(length, Math.min(taken, length));
    this.#show();
    this.#stepper.focusNext();
  }

  /**
   * Goes on to the next step if `button` is the one to press now.
   * @param {number} button
   */
  tap(button) {
    if (button === this.#walk.next) this.#stepper.advance();
  }

  #press() {
    const { stage } = this.#screen;
    stage.ripple(/** @type {number} */ (this.#walk.next));
    playEffect("tap");
    this.#show();
    if (this.#walk.next === undefined) stage.cheer();
  }

  #show() {
    const { stage, verdict } = this.#screen;
    this.#walk.taken = this.#stepper.position;
    const { cells, nextPresses, next, taken, length } = this.#walk;
    stage.show(this.#sketch, { cells, presses: nextPresses, next });
    this.#screen.dispatchEvent(new Event("change"));
    if (next === undefined) return verdict.say("done", text.solved, text.solvedIn(length));
    verdict.say("yes", text.pressOf(taken + 1, length), text.pressAt(stage.pointOut(next)));
  }
}
