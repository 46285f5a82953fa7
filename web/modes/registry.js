/** Gives each mode of a game its address and its slot in the store, and adds the daily puzzle and the race. */

import { text as dailyText } from "../daily/text.js";
import { text as raceText } from "../race/text.js";
import { isUnderway, saveSummary } from "../store/saves.js";
import { text } from "./text.js";

/** @import { AnyMode, Game } from "../game/game.js" */
/** @import { Occasion } from "../store/saves.js" */

/**
 * @typedef {object} ModeLocation
 * @property {RegisteredGame} game
 * @property {string} address
 * @property {string} slot
 * @property {boolean} [daily]
 * @property {boolean} [race]
 * @property {RegisteredMode} [baseMode] the daily puzzle and the race have the rules and looks of the mode that holds their deal
 */

/** @typedef {AnyMode & ModeLocation} RegisteredMode */
/** @typedef {Omit<Game, "modes"> & { modes: RegisteredMode[] }} RegisteredGame */

/** The modes that play the deals of other modes. */
const DERIVED_MODES = {
  daily: { symbol: "calendar", words: dailyText },
  race: { symbol: "flag", words: raceText },
};

/** @param {Game} definition */
export function registerModes(definition) {
  /** @type {RegisteredGame} */
  const game = { ...definition, modes: [] };
  const own = definition.modes.map((mode, index) => ({ ...mode, ...locate(game, index > 0 ? mode.id : "") }));
  game.modes = [...own, deriveMode("daily", own[0]), deriveMode("race", own[0])];
  return game;
}

/** @type {(game: RegisteredGame, id: string) => ModeLocation} the first mode's `id` is left out */
function locate(game, id) {
  const path = id ? [game.name, id] : [game.name];
  return { game, address: `#/${path.join("/")}`, slot: path.join("-") };
}

/** @type {(id: keyof typeof DERIVED_MODES, baseMode: RegisteredMode) => RegisteredMode} */
function deriveMode(id, baseMode) {
  const { symbol, words } = DERIVED_MODES[id];
  return {
    ...baseMode,
    ...baseMode.derivedOverrides,
    ...locate(baseMode.game, id),
    id,
    [id]: true,
    baseMode,
    symbol,
    defaultParams: undefined,
    levels: undefined,
    link: undefined,
    unlisted: false,
    text: {
      get name() {
        return words.name;
      },
      get tagline() {
        return words.tagline;
      },
      get ending() {
        return baseMode.text.ending;
      },
    },
  };
}

/**
 * The daily puzzle or the race with the given baseMode, or by default that of its saved game. Any other mode stays itself.
 * @param {RegisteredMode} mode
 */
export function withBaseMode(mode, id = saveSummary(mode.slot)?.model) {
  const baseMode = mode.baseMode && mode.game.modes.find((other) => other.id === id && !other.baseMode);
  return baseMode ? deriveMode(mode.daily ? "daily" : "race", baseMode) : mode;
}

/** @param {RegisteredGame} game an unlisted mode is listed too while it has a game in progress */
export const listedModes = (game) => game.modes.filter(({ unlisted, slot }) => !unlisted || isUnderway(slot));

/**
 * The mode to play a deal in that comes from outside.
 * @param {RegisteredGame} game
 * @param {unknown} view
 */
export const modeForDeal = (game, view) =>
  game.modes.find((mode) => !mode.baseMode && mode.matchesDeal(view));

/** @type {(mode: RegisteredMode, params: any, occasion?: Occasion) => string} where a reload finds the game again */
export function addressOf(mode, params, { date, late, race } = {}) {
  if (race) return raceAddress(mode.game.name, race);
  if (late) return `${mode.address}?date=${date}`;
  if (mode.levels) return `${mode.address}?level=${encodeURIComponent(params.level)}`;
  return mode.link?.address(params) ?? mode.address;
}

/** @type {(game: string, code: string) => string} */
export const raceAddress = (game, code) => `#/${game}/race?c=${encodeURIComponent(code)}`;

/** @param {{ tagline: string, classicTagline?: string, ending: string }} words the game's own */
export const classicMode = (words) => ({
  id: "classic",
  symbol: "grid",
  text: {
    get name() {
      return text.classic;
    },
    get tagline() {
      return words.classicTagline ?? words.tagline;
    },
    get ending() {
      return words.ending;
    },
  },
});
