/** Where a game's result is kept: a daily puzzle's under its date, and any other in the records and the stars. */
import { dailiesOf, offerDaily } from "./dailies.js";
import { bestIn, offerRecord } from "./records.js";
import { offerStars } from "./stars.js";

/** @import { GameRecord } from "../types/GameRecord" */
/** @import { Score } from "./records.js" */
/** @typedef {{ game: string, mode: string, params: unknown, date?: string }} Played `date` is a daily puzzle's */

/** @type {(result: GameRecord, played: Played) => Score | undefined} the best without help that it is compared with */
export function bestRival({ category }, { game, date }) {
  if (!date) return bestIn(category);
  const best = dailiesOf(game).get(date);
  return best?.helped ? undefined : best;
}

/** @param {Score} score a clock shows whole seconds */
const asShown = ({ unit, value }) => (unit === "milliseconds" ? Math.floor(value / 1000) : value);

/**
 * Stores a result where it is the best so far.
 * @type {(result: GameRecord, played: Played) => boolean} whether the player can see that it is a new record
 */
export function keepResult(result, played) {
  if (!result.has_result) return false;
  const { game, mode, params, date } = played;
  const rival = bestRival(result, played);
  const isBest = date ? offerDaily(game, date, result) : offerRecord(result, params, mode);
  offerStars(result);
  // The first result of a day has beaten nothing.
  return isBest && (rival ? asShown(rival) !== asShown(result) : !date);
}
