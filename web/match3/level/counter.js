/** The counter of one goal in a Match-3 level: its picture, and how much of it is left. */
import { playEffect } from "../../audio/effects.js";
import { html, icon, setVariables } from "../../shell/dom.js";
import { animate } from "../../shell/motion.js";
import { text } from "../text.js";
import { nameOf, pictureOf } from "./goals.js";

const HOP_MS = 200;

export class Counter {
  /** How much is left, as the engine last said. */
  left = 0;
  /** The amount that the engine has counted, but whose pictures are still flying to the counter. */
  #inFlight = 0;
  #shown = -1;
  #isHopping = false;
  /** A text node, because changing its data spares the browser a style recalculation. */
  #digits = new Text();
  #figure = html("b", {}, this.#digits);
  #animator;

  /**
   * @param {import("./goals.js").Goal} goal
   * @param {import("../canvas/animator.js").Animator} animator
   */
  constructor(goal, animator) {
    this.#animator = animator;
    this.goal = goal;
    this.name = nameOf(goal);
    this.picture = pictureOf(goal);
    setVariables(this.#figure, { digits: `${goal.count}`.length });
    this.element = html(
      "dd",
      { class: "goal", title: this.name },
      html("span", { role: "img" }, this.picture, this.#figure),
    );
  }

  /**
   * Sets how much is left. The number shown still includes anything that is in flight.
   * @param {number} left
   */
  set(left) {
    const hasRisen = this.#shown >= 0 && left > this.left;
    this.left = left;
    this.#show();
    if (hasRisen) this.#hop();
  }

  /**
   * Counts an amount now, but does not show it until `receive` is called.
   * @param {number} amount
   */
  expect(amount) {
    this.left -= amount;
    this.#inFlight += amount;
  }

  /** @param {number} amount */
  receive(amount) {
    // `receiveAll` may have counted it already.
    if (this.#inFlight === 0) return;
    this.#inFlight -= amount;
    this.#show();
    this.#hop();
    playEffect(this.#shown === 0 ? "goal" : "collect");
  }

  receiveAll() {
    this.receive(this.#inFlight);
  }

  #show() {
    const left = this.left + this.#inFlight;
    if (left === this.#shown) return;
    this.#shown = left;
    this.#digits.data = `${left}`;
    if (left === 0 || !this.#digits.parentNode)
      this.#figure.replaceChildren(left > 0 ? this.#digits : icon("check"));
    this.element.classList.toggle("met", left === 0);
    this.element.children[0].ariaLabel = text.wanted(this.name, left);
  }

  async #hop() {
    if (this.#isHopping || this.#animator.isSlow) return;
    this.#isHopping = true;
    await animate(this.element, { scale: [1, 1.18, 1] }, { duration: HOP_MS, easing: "ease-out" });
    this.#isHopping = false;
  }
}
