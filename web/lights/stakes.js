/** The figure that shows a puzzle's par, and the stars that can still be won. */
import { starRow } from "../levels/stars.js";
import { html } from "../shell/dom.js";
import { animate } from "../shell/motion.js";
import { parText } from "./par-text.js";

export class Stakes {
  #par = html("dt");
  #row = html("dd");
  #stars = 0;
  element = html("div", { class: "stat stakes" }, this.#par, this.#row);

  /**
   * @param {import("../types/LightsChallenge").LightsChallenge} challenge
   * @param {boolean} helped leaves one star
   */
  show(challenge, helped) {
    const stars = helped ? 1 : challenge.stars;
    this.#par.textContent = parText.par(challenge.par);
    if (stars === this.#stars) return;
    const row = starRow(stars);
    this.#row.replaceChildren(row);
    for (const lost of [...row.children].slice(stars, this.#stars))
      animate(lost, { scale: [1.6, 1], rotate: ["-40deg", "0deg"] }, { duration: 320, easing: "ease-out" });
    this.#stars = stars;
  }
}
