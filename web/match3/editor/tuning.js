/** Sets the moves and the stars for a wanted win rate. */
import { clamp } from "../../board/camera.js";
import { FULL_GAMES, inPoints } from "./playtest.js";
import { text } from "./text.js";

/** @import { LevelTuning } from "../../types/LevelTuning" */

/** What Tune aims for, in every level. @type {{ bot: "casual" | "greedy", percent: number }} */
export const target = { bot: "casual", percent: 40 };

/** A rough tuning comes first. It shows something soon, and tells how many games the device has time for. */
const ROUGH_GAMES = 100;
const PATIENCE_MS = 6000;
/** A rate that is further than this many points from the wanted one has missed it. */
const NEAR_POINTS = 5;

/**
 * Tunes as one step of the work.
 * @param {import("./work.js").Work} work
 * @param {import("../../engine/jobs.js").Jobs} jobs
 * @param {AbortSignal} signal must be aborted if the draft changes meanwhile
 * @param {(words: string) => void} onProgress
 * @returns {Promise<{ words: string, isNear: boolean }>} what came of it
 */
export async function tune(work, jobs, signal, onProgress) {
  const [{ draft }, { bot, percent: wanted }] = [work, target];
  /** @type {(games: number) => Promise<LevelTuning>} */
  const tuneOn = (games) => jobs.run({ tune_level: { draft, bot, games, win_rate: wanted / 100 } }, signal);

  onProgress(text.tuning(wanted));
  const start = performance.now();
  let tuning = await tuneOn(ROUGH_GAMES);
  const games =
    ROUGH_GAMES * Math.floor(clamp(PATIENCE_MS / (performance.now() - start), 1, FULL_GAMES / ROUGH_GAMES));
  if (games > ROUGH_GAMES && tuning.rating.wins > 0) {
    onProgress(text.refining(tuning.moves, games));
    tuning = await tuneOn(games);
  }

  const { moves, stars, rating } = tuning;
  if (rating.wins === 0) return { words: text.neverWon(wanted, text.bots[bot], moves), isNear: false };
  work.beginStep().set({ ...draft, moves, stars });
  const { percent, margin } = inPoints(rating);
  const isNear = Math.abs(percent - wanted) <= NEAR_POINTS;
  const outcome = text.tuned(moves, text.bots[bot], percent, margin);
  return { words: isNear ? outcome + text.starsSet(stars) : text.missed(wanted) + outcome, isNear };
}
