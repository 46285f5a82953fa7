/** The best result of each daily puzzle, by game and date. One without help beats any with it. */
import { Bests } from "./bests.js";
import { isScore, outscores } from "./records.js";

/** @type {Bests<import("./records.js").Score & { helped: boolean }>} */
export const dailies = new Bests(
  "dailies",
  (result) => isScore(result) && typeof result.helped === "boolean",
  (result, rival) => (result.helped === rival.helped ? outscores(result, rival) : rival.helped),
);

/** @param {string} game whose results are wanted, by date */
export const dailiesOf = (game) => dailies.under(`${game}/`);

/**
 * Stores a result if it beats that day's best so far, and says whether it did.
 * @param {string} game
 * @param {string} date
 * @param {import("../types/GameRecord").GameRecord} result
 */
export function offerDaily(game, date, { unit, better, value, counts }) {
  return dailies.offer({ [`${game}/${date}`]: { unit, better, value, helped: !counts } }) > 0;
}
