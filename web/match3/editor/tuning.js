/**
 * Sets the moves and the stars for a wanted win rate.
 *
 * The engine's search of every number of moves costs as much as six ratings, so it gets few games. Its answer and the
 * numbers beside that are then rated on many.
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
/** If the search takes longer than this, the ratings have fewer games, down to the least. */
const SEARCH_BUDGET_MS = 2500;
const MIN_GAMES = 200;
const MAX_RATINGS = 6;
/** From one rating to the next the moves change by this share, or by one. */
const MOVES_STEP_SHARE = 0.04;
/** In points from the wanted rate: near enough to stop, and too far to be called a hit. */
const [CLOSE_ENOUGH, MAX_MISS] = [1, 5];

/**
 * Tunes as one step of the work.
 * @param {import("./open-level.js").OpenLevel} openLevel
 * @param {import("../../engine/jobs.js").Jobs} jobs
 * @param {AbortSignal} signal must be aborted if the draft changes meanwhile
 * @param {(words: string) => void} onProgress
 * @returns {Promise<{ words: string, isNear: boolean }>} what came of it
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

  // An open sheet holds the draft as it was, and would put that back.
  await sheetsClosed();
  signal.throwIfAborted();
  openLevel.beginStep().set({ ...draft, moves, stars });
  const { percent, margin } = asPercent(rating);
  const isNear = Math.abs(percent - wanted) <= MAX_MISS;
  const outcome = text.tuned(moves, text.bots[bot], percent, margin);
  return { words: isNear ? outcome + text.starsSet(stars) : text.missed(wanted) + outcome, isNear };
}

/**
 * Steps from the first number of moves towards the wanted rate, for as long as that brings it nearer.
 * @param {number} first
 * @param {number} mostMoves
 * @param {number} wanted in points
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
