/** Carries play requests to the engine. Play is a pure function, so a request can safely be sent again. */
import { wait } from "../shell/motion.js";
import { text } from "../shell/text.js";
import { sendPlay } from "./backend.js";

export const RETRY_MS = 1000;

/** The engine's "no". */
export class Refusal extends Error {
  /**
   * @param {Omit<import("../types/PlayError").PlayError, "code"> & { code: string }} error the app has a few
   *   codes of its own
   */
  constructor({ code, message, fault }) {
    super(message);
    this.code = code;
    this.fault = fault;
  }

  /** Whether it says nothing against what was asked for. */
  get isServerFault() {
    return ["forbidden", "not_found", "internal", "timeout", "away"].includes(this.code);
  }
}

/**
 * Asks until the engine answers, however long it is away.
 * @param {unknown} request
 * @param {AbortSignal} signal gives up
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
 * Asks once, for a player who stands waiting.
 * @param {unknown} request
 * @returns {Promise<any>} the reply
 * @throws {Refusal} with the code "away" if the engine is out of reach
 */
export async function askOnce(request) {
  const answer = await sendPlay(request).catch(() => undefined);
  if (answer?.ok) return answer.body;
  throw new Refusal(answer?.body ?? { code: "away", message: text.away });
}
