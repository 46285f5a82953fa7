/** The dialog at the end of a game: the score, the stars, and buttons for what to do next. */

import { keepProgressAdvice } from "../backup/keep-progress.js";
import { dayAddress, nextDaily, streakLine } from "../daily/streak.js";
import { text as dailyText } from "../daily/text.js";
import { games } from "../games.js";
import { levelsOf } from "../levels/packs.js";
import { awardStars } from "../levels/stars.js";
import { addressOf } from "../modes/registry.js";
import { dealTitle } from "../modes/summary.js";
import { shareResult } from "../race/share-result.js";
import { sideBySide, verdict } from "../race/sheets.js";
import { text as raceText } from "../race/text.js";
import { button } from "../shell/controls.js";
import { html, icon } from "../shell/dom.js";
import { redirect } from "../shell/history.js";
import { answerButtons, openWithActions } from "../shell/sheet.js";
import { newlyLit } from "../world/newly-lit.js";
import { formatWithUnit, joinWithDots } from "./figures.js";
import { replaceGame } from "./sheets.js";
import { text } from "./text.js";

/** @import { RegisteredMode } from "../modes/registry.js" */
/** @import { Answer } from "../shell/sheet.js" */
/** @import { Rival } from "../types/Rival" */
/** @typedef {import("../types/Reply").Reply<unknown, unknown>} Reply */
/** @typedef {import("../engine/session.js").Session<any, any, any, any>} Session */
/**
 * @typedef {{ title: string, content: (Element | "")[], answers: Answer[] }} Result the last answer is the primary
 *   button
 */

/**
 * @param {RegisteredMode} mode
 * @param {Session} session
 * @param {Reply} reply the one that ended the game
 * @param {Rival} [rival]
 */
export function showResult(mode, session, reply, rival) {
  const { title, content, answers } = rival
    ? raceResult(mode, session, reply, rival)
    : soloResult(mode, session, reply);
  // After a race against a friend, sending them the result is the primary action. The share dialog opens over this one.
  const isAnswer = Boolean(rival && "name" in rival.sender);
  const look = { symbol: "share", primary: isAnswer };
  const share = button(
    isAnswer ? raceText.answer : text.share,
    () => shareResult(mode, session, rival),
    look,
  );
  const buttons = answerButtons(() => sheet.close(), answers, { hasPrimary: !isAnswer });
  const actions = isAnswer ? [...buttons, share] : [share, ...buttons];
  const sheet = openWithActions(title, [...content, keepProgressAdvice()], actions);
  sheet.classList.add("ending");
}

/** @type {(mode: RegisteredMode, session: Session, reply: Reply) => Result} */
function soloResult(mode, session, reply) {
  const { record, helped, status } = reply;
  const { newRecord, params, occasion, best } = session;
  const lost = !record.has_result;
  const words = mode.ending?.(reply, session);
  const detail = words?.detail ?? mode.describeDeal?.(reply.view);
  const comparison = helped && !lost ? text.helped : best && `${text.best} · ${formatWithUnit(best)}`;
  const variant = dealTitle(mode, params, occasion.date) || mode.text.name;
  const symbol = lost ? "flag" : newRecord ? "trophy" : status === "won" ? "check" : "clock";
  const starred = record.stars || (lost && mode.levels);
  const result = html(
    "div",
    { class: lost ? "result lost" : "result" },
    starred ? awardStars(record.stars ?? 0) : html("div", { class: "medal" }, icon(symbol)),
    // Do not show the time or the number of moves of a lost game, since a low one is no achievement.
    lost && record.better === "lower" ? "" : html("p", { class: "figure" }, formatWithUnit(record)),
    detail ? html("p", { class: "detail" }, detail) : "",
    words?.more ?? "",
    html("p", {}, joinWithDots(mode.game.text.title, variant)),
    newRecord ? html("p", { class: "record" }, text.newRecord) : html("p", {}, comparison ?? ""),
    lost ? "" : dailyLine(session),
  );
  const answers = nextActions(mode, session, lost);
  if (words?.answer) answers.splice(-1, 0, words.answer);
  const lit = mode.levels && newlyLit(mode.game.name, params.level, session.starsBefore, record.stars ?? 0);
  return {
    title: words?.title ?? (lost ? text.lost : mode.text.ending),
    content: [result, lit ?? ""],
    answers,
  };
}

/** @type {(mode: RegisteredMode, session: Session, reply: Reply, rival: Rival) => Result} */
function raceResult(mode, session, reply, rival) {
  const result = html(
    "div",
    { class: "result race-result" },
    sideBySide(reply, rival),
    session.newRecord ? html("p", { class: "record" }, text.newRecord) : "",
    reply.record.has_result ? dailyLine(session) : "",
    html("p", { class: "aside" }, raceText.watchWhy),
  );
  const restart = () => session.inTurn(() => session.restart());
  /** @type {Answer[]} */
  const answers = [
    [raceText.watch, () => redirect(`${addressOf(mode, session.params, session.occasion)}&watch`)],
    [text.tryAgain, () => replaceGame(mode.slot, text.askNew, text.newGame, restart)],
    "bot" in rival.sender ? [raceText.newRace, () => redirect(mode.address)] : [text.home, goHome],
  ];
  return { title: verdict(reply, rival), content: [result], answers };
}

/** @type {(session: Session) => HTMLElement | ""} */
function dailyLine({ occasion: { date, late }, hasMoved }) {
  if (!date || late) return "";
  return hasMoved ? streakLine() : html("p", {}, dailyText.noMove);
}

const goHome = () => location.assign("#/");

/**
 * The result dialog's buttons, with the primary one last.
 * @type {(mode: RegisteredMode, session: Session, lost: boolean) => Answer[]}
 */
function nextActions(mode, session, lost) {
  const { params, occasion } = session;
  const dealsAnew = mode.defaultParams || mode.levels;
  const deal = () => session.inTurn(() => (dealsAnew ? session.start(params) : session.retry()));
  // Another tab may have begun a game since this one ended.
  const again = () => replaceGame(mode.slot, text.askNew, text.newGame, deal);
  /** @type {Answer[]} */
  const [home, map, retry] = [
    [text.home, goHome],
    [text.map, () => location.assign(mode.address)],
    [lost || mode.levels ? text.tryAgain : text.playAgain, again],
  ];
  if (occasion.date) {
    const onward = nextOfDay(mode, occasion.date);
    return lost || !session.hasMoved ? [onward, retry] : [retry, onward];
  }
  if (!mode.levels) return [home, retry];
  if (lost) return [map, retry];
  const levels = levelsOf(mode.game.name);
  const next = levels[levels.findIndex(({ id }) => id === params.level) + 1];
  if (!next) return [retry, map];
  const onward = mode.levels.next?.() ?? text.nextLevel;
  // Replace the history entry, so that Back leads to the map and not through every level played.
  return [map, retry, [onward, () => redirect(addressOf(mode, { level: next.id }))]];
}

/**
 * A button that leads to the day's next puzzle, or to the day's page if none is left.
 * @type {(mode: RegisteredMode, date: string) => Answer}
 */
function nextOfDay(mode, date) {
  const next = nextDaily(games, date, mode.game.name);
  if (!next) return [dailyText.seeDay, () => redirect(dayAddress("daily", date))];
  return [dailyText.next(next.text.title), () => redirect(dayAddress(`${next.name}/daily`, date))];
}
