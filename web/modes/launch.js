/** Starts a game from outside its screen. */
import { freshSeed } from "../engine/session.js";
import { askOnce } from "../engine/transport.js";
import { dealAddress } from "./deal-address.js";

/**
 * Deals a game and goes to it. The player is asked first if that would end one in progress.
 * @param {string} game its name
 * @param {string} mode its id
 * @param {object} params
 * @throws {import("../engine/transport.js").Refusal} with the engine's reason, or the code "away"
 */
export async function playParams(game, mode, params) {
  const { save } = await askOnce({ [game]: { start: { params, seed: freshSeed() } } });
  location.assign(dealAddress(`#/${game}/${mode}`, save.setup));
}
