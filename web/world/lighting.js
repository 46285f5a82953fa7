/**
 * Works out what is lit in a pack's picture on the level map: one lamp for each star, the landmark at half of the
 * stars, and fireworks at all of them.
 */
import { MAX_STARS } from "../levels/stars.js";
import { text } from "./text.js";

/**
 * @typedef {object} Lighting
 * @property {string} game
 * @property {string} pack the ID of its first level, since a pack has none of its own
 * @property {string} landmark its name, as in "the windmill"
 * @property {number} stars won in the pack
 * @property {number} all the stars that the pack has
 * @property {boolean} isLandmarkLit
 * @property {boolean} hasFireworks
 */

/** @param {number} all */
const starsForLandmark = (all) => Math.ceil(all / 2);

/**
 * The lighting of the pack that has these levels.
 * @type {(game: string, levels: { id: string }[], stars: number) => Lighting}
 */
export function lightingOf(game, levels, stars) {
  const [pack, all] = [levels[0].id, levels.length * MAX_STARS];
  const landmark = text.landmarks[game]?.[pack] ?? text.anyLandmark;
  const isLandmarkLit = stars >= starsForLandmark(all);
  return { game, pack, landmark, stars, all, isLandmarkLit, hasFireworks: stars === all };
}

/**
 * A sentence that says what the next stars will light.
 * @param {Lighting} lighting
 */
export function nextToLight({ landmark, stars, all, isLandmarkLit, hasFireworks }) {
  if (hasFireworks) return text.complete;
  if (isLandmarkLit) return text.toFireworks(all - stars);
  return text.toLandmark(starsForLandmark(all) - stars, landmark);
}
