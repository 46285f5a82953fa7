/** The player's best result in each category. */
import { BestResults } from "./best-results.js";

/**
 * @typedef {object} Score
 * @property {import("../types/Unit").Unit} unit
 * @property {number} value
 * @property {import("../types/Better").Better} [better] which way is better; by default higher for points, and lower
 *   for anything else
 */

/**
 * A game's score, with the parameters that it was dealt with, and its mode unless that is the game's first.
 * @typedef {Score & { params: any, mode?: string }} Figure
 */

/** @param {any} score */
export const isScore = (score) =>
  ["presses", "moves", "points", "milliseconds"].includes(score?.unit) &&
  Number.isInteger(score.value) &&
  score.value >= 0;

/** @param {any} figure */
export const isFigure = (figure) => isScore(figure) && figure.params instanceof Object;

/** @type {(score: Score, other: Score) => boolean} */
export function outscores({ unit, value, better = unit === "points" ? "higher" : "lower" }, other) {
  return better === "lower" ? value < other.value : value > other.value;
}

/** @type {(figure: Figure, other: Figure) => boolean} */
const beats = outscores;

export const records = new BestResults("records", isFigure, beats);

/** @type {(category: string) => Figure | undefined} */
export const bestIn = (category) => records.document.best[category];

/**
 * A game's records, smallest board first, without those of levels.
 * @param {string} game
 */
export function recordsOf(game) {
  return [...records.withPrefix(`${game}/`)]
    .filter(([category]) => !category.startsWith("level/"))
    .sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }))
    .map(([, figure]) => figure);
}

/**
 * Stores a result if it counts and beats the best so far.
 * @param {import("../types/GameRecord").GameRecord} result
 * @param {unknown} params
 * @param {string} mode
 */
export function offerRecord({ category, unit, better, value, counts }, params, mode) {
  if (!counts || (better === "higher" && value === 0)) return;
  records.offer({ [category]: { params, mode, unit, better, value } });
}
