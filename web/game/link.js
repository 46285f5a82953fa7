/** Opens a game that the address names, without losing another that is in progress. */
import { html, icon } from "../shell/dom.js";
import { savedGame } from "../store/saves.js";
import { confirmLoss } from "./sheets.js";
import { text } from "./text.js";

/**
 * @template Params
 * @typedef {object} Link
 * @property {() => Params} wanted what the address names now
 * @property {(params: Params) => string} address
 * @property {(code: string) => Excuse | undefined} excuse for a refusal that is the link's fault
 */

/** @typedef {{ reason: string, exits: Element[] }} Excuse */

/**
 * @template Params
 * @param {import("../engine/session.js").Session<Params, any, any, any>} session
 * @param {Link<Params>} link
 */
export async function followLink(session, { wanted, address }) {
  const params = wanted();
  const saved = savedGame(session.slot);
  if (saved?.underway) {
    // Nobody is asked to give up a game for one that cannot be played.
    if (address(saved.figure.params) !== address(params)) await session.vet(params);
    await session.resume();
  }
  if (!session.playing) return session.start(params);
  if (address(session.params) === address(params)) return;
  const sheet = confirmLoss(text.askLinked, text.start, () => session.inTurn(() => session.start(params)));
  sheet.addEventListener("close", () => {
    session.inTurn(() => history.replaceState(null, "", address(session.params)));
  });
}

/** @param {Excuse} excuse stands in for the board and all around it */
export function deadEnd({ reason, exits }) {
  return html(
    "div",
    { class: "dead-end", role: "alert" },
    icon("warning"),
    html("h2", {}, text.unplayable),
    html("p", {}, reason),
    html("div", { class: "actions" }, ...exits),
  );
}
