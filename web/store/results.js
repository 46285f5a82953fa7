/** Where a game's result is kept: a daily puzzle's under its date, and any other in the records and the stars. */
import { dailiesOf, offerDaily } from "./dailies.js";
import { bestIn, offerRecord, outscores } from "./records.js";
import { offerStars } from "./stars.js";

/** @import { GameRecord } from "../types/GameRecord" */
/** @import { Score } from "./records.js" */
/** @typedef {{ game: string, mode: string, params: unknown, moved: boolean } & import("./saves.js").Occasion} PlayedGame */

/** @type {(result: GameRecord, played: PlayedGame) => Score | undefined} the best without help that it is compared with */
export function bestToBeat({ category, unit }, { game, date }) {
  if (!date) return bestIn(category);
  const best = dailiesOf(game).get(date);
  return best?.unit === unit && !best.helped ? best : undefined;
}

/** @type {(score: Score) => Score} as it is shown and judged: a clock shows whole seconds */
export const asShown = (score) =>
  score.unit === "milliseconds" ? { ...score, value: Math.floor(score.value / 1000) } : score;

/**
 * Stores a result where it is the best so far. A daily puzzle is not finished by a player who made no move.
 * @type {(result: GameRecord, played: PlayedGame) => boolean} whether it has visibly beaten an earlier record
 */
export function storeResult(result, played) {
  if (!result.has_result) return false;
  const { game, mode, params, date, late, moved } = played;
  const other = bestToBeat(result, played);
  if (!date) offerRecord(result, params, mode);
  else if (moved) offerDaily({ game, date, late }, result);
  offerStars(result);
  return Boolean(other && result.counts && outscores(asShown(result), asShown(other)));
}
