/** One labelled number above the board, such as the score. */
import { html } from "../shell/dom.js";
import { animate } from "../shell/motion.js";

export class Stat {
  #name = html("dt");
  #digits = new Text("–");
  #figure = html("dd", {}, this.#digits);

  /**
   * @param {string} label
   * @param {{ lead?: boolean }} look the `lead` stat is larger, and bounces when it changes
   */
  constructor(label, { lead = false } = {}) {
    this.element = html("div", { class: lead ? "stat lead" : "stat" }, this.#name, this.#figure);
    this.label = label;
    this.lead = lead;
  }

  /** @param {string} label */
  set label(label) {
    if (this.#name.textContent !== label) this.#name.textContent = label;
  }

  /** @param {string | number} value */
  set value(value) {
    if (this.#digits.data === `${value}`) return;
    this.#digits.data = `${value}`;
    if (this.lead) animate(this.#figure, { scale: [1.18, 1] }, { duration: 220, easing: "ease-out" });
  }
}
