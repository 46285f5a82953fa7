/** Each mode's save, wrapped with what the home page says about it. */
import { isDate } from "../daily/calendar.js";
import { onChangeElsewhere, read, setAside, write } from "./local.js";
import { isFigure } from "./records.js";

/**
 * What a game is played for, if not for itself.
 * @typedef {object} Occasion
 * @property {string} [date] of the daily puzzle that it is
 * @property {boolean} [late] whether that was begun after its day
 * @property {string} [race] the code of the link whose sender it races
 */

/** @typedef {Occasion & Wrapper} SavedGame */

/**
 * @typedef {object} Wrapper
 * @property {1} version of this wrapper; the engine versions and checks `save` itself
 * @property {boolean} underway whether a move has been made and the game goes on
 * @property {boolean} [ended]
 * @property {boolean} [moved] whether the player has made a move of their own; if left out, as `underway`
 * @property {string} [model] in the daily puzzle and the race, the `id` of the mode that holds the deal
 * @property {number} [savedAt] by `Date.now()`
 * @property {boolean} [hinted] whether a hint is showing
 * @property {number} [opening] counts the times that a window has opened this slot; the latest one plays
 * @property {import("./records.js").Figure} figure
 * @property {import("../types/Save").Save} save
 */

/** @param {string} slot */
const nameOf = (slot) => `save.${slot}`;

/**
 * @param {any} document
 * @returns {document is SavedGame}
 */
export const isSavedGame = (document) =>
  document?.version === 1 &&
  isFigure(document.figure) &&
  document.save instanceof Object &&
  (document.date === undefined || isDate(document.date)) &&
  ["undefined", "string"].includes(typeof document.race);

/**
 * @param {import("../types/Save").Save} save
 * @param {import("../types/Reply").Reply<unknown, unknown>} reply the latest
 * @param {unknown} params
 * @param {Occasion} occasion
 * @returns {SavedGame}
 */
export function wrapSave(save, { status, record: { unit, value } }, params, { date, late, race }) {
  const underway = status === "playing" && save.log.length > 0;
  return {
    version: 1,
    underway,
    ended: status !== "playing",
    date,
    late,
    race,
    figure: { params, unit, value },
    save,
  };
}

/** @param {string} slot */
export const savedGame = (slot) => read(nameOf(slot), isSavedGame);

/** @param {string} slot has progress that a new game would lose, be it this tab's or another's */
export const isUnderway = (slot) => Boolean(savedGame(slot)?.underway);

/**
 * @param {string} slot
 * @param {SavedGame} saved
 */
export const saveGame = (slot, saved) => write(nameOf(slot), saved);

/** @param {string} slot whose save the engine has refused */
export const setSaveAside = (slot) => setAside(nameOf(slot));

/**
 * @param {string} slot
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export const onSavedElsewhere = (slot, listener, signal) => onChangeElsewhere(nameOf(slot), listener, signal);
