/** Which levels are open to a player, and which to play next. */

import { starsOf } from "../store/stars.js";
import { loadPacks, packsOf } from "./packs.js";

/** @import { Listing } from "../types/Listing" */
/** @typedef {Listing & { number: number, stars: number, open: boolean }} Stop a level on the map */

/** Each win opens one more level of its pack. A stuck player may leave this many behind. */
const SKIPS = 2;

/**
 * @param {string} game
 * @param {AbortSignal} signal
 * @param {() => void} onOutOfReach
 * @returns {Promise<Stop[][]>} by pack
 */
export async function loadStops(game, signal, onOutOfReach) {
  await loadPacks(game, signal, onOutOfReach);
  const [packs, stars] = [packsOf(game), starsOf(game)];
  let number = 0;
  return packs.map(({ levels }) => {
    let [unwon, afterWin] = [0, true];
    return levels.map((level) => {
      const earned = stars.get(level.id) ?? 0;
      const open = earned > 0 || afterWin || unwon <= SKIPS;
      afterWin = earned > 0;
      if (!afterWin) unwon++;
      return { ...level, number: ++number, stars: earned, open };
    });
  });
}

/**
 * The level in progress, or else the first unwon one from where the player last was.
 * @param {Stop[]} stops
 * @param {import("../store/saves.js").SavedGame | undefined} saved
 */
export function nextStop(stops, saved) {
  const last = stops.findIndex(({ id }) => id === saved?.figure.params.level);
  if (saved?.underway && last >= 0) return stops[last];
  return [...stops.slice(Math.max(last, 0)), ...stops].find(({ open, stars }) => open && stars === 0);
}
