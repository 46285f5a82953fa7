/** A game as a page of the app: the address picks one of its modes, or a mode's map. */
import { openMap } from "../levels/map.js";
import { linkedDeal } from "../modes/deal-address.js";
import { placeModes } from "../modes/placed.js";
import { here } from "../shell/router.js";
import { openScreen } from "./screen.js";

/** @import { Game } from "./game.js" */
/** @import { PlacedGame } from "../modes/placed.js" */

/**
 * @param {Game} definition
 * @returns {PlacedGame & import("../shell/router.js").Page}
 */
export function gamePage(definition) {
  const game = placeModes(definition);

  /** @type {import("../shell/router.js").Page["open"]} */
  function open(root, left) {
    const { part, query } = here();
    const named = game.modes.find(({ id, link }) => (part ? id === part : link?.claims(query)));
    const mode = named ?? game.modes[0];
    const wantsMap = mode.levels && !query.has("level") && !linkedDeal(query);
    (wantsMap ? openMap : openScreen)(mode, root, left);
  }

  return { ...game, title: () => game.text.title, open };
}
