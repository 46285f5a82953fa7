/**
 * The best result of each daily puzzle, under `GAME/DATE`. One without help beats any with it.
 * A puzzle that was begun after its day is kept under `late/GAME/DATE`, and adds to no streak.
 */
import { isDate } from "../daily/calendar.js";
import { BestResults } from "./best-results.js";
import { isScore, outscores } from "./records.js";

/** @typedef {import("./records.js").Score & { helped: boolean }} DailyResult */

/**
 * The first release still deals Classic on days when Match-3's daily is a level. Its points are not compared with moves.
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

/** @param {string} game whose best results are wanted by date, be they late or not */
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
