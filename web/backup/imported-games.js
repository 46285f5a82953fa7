/** Has the engine validate each imported game, and decides whether it replaces the game that is saved here. */
import { askOnce, Refusal } from "../engine/requests.js";
import { games } from "../games.js";
import { modeForDeal, withBaseMode } from "../modes/registry.js";
import { savedGame, wrapSave } from "../store/saves.js";
import { BadFile } from "./format.js";

/** @import { RegisteredMode } from "../modes/registry.js" */
/** @import { SavedGame } from "../store/saves.js" */
/** @import { Save } from "../types/Save" */
/** @typedef {{ mode: RegisteredMode, saved: SavedGame, view: unknown, helped: boolean }} ImportedGame */

/**
 * @param {Save} save
 * @param {Partial<SavedGame> & { slot?: string }} place the slot and the details that it was saved with, if they are
 *   known
 * @returns {Promise<ImportedGame | undefined>} undefined if it cannot be played
 * @throws {BadFile | Refusal} if it is too new, or the engine is unreachable
 */
export async function validateGame(save, { slot, date, late, race, moved, savedAt } = {}) {
  const game = games.find(({ name }) => name === save?.game);
  if (!game) return undefined;
  try {
    const reply = await askOnce({ [game.name]: { resume: { save } } });
    const { view, helped } = reply;
    const baseMode = modeForDeal(game, view);
    if (!baseMode) return undefined;
    const derivedMode = game.modes.find(
      (mode) => mode.slot === slot && (mode.daily ? date : mode.race && race),
    );
    const mode = derivedMode ? withBaseMode(derivedMode, baseMode.id) : baseMode;
    const saved = wrapSave(reply.save, reply, mode.paramsOf(view), derivedMode ? { date, late, race } : {});
    return { mode, view, helped, saved: { ...saved, model: mode.baseMode?.id, moved, savedAt } };
  } catch (error) {
    if (!(error instanceof Refusal) || error.isServerFault) throw error;
    if (error.code === "newer_save") throw new BadFile("newer");
    return undefined;
  }
}

/**
 * Whether `later` is the same game as `earlier`, played as far or further.
 * @type {(later: Save, earlier: Save) => boolean}
 */
function continues(later, earlier) {
  const start = later.log?.slice(0, earlier.log?.length);
  return later.setup === earlier.setup && JSON.stringify(start) === JSON.stringify(earlier.log);
}

/**
 * Whether to take an imported game, leave it, or ask the player, so that no progress is lost on either side.
 * @param {ImportedGame} imported
 * @returns {"take" | "leave" | "ask"}
 */
export function mergeDecision({ mode, saved }) {
  const stored = savedGame(mode.slot);
  if (!stored) return "take";
  if (!saved.underway) return "leave";
  if (!stored.underway) return "take";
  if (continues(stored.save, saved.save)) return "leave";
  return continues(saved.save, stored.save) ? "take" : "ask";
}
