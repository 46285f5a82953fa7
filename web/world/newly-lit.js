/** Each star lights a lamp in its pack's picture on the level map. This part of the result dialog says what a win has lit. */
import { packsOf } from "../levels/packs.js";
import { html } from "../shell/dom.js";
import { starsOf } from "../store/stars.js";
import { lightingOf, nextToLight } from "./lighting.js";
import { drawScene, loadScene } from "./scenery.js";
import { text } from "./text.js";

/**
 * @param {string} game its name; its packs must be loaded already
 * @param {string} level its ID
 * @param {number} before the level's best stars before the win
 * @param {number} after the stars of the win
 * @returns {HTMLElement | undefined} undefined if the win has lit nothing
 */
export function newlyLit(game, level, before, after) {
  const levels = packsOf(game).find((pack) => pack.levels.some(({ id }) => id === level))?.levels;
  if (!levels || after <= before) return undefined;
  const stars = starsOf(game);
  const otherLevelsStars = levels.reduce((sum, { id }) => sum + (id === level ? 0 : (stars.get(id) ?? 0)), 0);
  const [was, now] = [before, after].map((earned) => lightingOf(game, levels, otherLevelsStars + earned));

  const element = html("div", { class: "newly-lit" });
  let message = text.litLamps(after - before);
  if (now.hasFireworks || now.isLandmarkLit !== was.isLandmarkLit) {
    message = now.hasFireworks ? text.startedFireworks(now.landmark) : text.litLandmark(now.landmark);
    const frame = element.appendChild(html("div", { class: "scenery moving", "aria-hidden": "true" }));
    loadScene(now).then((scene) => (scene ? drawScene(frame, scene, now) : frame.remove()));
  }
  element.append(html("p", {}, html("b", {}, message), " ", now.hasFireworks ? "" : nextToLight(now)));
  return element;
}
