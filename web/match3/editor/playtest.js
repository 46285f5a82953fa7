/** What the engine and its bots make of the draft: its fault, or else their win rates. Each change starts that afresh. */
import { Refusal } from "../../engine/requests.js";
import { wait } from "../../shell/motion.js";
import { sortedJson } from "../../store/own-levels.js";

/** @import { LevelRating } from "../../types/LevelRating" */
/** @import { Match3Draft as Draft } from "../../types/Match3Draft" */
/** @import { Match3DraftCheck as Check } from "../../types/Match3DraftCheck" */
/** @typedef {(typeof BOTS)[number]} Bot */
/** @typedef {Partial<Record<Bot, LevelRating>>} Ratings */

/** Weakest first. */
export const BOTS = /** @type {const} */ (["random", "casual", "greedy", "search"]);

/** The games of a quick bot. They give a rate to within about three points. */
export const FULL_GAMES = 1000;

/** Each bot in turn plays up to so many games in all, or for so many milliseconds. @type {[Bot, number, number][]} */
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
/** A stroke that is still moving starts no job. */
const DEBOUNCE_MS = 60;

/** @param {Draft} draft as a key, without what makes no difference to a bot */
const keyOf = ({ name, tip, stars, guide, ...played }) => sortedJson(played);

/** Fires `change` when it has news. */
export class Playtest extends EventTarget {
  /** Of the present draft, or of an earlier one while that is being checked. @type {Check | undefined} */
  check;
  /** Each bot's rating of the present draft. @type {Ratings} */
  ratings = {};
  /** Each bot's latest rating, which may be of an earlier draft. @type {Ratings} */
  latest = {};
  isBusy = true;
  /** @type {Draft | undefined} */
  #checkedDraft;
  /** So that undo finds its rates at once. @type {Map<string, Ratings>} */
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
   * @returns {Promise<Check>} of the draft as it is at the call; with neither file nor fault if the engine refuses it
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

/** @param {LevelRating} rating its win rate, and the wider side of its interval, in whole points */
export function asPercent({ wins, games, interval: [low, high] }) {
  const rate = wins / games;
  return {
    percent: Math.round(100 * rate),
    margin: Math.max(1, Math.round(100 * Math.max(rate - low, high - rate))),
  };
}
