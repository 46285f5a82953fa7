/** How far a player has come through a game's levels, and which to play next. */
import { ask } from "../engine/requests.js";
import { starsOf } from "../store/stars.js";
import { loadPacks, packsOf } from "./packs.js";

/** @import { Listing } from "../types/Listing" */
/** @typedef {Listing & { number: number, stars: number, open: boolean }} MapLevel a level on the map */

/**
 * @param {string} game
 * @param {AbortSignal} signal
 * @param {() => void} onDisconnected
 * @returns {Promise<MapLevel[][]>} by pack
 */
export async function loadMapLevels(game, signal, onDisconnected) {
  await loadPacks(game, signal, onDisconnected);
  const stars = starsOf(game);
  const open = new Set(
    await ask({ [game]: { open_levels: { won: [...stars.keys()] } } }, signal, onDisconnected),
  );
  let number = 0;
  return packsOf(game).map(({ levels }) =>
    levels.map((level) => ({
      ...level,
      number: ++number,
      stars: stars.get(level.id) ?? 0,
      open: open.has(level.id),
    })),
  );
}

/**
 * The level in progress, or else the first unwon one from where the player last was.
 * @param {MapLevel[]} mapLevels
 * @param {import("../store/saves.js").SaveSummary | undefined} saved
 */
export function nextMapLevel(mapLevels, saved) {
  const last = mapLevels.findIndex(({ id }) => id === saved?.figure.params.level);
  if (saved?.underway && last >= 0) return mapLevels[last];
  return [...mapLevels.slice(Math.max(last, 0)), ...mapLevels].find(({ open, stars }) => open && stars === 0);
}
