/**
 * The types that a game implements to plug into the app. A new game is a folder that exports `gamePage(game)`, and is
 * listed in games.js. A "deal" is a game's starting position, and a "setup" is the text that identifies a deal.
 *
 * | address | opens | saved as |
 * | --- | --- | --- |
 * | `#/GAME` | the first mode | `GAME` |
 * | `#/GAME/MODE` | another mode, or its map if it has `levels` | `GAME-MODE` |
 * | `#/GAME/MODE?level=ID` | a level | `GAME-MODE` |
 * | `#/GAME/MODE?next` | the next level to play | `GAME-MODE` |
 * | `#/GAME/daily`, `#/GAME/daily?date=DATE` | today's puzzle, or an earlier day's | `GAME-daily` |
 * | `#/GAME/race`, `#/GAME/race?c=CODE` | the choice of a bot, or a race | `GAME-race` |
 * | `#/GAME/MODE?deal=SETUP` | one specific deal | as its mode |
 *
 * The screen is `<section class="game GAME" data-mode="MODE">`. In the daily puzzle and the race, MODE is the mode that
 * the deal belongs to.
 */

/** @import { Cause, Session } from "../engine/session.js" */
/** @import { Reply } from "../types/Reply" */

/**
 * @typedef {object} Game
 * @property {string} name used in URLs, requests and storage keys
 * @property {{ title: string, tagline: string }} text
 * @property {() => Element} cover for the home page
 * @property {AnyMode[]} modes Classic first; the home page has room for two more that are listed
 * @property {object} raceParams the parameters for dealing a race against a bot
 * @property {() => { address: string, words: string } | undefined} [nextLesson] where the home page's main button leads
 *   before it leads to the levels
 * @property {{ id: string, symbol: string, address: string, text: { name: string, tagline: string } }} [ownPage] an
 *   extra page such as a course, which the list of modes shows last; its `modeBar` has the same id
 */

/**
 * One way to play. Its words are read when they are shown, so give a `bilingual` table.
 * @template Params
 * @template {{ type: string }} Action
 * @template View, Event
 * @typedef {object} Mode
 * @property {string} id used in URLs and storage keys
 * @property {string} symbol an icon of art/icons.svg, such as "grid", "map", "infinity", "clock" or "leaf"
 * @property {{ name: string, tagline: string, ending: string }} text `name` is one short word
 * @property {(view: View) => boolean} matchesDeal whether a deal from a link or a file is of this mode
 * @property {boolean} timed whether the board hides when the clock stops
 * @property {(view: View) => boolean} [countsDown] whether the clock starts at once; otherwise it waits for the first
 *   move
 * @property {boolean | ((view: View) => boolean)} undoes
 * @property {Params} [defaultParams] without them the mode has no New button, and plays only deals that it is given
 * @property {(view: View) => Params} paramsOf the parameters of the current game, which for a level are `{ level: ID }`
 * @property {(params: Params) => string} describe as in "5 × 5", or ""; the app numbers levels itself
 * @property {(view: View) => string} [describeDeal] describes a deal whose parameters say too little, such as a linked
 *   puzzle
 * @property {(view: View) => number} tickAfter milliseconds of play after which the engine is told the time
 * @property {(view: View | undefined) => Rule[]} rules three of them, or more for a level with much in it; `captioned`
 *   of rules.js makes them
 * @property {(current: Params) => Chooser<Params>} [chooser] the form for a new game's parameters
 * @property {(reply: Reply<View, Event>, session: Session<Params, Action, View, Event>) => Ending | undefined} [ending]
 *   its own words for a win or a loss
 * @property {Levels} [levels] makes it the mode of the engine's `packs`, with a map and stars
 * @property {(view: View) => { address: string, label: string } | undefined} [backFrom] where the top bar leads back
 *   to, if not as usual
 * @property {boolean} [unlisted] listed only while it has a game in progress, and left out of the records
 * @property {import("./open-address.js").Link<Params>} [link] for a mode whose URL holds the deal's parameters
 * @property {Partial<Mode<Params, Action, View, Event>>} [derivedOverrides] what differs in the daily puzzle and the
 *   race
 * @property {(session: Session<Params, Action, View, Event>, signal: AbortSignal) => Scene<View, Event>} scene
 */

/** @typedef {Mode<any, any, any, any>} AnyMode */
/** @typedef {{ picture: Element, words: string }} Rule */

/**
 * @typedef {object} Ending
 * @property {string} [title] as in "Out of moves"
 * @property {string} [detail] as in "3 ice left"
 * @property {Element} [more] shown under the detail
 * @property {import("../shell/sheet.js").Answer} [answer] one more button, placed before the primary one
 */

/**
 * @typedef {object} Levels
 * @property {(number: number) => string} [title] instead of "Level 7"
 * @property {() => string} [next] instead of "Next level"
 * @property {() => MapEntry[]} [entries] the game's own buttons, under the map
 */

/** @typedef {{ symbol: string, label: string, use: () => unknown }} MapEntry */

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
 * @property {boolean} [withoutBest] leaves out the personal best, where the stats need its room
 * @property {import("./tools.js").Tool[]} tools usable while the game is being played, unless they work at any time
 * @property {Element[]} extras placed by the game's own style sheet
 * @property {() => number | undefined} [resultDelayMs] the delay between the end of the game and its result dialog, if
 *   not the default
 * @property {(rival: import("../types/Rival").Rival) => void} [setRival] called before the deal of a race
 * @property {(view: View, cause: Cause) => unknown} deal shows a whole new position
 * @property {(reply: Reply<View, Event>, cause: Cause) => unknown} update shows the events, then the view
 */

export {};
