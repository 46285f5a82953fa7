/** Loads and caches each game's packs of levels. */
import { ask } from "../engine/requests.js";
import { text } from "./text.js";

/** @import { RegisteredMode } from "../modes/registry.js" */
/** @import { Pack } from "../types/Pack" */

/** @type {Map<string, Pack[]>} */
const known = new Map();

/**
 * @param {string} game
 * @param {AbortSignal} signal
 * @param {() => void} onDisconnected
 */
export async function loadPacks(game, signal = new AbortController().signal, onDisconnected = () => {}) {
  if (!known.has(game)) known.set(game, await ask({ [game]: { packs: {} } }, signal, onDisconnected));
}

/**
 * A game's packs. The list is empty until `loadPacks` has finished.
 * @param {string} game
 */
export const packsOf = (game) => known.get(game) ?? [];

/**
 * A game's levels, in the order of play.
 * @param {string} game
 */
export const levelsOf = (game) => packsOf(game).flatMap((pack) => pack.levels);

/**
 * A level's title by its number, as in "Level 7".
 * @type {(mode: RegisteredMode, number: number) => string}
 */
export const numberedLevel = (mode, number) => (mode.levels?.title ?? text.level)(number);

/** @type {(mode: RegisteredMode, id: string) => string} */
export function levelTitle(mode, id) {
  const index = levelsOf(mode.game.name).findIndex((level) => level.id === id);
  return index < 0 ? mode.text.name : numberedLevel(mode, index + 1);
}
