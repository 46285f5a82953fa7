/** The most stars won on each level, by its category. */
import { BestResults } from "./best-results.js";

/** @type {BestResults<number>} */
export const stars = new BestResults(
  "stars",
  (earned) => [1, 2, 3].includes(earned),
  (earned, other) => earned > other,
);

/** @param {string} game whose stars are wanted, by level */
export const starsOf = (game) => stars.withPrefix(`${game}/level/`);

/** @param {string} category */
export const starsIn = (category) => stars.document.best[category] ?? 0;

/** @param {import("../types/GameRecord").GameRecord} result is kept only if it is of a level on a map */
export function offerStars({ category, stars: earned }) {
  if (earned && category.split("/")[1] === "level") stars.offer({ [category]: earned });
}
