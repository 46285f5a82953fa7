/** The invitation that is shown before a race, and the comparison of results after it. */
import { text as dailyText } from "../daily/text.js";
import { clockTime, formatWithUnit, joinWithDots } from "../game/figures.js";
import { showRules } from "../game/rules.js";
import { text as gameText } from "../game/text.js";
import { button } from "../shell/controls.js";
import { html, icon } from "../shell/dom.js";
import { openWithActions } from "../shell/sheet.js";
import { beats, nameOf, resultToBeat, timeBreaksTies } from "./rival.js";
import { text } from "./text.js";

/** @import { Rival } from "../types/Rival" */
/** @import { Finish } from "./rival.js" */

/**
 * Opens the invitation to a race. The clock is stopped while it is open.
 * @param {Rival} rival
 * @param {string} deal as in "Link Pairs · 6 × 10"
 * @param {import("../game/game.js").Rule[]} rules for a friend who has never played the game
 */
export function showInvitation(rival, deal, rules) {
  const invitation = html(
    "div",
    { class: "result" },
    html("div", { class: "medal" }, icon("flag")),
    html("p", { class: "figure to-beat" }, resultToBeat(rival)),
    html("p", { class: "detail" }, joinWithDots(deal, rival.helped && dailyText.helped)),
    html("p", {}, text.judged[rival.record.unit]),
  );
  const sheet = openWithActions(
    text.challenges(nameOf(rival)),
    [invitation],
    // The rules open over the invitation, so that no countdown begins before Start.
    [
      button(gameText.rules, () => showRules(rules)),
      button(gameText.start, () => sheet.close(), { primary: true }),
    ],
  );
  sheet.classList.add("ending");
}

/** @type {(own: Finish, rival: Rival) => string} */
export function verdict(own, rival) {
  if (beats(own, rival)) return text.youWin;
  return beats(rival, own) ? text.theyWin(nameOf(rival)) : text.draw;
}

/** @type {(own: Finish, rival: Rival) => HTMLElement} */
export const sideBySide = (own, rival) =>
  html("div", { class: "side-by-side" }, side(text.you, own, rival), side(nameOf(rival), rival, own));

/** @type {(name: string, finish: Finish, other: Finish) => HTMLElement} */
function side(name, finish, other) {
  const { record, played_ms, helped } = finish;
  const isWinner = beats(finish, other);
  return html(
    "div",
    { class: isWinner && "winner" },
    html("h3", {}, isWinner ? icon("trophy") : "", html("bdi", {}, name)),
    html("b", {}, record.has_result ? formatWithUnit(record) : text.unfinished),
    html(
      "small",
      {},
      joinWithDots(timeBreaksTies(finish) && clockTime(played_ms), helped && dailyText.helped),
    ),
  );
}
