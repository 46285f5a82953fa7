/** What the player has done in a mode, in a few words. */
import { today } from "../daily/calendar.js";
import { streak } from "../daily/standing.js";
import { text as dailyText } from "../daily/text.js";
import { dotted, fullFigure } from "../game/figures.js";
import { text as levelsText } from "../levels/text.js";
import { dailiesOf } from "../store/dailies.js";
import { savedGame } from "../store/saves.js";
import { starsOf } from "../store/stars.js";

/** @import { PlacedMode } from "./placed.js" */

/** @type {(mode: PlacedMode, params: unknown) => string} for stored parameters, which may be of any shape */
export function variantOf(mode, params) {
  try {
    return mode.levels ? "" : mode.describe(params);
  } catch {
    return "";
  }
}

/** @param {import("../store/records.js").Score & { helped: boolean }} result */
export const dailyResult = (result) => dotted(fullFigure(result), result.helped && dailyText.helped);

/**
 * @param {PlacedMode} mode
 * @returns {{ underway: boolean, done: boolean, stars: number, words: string }}
 */
export function standingIn(mode) {
  const { name } = mode.game;
  const saved = savedGame(mode.slot);
  const underway = Boolean(saved?.underway);
  const result = mode.daily && dailiesOf(name).get(today());
  const stars = mode.levels ? [...starsOf(name).values()].reduce((sum, earned) => sum + earned, 0) : 0;

  function words() {
    if (mode.levels) return stars > 0 ? levelsText.starsWon(stars) : mode.text.tagline;
    if (saved?.underway) return dotted(variantOf(mode, saved.figure.params), fullFigure(saved.figure));
    const days = mode.daily ? streak(name) : 0;
    if (days === 0) return mode.text.tagline;
    return dotted(result ? dailyResult(result) : dailyText.toDo, dailyText.streak(days));
  }

  return { underway, done: Boolean(result), stars, words: words() };
}
