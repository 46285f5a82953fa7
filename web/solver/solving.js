/**
 * Asks the engine to solve the Solver's current puzzle (its "sketch"), keeps the answer, and searches for a better one
 * on request.
 */
import { Refusal } from "../engine/requests.js";
import { forEngine } from "./sketch.js";

/** @import { Answer } from "../types/Answer" */
/** @import { Sketch } from "./sketch.js" */

/** After an edit, the old answer stays for this long, so that a quick new one replaces it without flicker. */
const GRACE_MS = 150;

/**
 * The seconds of each round of a long search. A job replies only once, and a worker can be stopped only by terminating
 * it. So each round starts again with more time: there is always a best answer to keep, and stopping loses only one
 * round.
 */
export const ROUNDS = [2, 6, 20, 60, 180];

export class Solving {
  /** The answer to show. For a moment after an edit it is the one before. @type {Answer | undefined} */
  shown;
  /** Whether `shown` is the answer to the current sketch. */
  isCurrent = false;
  /** The index of the shown solution, among all solutions sorted by their number of presses. */
  rank = 0;
  /**
   * The shown solution's presses, unless a first search of the sketch would find them again.
   * @type {string | undefined}
   */
  laterPresses;
  /** The round of the long search that is under way, or 0. */
  round = 0;
  /** Whether the engine refused the sketch. */
  refused = false;
  /** @type {Sketch | undefined} */
  #sketch;
  #job = new AbortController();
  /** @type {Promise<Answer | undefined>} */
  #first = Promise.resolve(undefined);
  #jobs;
  #onChange;

  /**
   * @param {import("../engine/jobs.js").Jobs} jobs
   * @param {() => void} onChange
   * @param {AbortSignal} signal
   */
  constructor(jobs, onChange, signal) {
    this.#jobs = jobs;
    this.#onChange = onChange;
    signal.addEventListener("abort", () => this.#job.abort());
  }

  /**
   * @param {Sketch} sketch replaces the last sketch, whose requests are cancelled
   * @param {string} [presses] a solution that was shown before
   */
  solve(sketch, presses) {
    const signal = this.#restart();
    if (sketch.width !== this.#sketch?.width || sketch.height !== this.#sketch.height) this.shown = undefined;
    if (sketch.buttons !== this.#sketch?.buttons || sketch.shape !== this.#sketch.shape)
      this.shown = undefined;
    this.#sketch = sketch;
    this.refused = this.isCurrent = false;
    this.rank = 0;
    const blank = setTimeout(() => signal.aborted || this.#show(undefined), GRACE_MS);
    this.#first = this.#ask(0, signal, { presses }).finally(() => clearTimeout(blank));
  }

  /** Waits for the best answer to the current sketch. Returns undefined if an edit comes first. */
  async current() {
    const first = this.#first;
    return (await first) && first === this.#first ? this.shown : undefined;
  }

  async searchLonger() {
    if (!(await this.current())) return;
    const signal = this.#restart();
    for (let round = 1; round <= ROUNDS.length && this.#canImprove; round++) {
      this.round = round;
      this.#onChange();
      if (!(await this.#ask(round, signal))) break;
    }
    if (!signal.aborted) this.stopSearch();
  }

  /** Shows the solution with the next fewest presses. After the last, it returns to the first. */
  async showAnother() {
    const outcome = (await this.current())?.outcome;
    if (outcome?.type !== "solved" || !outcome.ranks) return;
    this.rank = (this.rank + 1) % outcome.ranks;
    await this.#ask(0, this.#restart(), { rank: this.rank });
  }

  /** Stops a long search, and keeps the answer of the last round that finished. */
  stopSearch() {
    if (this.round === 0) return;
    this.#restart();
    this.#onChange();
  }

  get #canImprove() {
    return this.shown?.outcome.type === "solved" && this.shown.outcome.can_improve;
  }

  #restart() {
    this.#job.abort();
    this.#job = new AbortController();
    this.round = 0;
    return this.#job.signal;
  }

  /**
   * @param {number} round
   * @param {AbortSignal} signal
   * @param {{ presses?: string, rank?: number }} wanted
   * @returns {Promise<Answer | undefined>}
   */
  async #ask(round, signal, wanted = {}) {
    const sketch = forEngine(/** @type {Sketch} */ (this.#sketch));
    try {
      const answer = await this.#jobs.run(
        { solve: { sketch, longer: round > 0, ...wanted } },
        signal,
        ROUNDS[round - 1],
      );
      if (round > 0 && isWorse(answer, this.shown)) return this.shown;
      this.isCurrent = true;
      this.laterPresses = round > 0 || wanted.presses || wanted.rank ? answer.outcome.presses : undefined;
      this.#show(answer);
      return answer;
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Refusal)) throw error;
      this.refused = round === 0;
      if (this.refused) this.#show(undefined);
    }
  }

  /** @param {Answer | undefined} answer */
  #show(answer) {
    this.shown = answer;
    this.#onChange();
  }
}

/**
 * Whether an answer is worse than the best so far. On a busy machine, a longer round may get less far.
 * @type {(answer: Answer, best?: Answer) => boolean}
 */
function isWorse({ outcome }, best) {
  if (outcome.type !== "solved" || best?.outcome.type !== "solved") return false;
  return outcome.count > best.outcome.count || outcome.lower_bound < best.outcome.lower_bound;
}
