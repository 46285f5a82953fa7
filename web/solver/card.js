/** Two parts that the Solver's screens share: the card under the board, and the setting buttons (chips) above it. */

import { button } from "../shell/controls.js";
import { html, icon, setVariables } from "../shell/dom.js";

/** @import { Child } from "../shell/dom.js" */

export class Card {
  #headline = html("h2");
  #detail = html("p");
  #bar = html("div", { class: "search-bar", role: "progressbar", hidden: true }, html("i"));
  /** @type {() => unknown} */
  #act = () => {};
  #action = button("", () => this.#act());
  element = html(
    "div",
    { class: "verdict", tabindex: -1 },
    html(
      "div",
      { class: "words", "aria-live": "polite", "aria-atomic": "true" },
      this.#headline,
      this.#detail,
    ),
    this.#action,
    this.#bar,
  );

  /** @type {(mood: "yes" | "no" | "doubt" | "plain" | "done", headline: string, ...detail: Child[]) => void} */
  say(mood, headline, ...detail) {
    this.fill(mood, headline, ...detail);
    this.offer("");
    this.#bar.hidden = true;
  }

  /**
   * Sets the text. Unchanged text is left alone, or a screen reader would repeat it.
   * @type {Card["say"]}
   */
  fill(mood, headline, ...detail) {
    const fresh = html("p", {}, ...detail);
    this.element.dataset.mood = mood;
    if (this.#headline.textContent !== headline) this.#headline.textContent = headline;
    if (!this.#detail.isEqualNode(fresh)) this.#detail.replaceChildren(...fresh.childNodes);
  }

  /**
   * Sets the card's button. An empty label hides it.
   * @type {(label: string, act?: () => unknown, isRepeatable?: boolean) => void}
   */
  offer(label, act = () => {}, isRepeatable = false) {
    this.#act = act;
    this.#action.toggleAttribute("data-repeatable", isRepeatable);
    if (!label && document.activeElement === this.#action) this.element.focus();
    this.#action.hidden = !label;
    this.#action.textContent = label;
  }

  /**
   * Shows the progress of a long search. Round 0 hides the bar.
   * @type {(round: number, rounds: number, ariaLabel: string) => void}
   */
  showRound(round, rounds, ariaLabel) {
    Object.assign(this.#bar, {
      hidden: round === 0,
      ariaLabel,
      ariaValueNow: `${round}`,
      ariaValueMax: `${rounds}`,
    });
    setVariables(this.#bar, { done: round / rounds });
  }
}

/** @type {(label: string, value: HTMLElement, onclick: () => unknown) => HTMLElement} */
export function sheetChip(label, value, onclick) {
  const attributes = { type: "button", class: "chip", "aria-haspopup": "dialog", onclick };
  return html("button", attributes, html("small", {}, label), " ", value, icon("chevron-right"));
}
