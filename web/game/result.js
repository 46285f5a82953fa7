/** The sheet that ends a game: its figure, its stars, and where to go next. */

import { keepProgressAdvice } from "../backup/keep-progress.js";
import { streakLine } from "../daily/standing.js";
import { levelsOf } from "../levels/packs.js";
import { awardStars } from "../levels/stars.js";
import { dealTitle } from "../modes/standing.js";
import { html, icon } from "../shell/dom.js";
import { redirect } from "../shell/history.js";
import { askInSheet } from "../shell/sheet.js";
import { dotted, fullFigure } from "./figures.js";
import { addressOf } from "./link.js";
import { replaceGame } from "./sheets.js";
import { text } from "./text.js";

/** @import { PlacedMode } from "../modes/placed.js" */
/** @import { Answer } from "../shell/sheet.js" */
/** @typedef {import("../engine/session.js").Session<any, any, any, any>} Session */

/**
 * @param {PlacedMode} mode
 * @param {Session} session
 * @param {import("../types/Reply").Reply<unknown, unknown>} reply the one that ended the game
 */
export function showResult(mode, session, reply) {
  const { record, helped, status } = reply;
  const { newRecord, params, date, best } = session;
  const lost = !record.has_result;
  const words = mode.ending?.(reply);
  const detail = words?.detail ?? mode.describeDeal?.(reply.view);
  const standing = helped && !lost ? text.helped : best && `${text.best} · ${fullFigure(best)}`;
  const variant = dealTitle(mode, params, date) || mode.text.name;
  const symbol = lost ? "flag" : newRecord ? "trophy" : status === "won" ? "check" : "clock";
  const starred = record.stars || (lost && mode.levels);
  const result = html(
    "div",
    { class: lost ? "result lost" : "result" },
    starred ? awardStars(record.stars ?? 0) : html("div", { class: "medal" }, icon(symbol)),
    // The time or the move at which a game was lost is no achievement.
    lost && record.better === "lower" ? "" : html("p", { class: "figure" }, fullFigure(record)),
    detail ? html("p", { class: "detail" }, detail) : "",
    words?.more ?? "",
    html("p", {}, dotted(mode.game.text.title, variant)),
    newRecord ? html("p", { class: "record" }, text.newRecord) : html("p", {}, standing ?? ""),
    date && !lost ? streakLine(mode.game.name, date) : "",
  );
  const title = words?.title ?? (lost ? text.lost : mode.text.ending);
  const answers = waysOn(mode, session, lost);
  if (words?.answer) answers.splice(-1, 0, words.answer);
  askInSheet(title, [result, keepProgressAdvice()], ...answers).classList.add("ending");
}

/** @type {(mode: PlacedMode, session: Session, lost: boolean) => Answer[]} the likeliest last */
function waysOn(mode, session, lost) {
  const { params } = session;
  const dealsAnew = mode.defaultParams || mode.levels;
  const deal = () => session.inTurn(() => (dealsAnew ? session.start(params) : session.retry()));
  // Another tab may have begun a game since this one ended.
  const again = () => replaceGame(mode.slot, text.askNew, text.newGame, deal);
  /** @type {Answer[]} */
  const [home, map, retry] = [
    [text.home, () => location.assign("#/")],
    [text.map, () => location.assign(mode.address)],
    [lost || mode.levels ? text.tryAgain : text.playAgain, again],
  ];
  if (!mode.levels) return mode.daily && !lost ? [retry, home] : [home, retry];
  if (lost) return [map, retry];
  const levels = levelsOf(mode.game.name);
  const next = levels[levels.findIndex(({ id }) => id === params.level) + 1];
  if (!next) return [retry, map];
  const onward = mode.levels.next?.() ?? text.nextLevel;
  // Replaced, so that Back leads to the map and not through every level played.
  return [map, retry, [onward, () => redirect(addressOf(mode, { level: next.id }))]];
}
