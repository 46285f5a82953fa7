/** The figure that shows the stars that can still be won, and what they take. */
import { html } from "../shell/dom.js";
import { animate } from "../shell/motion.js";
import { starRow } from "./stars.js";

export class Stakes {
  #terms = html("dt");
  #row = html("dd");
  #stars = 0;
  element = html("div", { class: "stat stakes" }, this.#terms, this.#row);

  /**
   * @param {string} terms as in "Par 7"
   * @param {number} stars
   */
  show(terms, stars) {
    this.#terms.textContent = terms;
    if (stars === this.#stars) return;
    const row = starRow(stars);
    this.#row.replaceChildren(row);
    for (const lost of [...row.children].slice(stars, this.#stars))
      animate(lost, { scale: [1.6, 1], rotate: ["-40deg", "0deg"] }, { duration: 320, easing: "ease-out" });
    this.#stars = stars;
  }
}
