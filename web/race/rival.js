/** The opponent in a race: loads their recorded game, describes their result, and decides who has won. */
import { ask } from "../engine/requests.js";
import { clockTime, formatWithUnit } from "../game/figures.js";
import { outscores } from "../store/records.js";
import { asShown } from "../store/results.js";
import { text } from "./text.js";

/** @import { Rival } from "../types/Rival" */
/**
 * @typedef {Pick<Rival, "record" | "status" | "played_ms" | "helped">} Finish how a game ended: a rival's, or the
 *   player's last reply
 */

/**
 * The rival that was loaded last, as a cache.
 * @type {{ game: string, code: string, rival: Rival } | undefined}
 */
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

/**
 * Whether time breaks a tie, as it does between equal numbers of presses or moves.
 * @param {Finish} finish
 */
export const timeBreaksTies = ({ status, record }) => status === "won" && record.unit !== "milliseconds";

/**
 * Describes a result, as in "0:47" or "7 presses in 0:12".
 * @param {Finish} finish
 */
export function spokenResult(finish) {
  const figure = formatWithUnit(finish.record);
  return timeBreaksTies(finish) ? text.within(figure, clockTime(finish.played_ms)) : figure;
}

/**
 * The challenge that a rival sets, as in "Beat 0:47".
 * @param {Rival} rival
 */
export const resultToBeat = (rival) =>
  rival.record.has_result ? text.beat(spokenResult(rival)) : text.winIt;

/**
 * Whether `one` wins against `other`. Any result beats none, and a result without help beats any with help.
 * @type {(one: Finish, other: Finish) => boolean}
 */
export function beats(one, other) {
  if (!one.record.has_result || !other.record.has_result) return one.record.has_result;
  if (one.helped !== other.helped) return other.helped;
  const [figure, otherFigure] = [asShown(one.record), asShown(other.record)];
  if (figure.value !== otherFigure.value) return outscores(figure, otherFigure);
  return timeBreaksTies(one) && Math.floor(one.played_ms / 1000) < Math.floor(other.played_ms / 1000);
}
