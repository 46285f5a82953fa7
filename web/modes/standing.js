/** What the player has done in a mode, in a few words. */
import { spokenDate, today } from "../daily/calendar.js";
import { streak } from "../daily/standing.js";
import { text as dailyText } from "../daily/text.js";
import { dotted, fullFigure } from "../game/figures.js";
import { levelTitle } from "../levels/packs.js";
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

/**
 * Tells one game of a mode from another, as in "Level 7", "Daily · Dec 25" or "5 × 5". Levels need their packs loaded.
 * @type {(mode: PlacedMode, params: any, date?: string) => string}
 */
export function dealTitle(mode, params, date) {
  if (date) return dotted(mode.text.name, spokenDate(date));
  return mode.levels ? levelTitle(mode, params.level) : variantOf(mode, params);
}

/** @param {import("../store/records.js").Score & { helped: boolean }} result */
export const dailyResult = (result) => dotted(fullFigure(result), result.helped && dailyText.helped);

/**
 * @param {PlacedMode} mode
 * @returns {{ address: string, underway: boolean, done: boolean, stars: number, words: string }}
 */
export function standingIn(mode) {
  const { name } = mode.game;
  const saved = savedGame(mode.slot);
  const results = mode.daily && dailiesOf(name);
  // A daily puzzle that is played again stays done.
  const underway = Boolean(saved?.underway && !results?.has(saved.date ?? ""));
  const result = results?.get(today());
  const address = saved && mode.link ? mode.link.address(saved.figure.params) : mode.address;
  const stars = mode.levels ? [...starsOf(name).values()].reduce((sum, earned) => sum + earned, 0) : 0;

  function words() {
    if (mode.levels) return stars > 0 ? levelsText.starsWon(stars) : mode.text.tagline;
    if (saved && underway) return dotted(variantOf(mode, saved.figure.params), fullFigure(saved.figure));
    const days = mode.daily ? streak(name) : 0;
    if (days === 0) return mode.text.tagline;
    return dotted(result ? dailyResult(result) : dailyText.toDo, dailyText.streak(days));
  }

  return { address, underway, done: Boolean(result), stars, words: words() };
}
