/** Tells the player while the engine is out of reach. */
import { flashNotice, postNotice } from "../shell/notices.js";
import { text } from "../shell/text.js";

/**
 * Shows the notice from the first failed attempt of some requests, until they end.
 * @template Answer
 * @param {(onDisconnected: () => void) => Promise<Answer>} request
 */
export function withConnectionNotice(request) {
  let withdraw = () => {};
  const warn = () => {
    withdraw = postNotice("offline", text.offline);
  };
  return request(warn).finally(() => withdraw());
}

/**
 * For a screen with a session, which also says when the engine is back.
 * @param {AbortSignal} signal withdraws the notice
 * @returns {(connected: boolean) => void}
 */
export function connectionNotice(signal) {
  let withdraw = () => {};
  signal.addEventListener("abort", () => withdraw());
  return (connected) => {
    withdraw();
    if (connected) flashNotice("check", text.online);
    else withdraw = postNotice("offline", text.offline);
  };
}
