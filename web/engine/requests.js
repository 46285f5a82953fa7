/** Sends play requests to the engine. Play is a pure function, so a request can safely be sent again. */
import { wait } from "../shell/motion.js";
import { text } from "../shell/text.js";
import { sendPlay } from "./backend.js";

export const RETRY_MS = 1000;

/** An error reply from the engine. */
export class Refusal extends Error {
  /**
   * @param {Omit<import("../types/PlayError").PlayError, "code"> & { code: string }} error the engine's error, or one
   *   of a few that the app makes itself
   */
  constructor({ code, message, fault }) {
    super(message);
    this.code = code;
    this.fault = fault;
  }

  /** Whether the server or the connection failed, so that the request itself may be valid. */
  get isServerFault() {
    return ["forbidden", "not_found", "internal", "timeout", "away"].includes(this.code);
  }
}

/**
 * Sends a request, and retries for as long as the engine is unreachable.
 * @param {unknown} request
 * @param {AbortSignal} signal stops the retries
 * @param {() => void} onDisconnected called after each failed attempt
 * @returns {Promise<any>} the reply
 * @throws {Refusal}
 */
export async function ask(request, signal, onDisconnected) {
  for (;;) {
    const answer = await sendPlay(request).catch(() => undefined);
    signal.throwIfAborted();
    if (answer?.ok) return answer.body;
    if (answer && answer.body.code !== "timeout") throw new Refusal(answer.body);
    onDisconnected();
    await wait(RETRY_MS);
  }
}

/**
 * Sends a request without retrying, for when the player is waiting on a button.
 * @param {unknown} request
 * @returns {Promise<any>} the reply
 * @throws {Refusal} with the code "away" if the engine is unreachable
 */
export async function askOnce(request) {
  const answer = await sendPlay(request).catch(() => undefined);
  if (answer?.ok) return answer.body;
  throw new Refusal(answer?.body ?? { code: "away", message: text.away });
}
