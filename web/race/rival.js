/** The player to beat in a race: who they are, what they reached, and who has won. */
import { ask } from "../engine/requests.js";
import { clockTime, formatWithUnit } from "../game/figures.js";
import { outscores } from "../store/records.js";
import { asShown } from "../store/results.js";
import { text } from "./text.js";

/** @import { Rival } from "../types/Rival" */
/** @typedef {Pick<Rival, "record" | "status" | "played_ms" | "helped">} Finish a rival's, or the player's last reply */

/** The link that was replayed last. @type {{ game: string, code: string, rival: Rival } | undefined} */
let latest;

/**
 * @param {string} game
 * @param {string} code of a race link
 * @param {AbortSignal} signal
 * @param {() => void} onDisconnected
 * @returns {Promise<Rival>}
 * @throws {import("../engine/requests.js").Refusal}
 */
export async function loadRival(game, code, signal, onDisconnected) {
  if (latest?.game !== game || latest.code !== code)
    latest = { game, code, rival: await ask({ [game]: { rival: { code } } }, signal, onDisconnected) };
  return latest.rival;
}

/** @param {Rival} rival */
export const nameOf = ({ sender }) => ("bot" in sender ? text.bots[sender.bot] : sender.name || text.friend);

/** @param {Finish} finish between equal numbers of presses or moves, the time decides */
export const timeBreaksTies = ({ status, record }) => status === "won" && record.unit !== "milliseconds";

/** @param {Finish} finish as in "0:47", or "7 presses in 0:12" */
export function spokenResult(finish) {
  const figure = formatWithUnit(finish.record);
  return timeBreaksTies(finish) ? text.within(figure, clockTime(finish.played_ms)) : figure;
}

/** @param {Rival} rival as in "Beat 0:47" */
export const resultToBeat = (rival) =>
  rival.record.has_result ? text.beat(spokenResult(rival)) : text.winIt;

/** @type {(one: Finish, other: Finish) => boolean} a result beats none, and one without help beats any with it */
export function beats(one, other) {
  if (!one.record.has_result || !other.record.has_result) return one.record.has_result;
  if (one.helped !== other.helped) return other.helped;
  const [figure, otherFigure] = [asShown(one.record), asShown(other.record)];
  if (figure.value !== otherFigure.value) return outscores(figure, otherFigure);
  return timeBreaksTies(one) && Math.floor(one.played_ms / 1000) < Math.floor(other.played_ms / 1000);
}
