/**
 * Registers a game's modes: gives each its URL and its slot (the name that it is saved under), and adds the daily
 * puzzle and the race.
 */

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
 * @property {RegisteredMode} [baseMode] in the daily puzzle and the race, the mode whose rules and screen their deal
 *   uses
 */

/** @typedef {AnyMode & ModeLocation} RegisteredMode */
/** @typedef {Omit<Game, "modes"> & { modes: RegisteredMode[] }} RegisteredGame */

/** The modes that have no rules of their own, and play a deal of another mode. */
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

/**
 * A mode's URL and slot. The first mode passes an empty `id`.
 * @type {(game: RegisteredGame, id: string) => ModeLocation}
 */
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
 * The daily puzzle or the race, based on the mode with this `id`: by default that of its saved game. Any other mode is
 * returned as it is.
 * @param {RegisteredMode} mode
 */
export function withBaseMode(mode, id = saveSummary(mode.slot)?.model) {
  const baseMode = mode.baseMode && mode.game.modes.find((other) => other.id === id && !other.baseMode);
  return baseMode ? deriveMode(mode.daily ? "daily" : "race", baseMode) : mode;
}

/**
 * The modes to list. An unlisted mode is included while it has a game in progress.
 * @param {RegisteredGame} game
 */
export const listedModes = (game) => game.modes.filter(({ unlisted, slot }) => !unlisted || isUnderway(slot));

/**
 * The mode that a deal from a link or a file belongs to.
 * @param {RegisteredGame} game
 * @param {unknown} view
 */
export const modeForDeal = (game, view) =>
  game.modes.find((mode) => !mode.baseMode && mode.matchesDeal(view));

/**
 * The URL at which a reload finds the current game again.
 * @type {(mode: RegisteredMode, params: any, occasion?: Occasion) => string}
 */
export function addressOf(mode, params, { date, late, race } = {}) {
  if (race) return raceAddress(mode.game.name, race);
  if (late) return `${mode.address}?date=${date}`;
  if (mode.levels) return `${mode.address}?level=${encodeURIComponent(params.level)}`;
  return mode.link?.address(params) ?? mode.address;
}

/** @type {(game: string, code: string) => string} */
export const raceAddress = (game, code) => `#/${game}/race?c=${encodeURIComponent(code)}`;

/**
 * The fields that every game's first mode, Classic, has in common. `words` is the game's own text.
 * @param {{ tagline: string, classicTagline?: string, ending: string }} words
 */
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
