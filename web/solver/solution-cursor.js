/** A position within a solution of the Solver: the lights after some of its presses, and the press to make next. */

/** @import { Step } from "../types/Step" */

export class SolutionCursor {
  /** How many presses have been made. */
  taken = 0;
  #start;
  #presses;

  /**
   * @param {string} start
   * @param {Step[]} steps
   */
  constructor(start, steps) {
    this.#start = start;
    this.steps = steps;
    this.#presses = steps.flatMap(({ button, lights, after }) =>
      after.map((digits, made) => ({ button, lights, digits, times: after.length - made })),
    );
  }

  get length() {
    return this.#presses.length;
  }

  /** The button to press now, or undefined at the end. */
  get next() {
    return this.#presses.at(this.taken)?.button;
  }

  get cells() {
    const cells = [...this.#start];
    for (const { lights, digits } of this.#presses.slice(0, this.taken)) {
      for (const [index, light] of lights.entries()) cells[light] = digits[index];
    }
    return cells.join("");
  }

  /** How often each button has yet to be pressed. */
  get pressesLeft() {
    const left = this.#presses.slice(this.taken).reverse();
    return new Map(left.map(({ button, times }) => [button, times]));
  }

  /** The next button, and how often it has yet to be pressed. */
  get nextPresses() {
    const press = this.#presses.at(this.taken);
    return new Map(press ? [[press.button, press.times]] : []);
  }
}
