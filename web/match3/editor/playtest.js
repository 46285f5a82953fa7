/**
 * Has the engine check the level being edited, and has bots play it to measure their win rates. Every change to the
 * draft starts both again.
 */
import { Refusal } from "../../engine/requests.js";
import { wait } from "../../shell/motion.js";
import { sortedJson } from "../../store/own-levels.js";

/** @import { LevelRating } from "../../types/LevelRating" */
/** @import { Match3Draft as Draft } from "../../types/Match3Draft" */
/** @import { Match3DraftCheck as Check } from "../../types/Match3DraftCheck" */
/** @typedef {(typeof BOTS)[number]} Bot */
/** @typedef {Partial<Record<Bot, LevelRating>>} Ratings */

/** The bots, weakest first. */
export const BOTS = /** @type {const} */ (["random", "casual", "greedy", "search"]);

/** How many games a fast bot plays in all. This gives its win rate to within about three percentage points. */
export const FULL_GAMES = 1000;

/**
 * The schedule. Each row is a bot, the total number of games to reach, and the most milliseconds to spend on that.
 * @type {[Bot, number, number][]}
 */
const ROUNDS = [
  ["casual", 100, 500],
  ["greedy", 100, 500],
  ["random", 100, 500],
  ["casual", FULL_GAMES, 3000],
  ["greedy", FULL_GAMES, 3000],
  ["random", FULL_GAMES, 1500],
  ["search", 100, 8000],
];

/** A batch of games is sized to take this long, so that the next stroke has little to cancel. */
const BATCH_MS = 80;
/** Work starts this long after the last change, so that a stroke in progress starts none. */
const DEBOUNCE_MS = 60;

/**
 * A cache key for a draft, without the fields that make no difference to a bot.
 * @param {Draft} draft
 */
const keyOf = ({ name, tip, stars, guide, ...played }) => sortedJson(played);

/** Fires `change` when it has new results. */
export class Playtest extends EventTarget {
  /**
   * The engine's check of the draft. While a new draft is being checked, it is that of an earlier one.
   * @type {Check | undefined}
   */
  check;
  /** Each bot's rating of the present draft. @type {Ratings} */
  ratings = {};
  /** Each bot's latest rating, which may be of an earlier draft. @type {Ratings} */
  latest = {};
  isBusy = true;
  /** @type {Draft | undefined} */
  #checkedDraft;
  /**
   * The ratings of earlier drafts, so that they show at once after an undo.
   * @type {Map<string, Ratings>}
   */
  #known = new Map();
  #run = new AbortController();
  #openLevel;
  #jobs;
  #signal;

  /**
   * @param {import("./open-level.js").OpenLevel} openLevel
   * @param {import("../../engine/jobs.js").Jobs} jobs
   * @param {AbortSignal} signal
   */
  constructor(openLevel, jobs, signal) {
    super();
    this.#openLevel = openLevel;
    this.#jobs = jobs;
    this.#signal = signal;
    openLevel.addEventListener("change", () => this.restart());
    signal.addEventListener("abort", () => this.pause());
  }

  /** Whether `check` is of the present draft. */
  get isChecked() {
    return this.#checkedDraft === this.#openLevel.draft;
  }

  /** Leaves the engine to other jobs, until the next change or `restart`. */
  pause() {
    this.#run.abort();
  }

  async restart() {
    this.pause();
    if (this.#signal.aborted) return;
    this.#run = new AbortController();
    const [{ signal }, { draft }] = [this.#run, this.#openLevel];
    this.ratings = this.#known.get(keyOf(draft)) ?? {};
    this.isBusy = true;
    this.#notify();
    try {
      await wait(DEBOUNCE_MS);
      signal.throwIfAborted();
      if ((await this.checkNow(signal)).file) await this.#rate(draft, signal);
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Refusal)) throw error;
      this.latest = {};
    }
    this.isBusy = false;
    this.#notify();
  }

  /**
   * @param {AbortSignal} signal
   * @returns {Promise<Check>} the check of the current draft. If the engine refuses the request, it has neither a file
   *   nor a fault.
   */
  async checkNow(signal) {
    if (this.check && this.isChecked) return this.check;
    const { draft } = this.#openLevel;
    /** @type {Check} */
    const check = await this.#jobs.run({ check_level: { draft } }, signal).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      return { file: null, fault: null, exits: [], stars: draft.stars ?? [0, 0] };
    });
    if (draft !== this.#openLevel.draft) return check;
    this.check = check;
    this.#checkedDraft = draft;
    if (!check.file) this.latest = {};
    this.#notify();
    return check;
  }

  /** @type {(draft: Draft, signal: AbortSignal) => Promise<void>} */
  async #rate(draft, signal) {
    const { ratings } = this;
    this.#known.set(keyOf(draft), ratings);
    for (const [bot, mostGames, mostMs] of ROUNDS) {
      const deadline = performance.now() + mostMs;
      let batch = bot === "search" ? 1 : 20;
      while ((ratings[bot]?.games ?? 0) < mostGames && performance.now() < deadline) {
        const { games: earlier_games = 0, wins: earlier_wins = 0 } = ratings[bot] ?? {};
        const [games, start] = [Math.min(batch, mostGames - earlier_games), performance.now()];
        ratings[bot] = await this.#jobs.run(
          { rate_level: { draft, bot, games, earlier_games, earlier_wins } },
          signal,
        );
        batch = Math.ceil(games * Math.min(4, BATCH_MS / (performance.now() - start)));
        this.#notify();
      }
    }
  }

  #notify() {
    Object.assign(this.latest, this.ratings);
    this.dispatchEvent(new Event("change"));
  }
}

/**
 * A rating's win rate and its margin of error (the wider side of its interval), in whole percent.
 * @param {LevelRating} rating
 */
export function asPercent({ wins, games, interval: [low, high] }) {
  const rate = wins / games;
  return {
    percent: Math.round(100 * rate),
    margin: Math.max(1, Math.round(100 * Math.max(rate - low, high - rate))),
  };
}
