/** The game at `#/lights?puzzle=ID`: any board and rules, saved apart from Classic. */
import { html } from "../shell/dom.js";
import { bilingual } from "../shell/language.js";
import { currentRoute } from "../shell/router.js";
import { puzzleRules } from "./pictures.js";
import { puzzleText } from "./puzzle-text.js";

/** @import { LightsAction } from "../types/LightsAction" */
/** @import { LightsEvent } from "../types/LightsEvent" */
/** @import { LightsParams } from "../types/LightsParams" */
/** @import { LightsView } from "../types/LightsView" */
/** @typedef {import("../game/game.js").Mode<LightsParams, LightsAction, LightsView, LightsEvent>} LightsMode */

const linkedId = () => currentRoute().query.get("puzzle") ?? undefined;

/** @type {(page: string, id: string | undefined) => string} */
const addressOf = (page, id = "") => `#/${page}?puzzle=${encodeURIComponent(id)}`;

/**
 * @param {LightsMode} classic
 * @returns {LightsMode}
 */
export function linkedPuzzle(classic) {
  return {
    ...classic,
    id: "puzzle",
    symbol: "link",
    unlisted: true,
    matchesDeal: (view) => Boolean(view.puzzle && !view.challenge),
    link: {
      claims: (query) => query.has("puzzle"),
      wanted: () => ({ puzzle: linkedId() }),
      address: ({ puzzle }) => addressOf("lights", puzzle),
      explainRefusal,
    },
    text: bilingual(
      { name: "Your puzzle", tagline: "Any board, from a link", ending: "Solved!" },
      { name: "自选题", tagline: "链接里的任意棋盘", ending: "解开了！" },
    ),
    rules: (view) => puzzleRules(view?.puzzle),
    paramsOf: ({ puzzle }) => ({ puzzle: puzzle?.id }),
    describe: () => "",
    describeDeal: ({ width, height, puzzle }) =>
      puzzle?.shape ? puzzleText.lamps(puzzle.lamps) : `${width} × ${height}`,
  };
}

/** @param {string} code */
function explainRefusal(code) {
  const reason = puzzleText.refusals[code];
  if (!reason) return undefined;
  const classic = html("a", { class: "button", href: "#/lights" }, puzzleText.playClassic);
  const solver = html(
    "a",
    { class: "button primary", href: addressOf("solver", linkedId()) },
    puzzleText.toSolver,
  );
  return { reason, exits: code === "bad_puzzle" ? [classic] : [classic, solver] };
}
