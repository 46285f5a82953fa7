/** Shows stars: a level's three, a total of many, and those that a game in progress can still win. */

import { playEffect } from "../audio/effects.js";
import { html, icon, setVariables } from "../shell/dom.js";
import { animate } from "../shell/motion.js";
import { text } from "./text.js";

export const MAX_STARS = 3;
const BEAT_MS = 280;

/**
 * The stars that can still be won, given how many could be without help. After help it is at most one.
 * @type {(unaided: number, helped: boolean) => number}
 */
export const attainableStars = (unaided, helped) => (helped ? Math.min(unaided, 1) : unaided);

/** @param {number} earned */
export function starRow(earned) {
  const stars = Array.from({ length: MAX_STARS }, (_, index) => {
    const place = html("span", { class: index < earned ? "earned" : undefined }, icon("star"));
    return setVariables(place, { delay: `${(index + 1) * BEAT_MS}ms` });
  });
  return html("div", { class: "stars", role: "img", "aria-label": text.stars(earned, MAX_STARS) }, ...stars);
}

/**
 * A row of stars for the result dialog. They appear one by one, each with a higher note.
 * @param {number} earned
 */
export function awardStars(earned) {
  const row = starRow(earned);
  for (let star = 1; star <= earned; star++)
    setTimeout(() => row.isConnected && playEffect("clear", 2 * star), star * BEAT_MS);
  return row;
}

/** @type {(earned: number, all?: number) => HTMLElement} */
export function starCount(earned, all) {
  const label = all === undefined ? text.starsWon(earned) : text.stars(earned, all);
  const figure = all === undefined ? `${earned}` : `${earned}/${all}`;
  return html("span", { class: "tally", role: "img", "aria-label": label }, icon("star"), figure);
}

export class StarsStat {
  #terms = html("dt");
  #row = html("dd");
  #stars = 0;
  element = html("div", { class: "stat stakes" }, this.#terms, this.#row);

  /**
   * @param {string} terms the label, as in "Par 7"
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
