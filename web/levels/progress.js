/** How far a player has come through a game's levels, and which to play next. */
import { ask } from "../engine/requests.js";
import { starsOf } from "../store/stars.js";
import { loadPacks, packsOf } from "./packs.js";

/** @import { Listing } from "../types/Listing" */
/** @typedef {Listing & { number: number, stars: number, open: boolean }} Stop a level on the map */

/**
 * @param {string} game
 * @param {AbortSignal} signal
 * @param {() => void} onOutOfReach
 * @returns {Promise<Stop[][]>} by pack
 */
export async function loadStops(game, signal, onOutOfReach) {
  await loadPacks(game, signal, onOutOfReach);
  const stars = starsOf(game);
  const open = new Set(
    await ask({ [game]: { open_levels: { won: [...stars.keys()] } } }, signal, onOutOfReach),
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
 * @param {Stop[]} stops
 * @param {import("../store/saves.js").SaveSummary | undefined} saved
 */
export function nextStop(stops, saved) {
  const last = stops.findIndex(({ id }) => id === saved?.figure.params.level);
  if (saved?.underway && last >= 0) return stops[last];
  return [...stops.slice(Math.max(last, 0)), ...stops].find(({ open, stars }) => open && stars === 0);
}
