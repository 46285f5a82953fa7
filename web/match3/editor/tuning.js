/**
 * The editor's Tune button: sets a level's moves and stars so that a bot wins it at a wanted rate.
 *
 * The engine's search over all numbers of moves costs as much as six ratings of one number, so it gets few games. Its
 * answer and the neighbouring numbers are then rated on many games.
 */
import { clamp } from "../../shell/numbers.js";
import { sheetsClosed } from "../../shell/sheet.js";
import { withMoves } from "./draft.js";
import { asPercent, FULL_GAMES } from "./playtest.js";
import { text } from "./text.js";

/** @import { LevelTuning } from "../../types/LevelTuning" */

/** What Tune aims for, in every level. @type {{ bot: "casual" | "greedy", percent: number }} */
export const target = { bot: "casual", percent: 40 };

const SEARCH_GAMES = 100;
/** If the search takes longer than this, the device is slow, and the ratings use fewer games, down to MIN_GAMES. */
const SEARCH_BUDGET_MS = 2500;
const MIN_GAMES = 200;
const MAX_RATINGS = 6;
/** From one rating to the next, the number of moves changes by this fraction, and by at least one. */
const MOVES_STEP_SHARE = 0.04;
/** The search stops once it is within this many percentage points of the wanted rate. */
const CLOSE_ENOUGH = 1;

/**
 * Tunes the level, as one undo step.
 * @param {import("./open-level.js").OpenLevel} openLevel
 * @param {import("../../engine/jobs.js").Jobs} jobs
 * @param {AbortSignal} signal must be aborted if the draft changes meanwhile
 * @param {(words: string) => void} onProgress
 * @returns {Promise<{ words: string, isNear: boolean }>} a message about the result, and whether the wanted rate was
 *   reached
 */
export async function tune(openLevel, jobs, signal, onProgress) {
  const [{ draft }, { bot, percent: wanted }] = [openLevel, target];
  /** @type {(moves: number, games: number, win_rate: number | null) => Promise<LevelTuning>} */
  const ask = (moves, games, win_rate) =>
    jobs.run({ tune_level: { draft: withMoves(draft, moves), bot, games, win_rate } }, signal);

  onProgress(text.tuning(wanted));
  const start = performance.now();
  const found = await ask(draft.moves, SEARCH_GAMES, wanted / 100);
  if (found.rating.wins === 0)
    return { words: text.neverWon(wanted, text.bots[bot], found.moves), isNear: false };

  const affordable = (FULL_GAMES * SEARCH_BUDGET_MS) / (performance.now() - start);
  const games = 100 * Math.floor(clamp(affordable, MIN_GAMES, FULL_GAMES) / 100);
  const { moves, stars, rating } = await nearest(found.moves, openLevel.limits.moves, wanted, (moves) => {
    onProgress(text.trying(moves, games));
    return ask(moves, games, null);
  });

  // An open dialog holds the old draft, and would overwrite the tuned one.
  await sheetsClosed();
  signal.throwIfAborted();
  openLevel.beginStep().set({ ...draft, moves, stars });
  const { percent, margin } = asPercent(rating);
  const isNear = Math.abs(percent - wanted) <= openLevel.limits.win_rate_tolerance;
  const outcome = text.tuned(moves, text.bots[bot], percent, margin);
  return { words: isNear ? outcome + text.starsSet(stars) : text.missed(wanted) + outcome, isNear };
}

/**
 * Steps from the first number of moves towards the wanted rate, for as long as that brings it nearer.
 * @param {number} first
 * @param {number} mostMoves
 * @param {number} wanted the win rate, in percent
 * @param {(moves: number) => Promise<LevelTuning>} rate
 */
async function nearest(first, mostMoves, wanted, rate) {
  /** @param {LevelTuning} tuning */
  const shortfall = ({ rating }) => wanted - (100 * rating.wins) / rating.games;
  let best = await rate(first);
  const step = Math.sign(shortfall(best)) * Math.max(1, Math.round(MOVES_STEP_SHARE * first));
  for (
    let ratings = 1;
    ratings < MAX_RATINGS && shortfall(best) * Math.sign(step) > CLOSE_ENOUGH;
    ratings++
  ) {
    const moves = clamp(best.moves + step, 1, mostMoves);
    if (moves === best.moves) break;
    const next = await rate(moves);
    if (next.rating.wins === 0 || Math.abs(shortfall(next)) >= Math.abs(shortfall(best))) break;
    best = next;
  }
  return best;
}
