/**
 * The level editor's status line: the bots' win rates, and a message about an error or about tuning. On a small screen
 * the message covers the rates.
 */
import { html, icon, setVariables } from "../../shell/dom.js";
import { announce } from "../../shell/notices.js";
import { faultInEditor } from "../fault-text.js";
import { asPercent, BOTS } from "./playtest.js";
import { text } from "./text.js";
import { target } from "./tuning.js";

/** @typedef {{ mood: keyof typeof SYMBOLS, words: string }} Message */

const SYMBOLS = { tip: "hint", fault: "warning", busy: "auto", done: "check", missed: "warning" };

/** How long the outcome of tuning hides the rates. */
const RESULT_MS = 8000;

/** @type {(check: import("../../types/Match3DraftCheck").Match3DraftCheck | undefined) => Message | undefined} */
export function faultMessage(check) {
  if (!check || check.file) return undefined;
  const mood = check.fault?.reason.type === "missing_key" ? "tip" : "fault";
  return { mood, words: faultInEditor(check.fault?.reason) };
}

export class Status {
  #rates = BOTS.map((bot) => {
    const [figure, margin] = [html("b"), html("small")];
    const value = html("span", {}, figure, " ", margin);
    const element = html(
      "span",
      { class: "rate", "data-bot": bot },
      html("span", {}, text.bots[bot]),
      " ",
      value,
    );
    return { bot, element, figure, margin };
  });
  #message = html("p", { class: "message", hidden: true });
  /** @type {Message | undefined} */
  #temporaryMessage;
  #timer = 0;
  #playtest;

  /**
   * @param {import("./playtest.js").Playtest} playtest
   * @param {() => void} showDetails
   */
  constructor(playtest, showDetails) {
    this.#playtest = playtest;
    this.button = html(
      "button",
      {
        type: "button",
        class: "rates",
        title: `${text.winRates} (W)`,
        "aria-keyshortcuts": "W",
        onclick: showDetails,
      },
      html("span", { class: "heading" }, text.botsWins),
      " ",
      ...this.#rates.flatMap(({ element }) => [element, " "]),
      icon("chevron-right"),
    );
    this.element = html("div", { class: "status" }, this.button, this.#message);
    playtest.addEventListener("change", () => this.refresh());
  }

  /**
   * Shows a message in place of any error, until the next call or for long enough to read it.
   * @param {Message} [temporaryMessage]
   */
  showMessage(temporaryMessage) {
    this.#temporaryMessage = temporaryMessage;
    clearTimeout(this.#timer);
    if (temporaryMessage && temporaryMessage.mood !== "busy")
      this.#timer = setTimeout(() => this.showMessage(), RESULT_MS);
    this.refresh();
  }

  refresh() {
    const { ratings, latest, isBusy, check } = this.#playtest;
    this.button.ariaBusy = `${isBusy}`;
    for (const { bot, element, figure, margin } of this.#rates) {
      const rating = latest[bot];
      const points = rating && asPercent(rating);
      figure.textContent = points ? `${points.percent}%` : "–";
      margin.replaceChildren(points ? `±${points.margin}` : "");
      if (points && !ratings[bot]) margin.append(html("span", { class: "spoken" }, text.stale));
      element.classList.toggle("stale", !ratings[bot]);
      element.classList.toggle("target", bot === target.bot);
      setVariables(element, { share: (points?.percent ?? 0) / 100 });
    }
    this.#show(this.#temporaryMessage ?? faultMessage(check));
  }

  /** @param {Message | undefined} message */
  #show(message) {
    this.#message.hidden = !message;
    if ((message?.words ?? "") === this.#message.textContent) return;
    this.#message.dataset.mood = message?.mood;
    this.#message.replaceChildren(
      ...(message ? [icon(SYMBOLS[message.mood]), html("span", {}, message.words)] : []),
    );
    if (message) announce(message.words);
  }
}
