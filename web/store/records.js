/** The player's best result in each category. Every change starts from the store, so tabs add to each other. */
import { read, write } from "./local.js";

/**
 * How a game stands or ended, and the parameters that it was dealt with.
 * @typedef {{ params: any, unit: import("../types/Unit").Unit, value: number }} Figure
 * @typedef {{ version: 1, best: Record<string, Figure> }} Records
 */

/** @param {any} figure */
export const isFigure = (figure) =>
  figure?.params instanceof Object &&
  ["presses", "moves", "points", "milliseconds"].includes(figure.unit) &&
  Number.isInteger(figure.value);

/**
 * @param {any} document
 * @returns {document is Records}
 */
const isRecords = (document) =>
  document?.version === 1 && document.best instanceof Object && Object.values(document.best).every(isFigure);

const allBest = () => read("records", isRecords)?.best ?? {};

/**
 * @param {string} category
 * @returns {Figure | undefined}
 */
export const bestIn = (category) => allBest()[category];

/** @param {string} game whose records are wanted, smallest board first */
export function recordsOf(game) {
  return Object.entries(allBest())
    .filter(([category]) => category.startsWith(`${game}/`))
    .sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }))
    .map(([, figure]) => figure);
}

/**
 * Stores a result if it counts and beats the best so far, and says whether it did.
 * @param {import("../types/GameRecord").GameRecord} result
 * @param {unknown} params
 */
export function offerRecord({ category, unit, better, value, counts }, params) {
  if (!counts) return false;
  const best = allBest();
  const toBeat = best[category]?.value;
  const beats = better === "lower" ? value < (toBeat ?? Infinity) : value > (toBeat ?? 0);
  if (beats) write("records", { version: 1, best: { ...best, [category]: { params, unit, value } } });
  return beats;
}
