/** Carries play requests to the engine. Play is a pure function, so a request can safely be sent again. */
import { wait } from "../shell/motion.js";

/** @import { PlayError } from "../types/PlayError" */

export const RETRY_MS = 1000;
const PATIENCE_MS = 10_000;

/** The engine's "no". */
export class Refusal extends Error {
  /** @param {PlayError} error */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

/**
 * Asks until the engine answers, however long it is away.
 * @param {unknown} request
 * @param {AbortSignal} signal gives up
 * @param {() => void} onOutOfReach called after each failed attempt
 * @returns {Promise<any>} the reply
 * @throws {Refusal}
 */
export async function ask(request, signal, onOutOfReach) {
  for (;;) {
    const answer = await post(request).catch(() => undefined);
    signal.throwIfAborted();
    if (answer?.ok) return answer.body;
    if (answer && answer.body.code !== "timeout") throw new Refusal(answer.body);
    onOutOfReach();
    await wait(RETRY_MS);
  }
}

/** @param {unknown} request */
async function post(request) {
  const response = await fetch("api/play", {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(request),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  return { ok: response.ok, body: await response.json() };
}
