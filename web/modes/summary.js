/** Short descriptions of a mode's games and results, for the home page, the list of modes and the records. */
import { spokenDate, today } from "../daily/calendar.js";
import { text as dailyText } from "../daily/text.js";
import { formatWithUnit, joinWithDots } from "../game/figures.js";
import { levelTitle } from "../levels/packs.js";
import { text as levelsText } from "../levels/text.js";
import { dailiesOf } from "../store/dailies.js";
import { saveSummary } from "../store/saves.js";
import { starsOf } from "../store/stars.js";
import { addressOf, withBaseMode } from "./registry.js";

/** @import { RegisteredMode } from "./registry.js" */

/**
 * Describes a game's parameters, as in "5 × 5". Stored parameters may have any shape, so a failure gives "".
 * @type {(mode: RegisteredMode, params: unknown) => string}
 */
export function variantOf(mode, params) {
  try {
    return mode.levels ? "" : mode.describe(params);
  } catch {
    return "";
  }
}

/**
 * Tells one game of a mode from another, as in "Level 7", "Daily · Dec 25" or "5 × 5". Levels need their packs loaded.
 * @type {(mode: RegisteredMode, params: any, date?: string) => string}
 */
export function dealTitle(mode, params, date) {
  if (date) return joinWithDots(dailyText.name, spokenDate(date));
  const own = mode.baseMode ?? mode;
  return own.levels ? levelTitle(own, params.level) : variantOf(own, params);
}

/**
 * A deal's full name, to show to another player, as in "Link Pairs · Timed · 6 × 10".
 * @type {(mode: RegisteredMode, view: unknown, date?: string) => string}
 */
export function dealName(mode, view, date) {
  const own = mode.baseMode ?? mode;
  const title = dealTitle(mode, mode.paramsOf(view), date) || mode.describeDeal?.(view);
  return joinWithDots(mode.game.text.title, !date && !own.levels && !own.unlisted && own.text.name, title);
}

/** @param {import("../store/dailies.js").DailyResult} result */
export const dailyResult = (result) =>
  joinWithDots(formatWithUnit(result), result.helped && dailyText.helped);

/**
 * @typedef {object} ModeSummary
 * @property {string} address the mode's URL, which for levels is their map
 * @property {string} gameAddress the URL of its game in progress, if it has one
 * @property {boolean} underway
 * @property {boolean} done whether today's daily puzzle is done
 * @property {number} stars
 * @property {string} words
 */

/** @type {(mode: RegisteredMode) => ModeSummary} */
export function modeSummary(mode) {
  const { name } = mode.game;
  const saved = saveSummary(mode.slot);
  const results = mode.daily ? dailiesOf(name) : undefined;
  // A daily puzzle that is played again stays done.
  const underway = Boolean(saved?.underway && !results?.has(saved.date ?? ""));
  const result = results?.get(today());
  const gameAddress = saved ? addressOf(mode, saved.figure.params, saved) : mode.address;
  const stars = mode.levels ? [...starsOf(name).values()].reduce((sum, earned) => sum + earned, 0) : 0;

  function words() {
    if (mode.levels) return stars > 0 ? levelsText.starsWon(stars) : mode.text.tagline;
    if (saved && underway)
      return joinWithDots(variantOf(withBaseMode(mode), saved.figure.params), formatWithUnit(saved.figure));
    return result ? dailyResult(result) : mode.text.tagline;
  }

  const address = mode.link ? gameAddress : mode.address;
  return { address, gameAddress, underway, done: Boolean(result), stars, words: words() };
}

/**
 * Of a game's modes that have a game in progress, the one that was played last.
 * @param {import("./registry.js").RegisteredGame} game
 */
export function modeInProgress(game) {
  /** @param {RegisteredMode} mode */
  const savedAt = (mode) => saveSummary(mode.slot)?.savedAt ?? 0;
  return game.modes
    .filter((mode) => modeSummary(mode).underway)
    .sort((a, b) => savedAt(b) - savedAt(a))
    .at(0);
}
