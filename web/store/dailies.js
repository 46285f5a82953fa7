/**
 * The best result of each daily puzzle, under `GAME/DATE`. One without help beats any with it.
 * A puzzle that was begun after its day is kept under `late/GAME/DATE`, and adds to no streak.
 */
import { isDate } from "../daily/calendar.js";
import { BestResults } from "./best-results.js";
import { isScore, outscores } from "./records.js";

/** @typedef {import("./records.js").Score & { helped: boolean }} DailyResult */

/**
 * Whether a result beats another. Results in different units are not compared: the first release scores Match-3's daily
 * in points on days when later ones count moves.
 * @type {(result: DailyResult, other: DailyResult) => boolean}
 */
function beats(result, other) {
  if (result.helped !== other.helped) return other.helped;
  return result.unit === other.unit && outscores(result, other);
}

export const dailies = new BestResults(
  "dailies",
  (result) => isScore(result) && typeof result.helped === "boolean",
  beats,
);

/**
 * A game's best result for each date, whether it was played on that day or later.
 * @param {string} game
 */
export function dailiesOf(game) {
  const results = dailies.withPrefix(`${game}/`);
  for (const [date, late] of dailies.withPrefix(`late/${game}/`)) {
    const onTime = results.get(date);
    if (!onTime || beats(late, onTime)) results.set(date, late);
  }
  return new Map([...results].filter(([date]) => isDate(date)));
}

/** The dates on which a puzzle of any game was played in time, and finished. */
export function streakDays() {
  const dates = [...dailies.withPrefix("").keys()].map((key) => key.split("/")[1]);
  return new Set(dates.filter(isDate));
}

/**
 * Stores a result if it beats that day's best so far.
 * @param {{ game: string, date: string, late?: boolean }} day
 * @param {import("../types/GameRecord").GameRecord} result
 */
export function offerDaily({ game, date, late }, { unit, better, value, counts }) {
  const key = `${late ? "late/" : ""}${game}/${date}`;
  dailies.offer({ [key]: { unit, better, value, helped: !counts } });
}
