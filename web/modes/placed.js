/** Gives each mode of a game its address and its slot in the store, and adds the daily puzzle. */
import { text as dailyText } from "../daily/text.js";
import { isUnderway } from "../store/saves.js";

/** @import { AnyMode, Daily, Game } from "../game/game.js" */

/**
 * @typedef {object} Place
 * @property {PlacedGame} game
 * @property {string} address
 * @property {string} slot
 * @property {string} like the mode that has its looks: itself, but for the daily puzzle
 * @property {Daily["params"]} [daily]
 */

/** @typedef {AnyMode & Place} PlacedMode */
/** @typedef {Omit<Game, "modes"> & { modes: PlacedMode[] }} PlacedGame */

/** @param {Game} definition */
export function placeModes(definition) {
  /** @type {PlacedGame} */
  const game = { ...definition, modes: [] };
  game.modes = [...definition.modes, dailyMode(definition)].map((mode, index) => {
    const path = index === 0 ? [game.name] : [game.name, mode.id];
    return { like: mode.id, ...mode, game, address: `#/${path.join("/")}`, slot: path.join("-") };
  });
  return game;
}

/** @param {Game} game */
function dailyMode({ modes, daily }) {
  const model = modes.find(({ id }) => id === daily.like) ?? modes[0];
  return {
    ...model,
    id: "daily",
    like: model.id,
    symbol: "calendar",
    daily: daily.params,
    defaultParams: undefined,
    levels: undefined,
    link: undefined,
    unlisted: false,
    text: {
      get name() {
        return dailyText.name;
      },
      get tagline() {
        return dailyText.tagline;
      },
      get ending() {
        return model.text.ending;
      },
    },
  };
}

/** @param {PlacedGame} game an unlisted mode is listed too while it has a game in progress */
export const listedModes = (game) => game.modes.filter(({ unlisted, slot }) => !unlisted || isUnderway(slot));

/**
 * The mode to play a deal in that comes from outside.
 * @param {PlacedGame} game
 * @param {unknown} view
 */
export const modeHolding = (game, view) => game.modes.find((mode) => !mode.daily && mode.holds(view));
