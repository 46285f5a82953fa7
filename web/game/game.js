/** What a game gives the app. A new game is a folder that exports `gamePage(game)`, listed in games.js. */

/** @import { Cause, Session } from "../engine/session.js" */
/** @import { Reply } from "../types/Reply" */

/**
 * @template Params, Action, View, Event
 * @typedef {object} Game
 * @property {string} name in the address, the protocol and the store
 * @property {string} [slot] in the store instead, for a mode that is saved apart
 * @property {import("./link.js").Link<Params>} [link] if the address names the deal, so that no other is offered
 * @property {{ title: string, tagline: string, ending: string, rules: string[] }} text
 * @property {boolean} timed whether time counts, so that the board hides whenever the clock stops
 * @property {boolean} undoes
 * @property {Params} defaultParams
 * @property {(view: View) => Params} paramsOf
 * @property {(params: Params) => string} describe as in "5 × 5"
 * @property {(view: View) => number} tickAfter milliseconds of play after which the engine is told the time
 * @property {() => Element} cover for the home page
 * @property {() => Element[]} rulePictures one for each of `text.rules`
 * @property {(current: Params) => Chooser<Params>} [chooser] of a new game's parameters
 * @property {(session: Session<Params, Action, View, Event>, left: AbortSignal) => Scene<View, Event>} scene
 */

/**
 * @template Params
 * @typedef {{ fields: Element[], chosen: () => Params }} Chooser
 */

/**
 * The parts of a game's screen that are its own.
 * @template View, Event
 * @typedef {object} Scene
 * @property {import("../board/board.js").Board} board
 * @property {Element[]} stats
 * @property {import("./tools.js").Tool[]} tools usable while the game is being played
 * @property {Element[]} extras placed by the game's own style sheet
 * @property {(view: View, cause: Cause) => unknown} deal shows a whole new position
 * @property {(reply: Reply<View, Event>, cause: Cause) => unknown} update shows the events, then the view
 */

export {};
