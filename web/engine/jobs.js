/**
 * Sends jobs (requests other than play, such as solving) to the engine, a few at a time. A job changes no state, so it
 * can safely be sent again.
 */
import { wait } from "../shell/motion.js";
import { postNotice } from "../shell/notices.js";
import { MAX_PARALLEL_JOBS, sendJob, sendPicture } from "./backend.js";
import { RETRY_MS, Refusal } from "./requests.js";

/** @import { JobRequest } from "../types/JobRequest" */

export class Jobs {
  /** @type {(() => void)[]} */
  #queue = [];
  #running = 0;
  #retrying = 0;
  #offlineMessage;
  #withdrawNotice = () => {};

  /**
   * @param {string} offlineMessage shown while any job is waiting for an unreachable engine
   * @param {AbortSignal} signal aborted when the page is left
   */
  constructor(offlineMessage, signal) {
    this.#offlineMessage = offlineMessage;
    signal.addEventListener("abort", () => this.#withdrawNotice());
  }

  /**
   * Runs a job, and retries for as long as the engine is unreachable.
   * @param {JobRequest} request
   * @param {AbortSignal} signal stops the job
   * @param {number} [seconds] after which a search ends, and replies with its best so far
   * @returns {Promise<any>} parsed JSON, or a Uint8Array
   * @throws {Refusal}
   */
  run(request, signal, seconds) {
    return this.#sendWhenFree(() => sendJob(request, signal, seconds), signal);
  }

  /**
   * @param {import("../types/PictureHeader").PictureHeader} header
   * @param {Uint8Array<ArrayBuffer>} pixels
   * @param {AbortSignal} signal
   * @returns {Promise<import("../types/PictureReading").PictureReading>}
   * @throws {Refusal}
   */
  readPicture(header, pixels, signal) {
    return this.#sendWhenFree(() => sendPicture(header, pixels, signal), signal);
  }

  /** @type {(send: () => Promise<import("./backend.js").Answer>, signal: AbortSignal) => Promise<any>} */
  async #sendWhenFree(send, signal) {
    if (this.#running < MAX_PARALLEL_JOBS) this.#running++;
    else await new Promise((resolve) => this.#queue.push(() => resolve(undefined)));
    try {
      const attempt = () => send().catch(() => signal.throwIfAborted());
      const { ok, body } = (await attempt()) ?? (await this.#retry(attempt));
      signal.throwIfAborted();
      if (!ok) throw new Refusal(body);
      return body;
    } finally {
      const next = this.#queue.shift();
      if (next) next();
      else this.#running--;
    }
  }

  /**
   * @template Answer
   * @param {() => Promise<Answer | void>} attempt
   */
  async #retry(attempt) {
    if (this.#retrying++ === 0) this.#withdrawNotice = postNotice("offline", this.#offlineMessage);
    try {
      for (;;) {
        const answer = await wait(RETRY_MS).then(attempt);
        if (answer) return answer;
      }
    } finally {
      if (--this.#retrying === 0) this.#withdrawNotice();
    }
  }
}
