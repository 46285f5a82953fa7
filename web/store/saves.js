/** Each game's save, wrapped with what the home page says about it. */
import { onChangeElsewhere, read, setAside, write } from "./local.js";
import { isFigure } from "./records.js";

/**
 * @typedef {object} SavedGame
 * @property {1} version of this wrapper; the engine versions and checks `save` itself
 * @property {boolean} underway whether a move has been made and the game goes on
 * @property {string} [date] of the daily puzzle that it is
 * @property {import("./records.js").Figure} figure
 * @property {import("../types/Save").Save} save
 */

/** @param {string} game */
const nameOf = (game) => `save.${game}`;

/**
 * @param {any} document
 * @returns {document is SavedGame}
 */
const isSavedGame = (document) => document?.version === 1 && isFigure(document.figure) && "save" in document;

/** @param {string} game */
export const savedGame = (game) => read(nameOf(game), isSavedGame);

/**
 * @param {string} game
 * @param {Omit<SavedGame, "version">} saved
 */
export const saveGame = (game, saved) => write(nameOf(game), { version: 1, ...saved });

/** @param {string} game whose save the engine has refused */
export const setSaveAside = (game) => setAside(nameOf(game));

/**
 * @param {string} game
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export const onSavedElsewhere = (game, listener, signal) => onChangeElsewhere(nameOf(game), listener, signal);
