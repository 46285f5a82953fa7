/**
 * Stores one game for each mode, in a "slot" named after the mode: the engine's save, and what the home page shows of it.
 *
 * A short game is one document, `save.SLOT`, of version 1. In a long game that document, the "head", has version 2 and
 * holds only the newest entries of the log. The older ones are in chunks; see log-chunks.js.
 */
import { isDate } from "../daily/calendar.js";
import {
  isProtected,
  onChangeElsewhere,
  read,
  remove,
  setAside,
  storedText,
  tryToWrite,
  write,
} from "./local.js";
import {
  appendChunks,
  chunkTexts,
  hasChunk,
  matchChunks,
  readChunks,
  removeChunks,
  removeChunksExcept,
} from "./log-chunks.js";
import { isFigure } from "./records.js";

/**
 * What makes a game a daily puzzle or a race. An ordinary game has none of these fields.
 * @typedef {object} Occasion
 * @property {string} [date] the daily puzzle's date
 * @property {boolean} [late] whether the daily puzzle was begun after its day
 * @property {string} [race] the code of the race's link
 */

/** @typedef {Occasion & Wrapper} SavedGame */
/** @typedef {Omit<SavedGame, "version"> & { version: 1 | 2, lastChunk?: string }} Head */
/** @typedef {Omit<SavedGame, "version" | "save"> & { save: Omit<SavedGame["save"], "log"> }} SaveSummary */

/**
 * @typedef {object} Wrapper
 * @property {1} version the version of this wrapper; the engine versions and checks `save` itself
 * @property {boolean} underway whether a move has been made and the game goes on
 * @property {boolean} [ended]
 * @property {boolean} [moved] whether the player has made a move of their own; if left out, as `underway`
 * @property {string} [model] in the daily puzzle and the race, the `id` of the mode that the deal belongs to
 * @property {number} [savedAt] by `Date.now()`
 * @property {boolean} [hinted] whether a hint is showing
 * @property {number} [opening] counts the times that a tab has opened this slot; the tab that opened it last plays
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
 * Wraps the engine's save for storing, with details from the latest reply.
 * @param {import("../types/Save").Save} save
 * @param {import("../types/Reply").Reply<unknown, unknown>} reply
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

/**
 * @param {any} document
 * @returns {document is Head}
 */
const isHead = (document) =>
  document?.version === 2
    ? isSavedGame({ ...document, version: 1 }) &&
      typeof document.lastChunk === "string" &&
      Array.isArray(document.save.log)
    : isSavedGame(document);

/** @param {string} slot */
const readHead = (slot) => read(nameOf(slot), isHead, () => setDamagedSaveAside(slot));

/**
 * The slot's game without its log, which is quick to read however long the game is.
 * @type {(slot: string) => SaveSummary | undefined}
 */
export const saveSummary = readHead;

/**
 * The slot's game with its whole log.
 * @type {(slot: string) => SavedGame | undefined}
 */
export function savedGame(slot) {
  const head = readHead(slot);
  if (!head) return undefined;
  const { lastChunk, ...saved } = head;
  if (lastChunk === undefined) return { ...saved, version: 1 };
  const chunks = readChunks(slot, lastChunk);
  if (!chunks) return void setDamagedSaveAside(slot);
  const log = [...chunks.flatMap(({ entries }) => entries), ...saved.save.log];
  return { ...saved, version: 1, save: { ...saved.save, log } };
}

/**
 * Whether the slot has progress that a new game would lose, made in this tab or in another.
 * @param {string} slot
 */
export const isUnderway = (slot) => Boolean(saveSummary(slot)?.underway);

/**
 * For each log that this tab has saved, the part that is in chunks. A log only grows, so that part stays valid.
 * @type {WeakMap<object, import("./log-chunks.js").ChunkedPart>}
 */
const chunkedParts = new WeakMap();

/**
 * Stores a game. Saving the same game again after a move writes only the head, and at times one new chunk.
 *
 * Chunks are written before the head that refers to them, and removed after it, so the store holds a whole game
 * wherever the browser is killed. A chunk that this leaves unused is removed when the slot is next opened.
 * @param {string} slot
 * @param {SavedGame} saved
 */
export function saveGame(slot, saved) {
  const storedLastChunk = readHead(slot)?.lastChunk;
  if (isProtected(nameOf(slot))) return write(nameOf(slot), saved);
  const part = chunkedParts.get(saved.save.log);
  // Since the last move, another tab may have saved a game here, or the store may have been cleared.
  const isIntact =
    part?.lastChunk === storedLastChunk && (!storedLastChunk || hasChunk(slot, storedLastChunk));
  if (part && isIntact) write(nameOf(slot), headAfterChunking(slot, saved, part));
  else replaceStoredGame(slot, saved, readChunks(slot, storedLastChunk) ?? []);
}

/**
 * Stores a game in place of the one that has `oldChunks`, and reuses those that both logs begin with.
 * @type {(slot: string, saved: SavedGame, oldChunks: import("./log-chunks.js").Chunk[]) => void}
 */
function replaceStoredGame(slot, saved, oldChunks) {
  removeChunksExcept(slot, oldChunks);
  const { reused, unused } = matchChunks(oldChunks, saved.save.log);
  const head = headAfterChunking(slot, saved, reused);
  // In a full store, the game that is being replaced has to go first, or nothing could ever free its space.
  if (unused.length > 0 && !tryToWrite(nameOf(slot), head)) remove(nameOf(slot));
  removeChunks(slot, unused);
  write(nameOf(slot), head);
}

/**
 * Stores any new chunks of the game's log after `part`, and returns the head that holds the rest.
 * @type {(slot: string, saved: SavedGame, part: import("./log-chunks.js").ChunkedPart) => Head}
 */
function headAfterChunking(slot, saved, part) {
  const { log } = saved.save;
  const { lastChunk, length } = appendChunks(slot, log, part);
  chunkedParts.set(log, { lastChunk, length });
  return lastChunk
    ? { ...saved, version: 2, lastChunk, save: { ...saved.save, log: log.slice(length) } }
    : saved;
}

/**
 * Sets aside a save that the engine has refused. A long one is kept as one document, which can be imported.
 * @param {string} slot
 */
export function setSaveAside(slot) {
  const saved = readHead(slot)?.lastChunk && savedGame(slot);
  setAsideWithChunks(slot, saved ? JSON.stringify(saved) : storedText(nameOf(slot)));
}

/**
 * Sets aside a save that cannot be read, as the text of its head and of each chunk, one on a line.
 * @param {string} slot
 */
const setDamagedSaveAside = (slot) =>
  setAsideWithChunks(slot, [storedText(nameOf(slot)), ...chunkTexts(slot)].join("\n"));

/** @type {(slot: string, text: string | null) => void} */
function setAsideWithChunks(slot, text) {
  setAside(nameOf(slot), text);
  if (!isProtected(nameOf(slot))) removeChunksExcept(slot, []);
}

/**
 * @param {string} slot
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export const onSavedElsewhere = (slot, listener, signal) => onChangeElsewhere(nameOf(slot), listener, signal);
