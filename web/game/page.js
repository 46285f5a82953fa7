/** A game as a page of the app: the address picks one of its modes, a mode's map, or a part of the race. */
import { openMap } from "../levels/map.js";
import { linkedDeal } from "../modes/deal-address.js";
import { registerModes, withBaseMode } from "../modes/registry.js";
import { openBotChoice } from "../race/bot-choice.js";
import { openWatch } from "../race/watch.js";
import { currentRoute } from "../shell/router.js";
import { openScreen } from "./screen.js";

/** @import { Game } from "./game.js" */
/** @import { RegisteredGame, RegisteredMode } from "../modes/registry.js" */

/**
 * @param {Game} definition
 * @returns {RegisteredGame & import("../shell/router.js").Page}
 */
export function gamePage(definition) {
  const game = registerModes(definition);

  /** @type {import("../shell/router.js").Page["open"]} */
  function open(root, signal) {
    const { part, query } = currentRoute();
    const named = game.modes.find(({ id, link }) => (part ? id === part : link?.claims(query)));
    const mode = withBaseMode(named ?? game.modes[0]);
    screenFor(mode, query)(mode, root, signal);
  }

  return { ...game, title: () => game.text.title, open };
}

/** @type {(mode: RegisteredMode, query: URLSearchParams) => typeof openScreen} */
function screenFor(mode, query) {
  if (mode.race && !query.has("c")) return openBotChoice;
  if (mode.race && query.has("watch")) return openWatch;
  const namesLevel = query.has("level") || query.has("next") || linkedDeal(query);
  return mode.levels && !namesLevel ? openMap : openScreen;
}
