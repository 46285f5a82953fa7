/** The most stars won on each level, by its category. */
import { BestResults } from "./best-results.js";

/** @type {BestResults<number>} */
export const stars = new BestResults(
  "stars",
  (earned) => [1, 2, 3].includes(earned),
  (earned, other) => earned > other,
);

/**
 * A game's stars, by level ID.
 * @param {string} game
 */
export const starsOf = (game) => stars.withPrefix(`${game}/level/`);

/** @param {string} category */
export const starsIn = (category) => stars.document.best[category] ?? 0;

/**
 * Stores a result's stars if they are the most so far. Only levels on a map have their stars kept.
 * @param {import("../types/GameRecord").GameRecord} result
 */
export function offerStars({ category, stars: earned }) {
  if (earned && category.split("/")[1] === "level") stars.offer({ [category]: earned });
}
