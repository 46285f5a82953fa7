/** Games that arrive in a file: the engine vouches for each before it may take a slot in the store. */
import { askOnce, Refusal } from "../engine/requests.js";
import { games } from "../games.js";
import { modeHolding, withModel } from "../modes/registry.js";
import { savedGame, wrapSave } from "../store/saves.js";
import { BadFile } from "./format.js";

/** @import { PlacedMode } from "../modes/registry.js" */
/** @import { SavedGame } from "../store/saves.js" */
/** @import { Save } from "../types/Save" */
/** @typedef {{ mode: PlacedMode, saved: SavedGame, view: unknown, helped: boolean }} Arrival */

/**
 * @param {Save} save
 * @param {Partial<SavedGame> & { slot?: string }} place where and how it was kept, if that is known
 * @returns {Promise<Arrival | undefined>} nothing, if it cannot be played
 * @throws {BadFile | Refusal} if it is too new, or the engine is away
 */
export async function vet(save, { slot, date, late, race, moved, savedAt } = {}) {
  const game = games.find(({ name }) => name === save?.game);
  if (!game) return undefined;
  try {
    const reply = await askOnce({ [game.name]: { resume: { save } } });
    const { view, helped } = reply;
    const holder = modeHolding(game, view);
    if (!holder) return undefined;
    const borrower = game.modes.find((mode) => mode.slot === slot && (mode.daily ? date : mode.race && race));
    const mode = borrower ? withModel(borrower, holder.id) : holder;
    const saved = wrapSave(reply.save, reply, mode.paramsOf(view), borrower ? { date, late, race } : {});
    return { mode, view, helped, saved: { ...saved, model: mode.model?.id, moved, savedAt } };
  } catch (error) {
    if (!(error instanceof Refusal) || error.isServerFault) throw error;
    if (error.code === "newer_save") throw new BadFile("newer");
    return undefined;
  }
}

/** @type {(later: Save, earlier: Save) => boolean} whether it is the same game, played as far or further */
function continues(later, earlier) {
  const start = later.log?.slice(0, earlier.log?.length);
  return later.setup === earlier.setup && JSON.stringify(start) === JSON.stringify(earlier.log);
}

/**
 * @param {Arrival} arrival
 * @returns {"take" | "leave" | "ask"} so that no progress is lost on either side
 */
export function verdictOn({ mode, saved }) {
  const here = savedGame(mode.slot);
  if (!here) return "take";
  if (!saved.underway) return "leave";
  if (!here.underway) return "take";
  if (continues(here.save, saved.save)) return "leave";
  return continues(saved.save, here.save) ? "take" : "ask";
}
