/** The Solver's Steps mode: goes through a solution one press at a time, and shows the lights after each. */
import { playEffect } from "../audio/effects.js";
import { Tool } from "../game/tools.js";
import { SolutionCursor } from "./solution-cursor.js";
import { Stepper } from "./stepper.js";
import { text } from "./text.js";

/** @import { Sketch } from "./sketch.js" */

export class Stepping {
  #stepper;
  #cursor;
  #sketch;
  #screen;

  /**
   * @param {Sketch} sketch
   * @param {import("../types/Step").Step[]} steps
   * @param {import("./screen.js").PuzzleScreen} screen
   * @param {() => void} leave
   */
  constructor(sketch, steps, screen, leave) {
    this.#sketch = sketch;
    this.#screen = screen;
    this.#cursor = new SolutionCursor(sketch.start, steps);
    const done = new Tool("close", text.done, "S", leave);
    this.#stepper = new Stepper(text.pressesMade, done, (isAdvance) =>
      isAdvance ? this.#press() : this.#show(),
    );
    this.scrubber = this.#stepper.row;
    this.tools = this.#stepper.tools;
  }

  /** How many presses have been made. */
  get taken() {
    return this.#cursor.taken;
  }

  /** @param {number} taken how many presses count as made already */
  begin(taken) {
    this.#stepper.reset(this.#cursor.length, taken);
    this.#show();
    this.#stepper.focusNext();
  }

  /**
   * Goes on to the next step if `button` is the one to press now.
   * @param {number} button
   */
  tap(button) {
    if (button === this.#cursor.next) this.#stepper.advance();
  }

  #press() {
    const { view } = this.#screen;
    view.ripple(/** @type {number} */ (this.#cursor.next));
    playEffect("tap");
    this.#show();
    if (this.#cursor.next === undefined) view.cheer();
  }

  #show() {
    const { view, verdict } = this.#screen;
    this.#cursor.taken = this.#stepper.position;
    const { cells, nextPresses, next, taken, length } = this.#cursor;
    view.show(this.#sketch, { cells, presses: nextPresses, next });
    this.#screen.dispatchEvent(new Event("change"));
    if (next === undefined) return verdict.say("done", text.solved, text.solvedIn(length));
    verdict.say("yes", text.pressOf(taken + 1, length), text.pressAt(view.pointOut(next)));
  }
}
