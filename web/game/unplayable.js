/** The message that replaces the board when the URL names a game that cannot be played. */
import { text as dailyText } from "../daily/text.js";
import { text as raceText } from "../race/text.js";
import { html, icon } from "../shell/dom.js";
import { text } from "./text.js";

/** @import { Unplayable } from "./open-address.js" */

/**
 * Explains an error code from opening a game, and offers links to go on from there.
 * @param {import("../modes/registry.js").RegisteredMode} mode
 * @param {string} code
 * @returns {Unplayable}
 */
export function whyUnplayable(mode, code) {
  const { address } = mode.unlisted ? mode.game.modes[0] : mode;
  const exit = html(
    "a",
    { class: "button primary", href: address },
    mode.levels ? text.map : text.playAnother,
  );
  /** @type {Record<string, string | undefined>} */
  const reasons = {
    newer_link: text.newerLink,
    too_large: raceText.tooLong,
    wrong_result: raceText.wrongResult,
    future_day: dailyText.notYet,
  };
  const reason = reasons[code] ?? text.damagedLink;
  return mode.link?.explainRefusal(code) ?? { reason, exits: [exit] };
}

/** @param {Unplayable} explainRefusal */
export function unplayableScreen({ reason, exits }) {
  return html(
    "div",
    { class: "dead-end", role: "alert" },
    icon("warning"),
    html("h2", {}, text.unplayable),
    html("p", {}, reason),
    html("div", { class: "actions" }, ...exits),
  );
}
