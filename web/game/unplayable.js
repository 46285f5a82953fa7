/** What stands in for the board when the address names a game that cannot be played. */
import { text as dailyText } from "../daily/text.js";
import { text as raceText } from "../race/text.js";
import { html, icon } from "../shell/dom.js";
import { text } from "./text.js";

/** @import { Excuse } from "./open-address.js" */

/**
 * @param {import("../modes/registry.js").PlacedMode} mode
 * @param {string} code of the refusal to open it
 * @returns {Excuse}
 */
export function excuseFor(mode, code) {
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
  return mode.link?.excuse(code) ?? { reason, exits: [exit] };
}

/** @param {Excuse} excuse */
export function deadEnd({ reason, exits }) {
  return html(
    "div",
    { class: "dead-end", role: "alert" },
    icon("warning"),
    html("h2", {}, text.unplayable),
    html("p", {}, reason),
    html("div", { class: "actions" }, ...exits),
  );
}
