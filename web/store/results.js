/** Stores a game's result: a daily puzzle's under its date, and any other in the records and the stars. */
import { dailiesOf, offerDaily } from "./dailies.js";
import { bestIn, offerRecord, outscores } from "./records.js";
import { offerStars } from "./stars.js";

/** @import { GameRecord } from "../types/GameRecord" */
/** @import { Score } from "./records.js" */
/** @typedef {{ game: string, mode: string, params: unknown, moved: boolean } & import("./saves.js").Occasion} PlayedGame */

/**
 * The best earlier result without help that this result is compared with.
 * @type {(result: GameRecord, played: PlayedGame) => Score | undefined}
 */
export function bestToBeat({ category, unit }, { game, date }) {
  if (!date) return bestIn(category);
  const best = dailiesOf(game).get(date);
  return best?.unit === unit && !best.helped ? best : undefined;
}

/**
 * A score as it is shown and compared. A time is rounded down to whole seconds.
 * @type {(score: Score) => Score}
 */
export const asShown = (score) =>
  score.unit === "milliseconds" ? { ...score, value: Math.floor(score.value / 1000) } : score;

/**
 * Stores a result if it is the best so far, and returns whether it has beaten an earlier record as shown. A daily
 * puzzle counts only if the player made a move.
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
