/** Shows a notice while the engine is unreachable. */
import { flashNotice, postNotice } from "../shell/notices.js";
import { text } from "../shell/text.js";

/**
 * Runs `request`, and shows the notice from its first failed attempt until it ends.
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
 * Returns a listener for a session's connection. It shows the notice, and a second one when the engine is back.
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
