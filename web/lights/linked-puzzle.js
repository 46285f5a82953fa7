/** The game at `#/lights?puzzle=ID`: any board and rules, saved apart from Classic. */
import { html } from "../shell/dom.js";
import { puzzleRules } from "./pictures.js";
import { puzzleText } from "./puzzle-text.js";
import { lightsScene } from "./scene.js";

/** @import { LightsAction } from "../types/LightsAction" */
/** @import { LightsEvent } from "../types/LightsEvent" */
/** @import { LightsParams } from "../types/LightsParams" */
/** @import { LightsView } from "../types/LightsView" */
/** @typedef {import("../game/game.js").Game<LightsParams, LightsAction, LightsView, LightsEvent>} LightsGame */

export const linkedId = () => new URLSearchParams(location.hash.split("?")[1]).get("puzzle") ?? undefined;

/** @type {(page: string, id: string | undefined) => string} */
const addressOf = (page, id = "") => `#/${page}?puzzle=${encodeURIComponent(id)}`;

/**
 * @param {LightsGame} classic
 * @returns {LightsGame} for one visit
 */
export function linkedPuzzle(classic) {
  /** @type {() => LightsView | undefined} */
  let shown = () => undefined;
  const rules = () => puzzleRules(shown()?.puzzle);
  return {
    ...classic,
    slot: "lights-puzzle",
    link: {
      wanted: () => ({ puzzle: linkedId() }),
      address: ({ puzzle }) => addressOf("lights", puzzle),
      excuse,
    },
    text: {
      title: classic.text.title,
      tagline: classic.text.tagline,
      ending: puzzleText.ending,
      get rules() {
        return rules().map(({ words }) => words);
      },
    },
    rulePictures: () => rules().map(({ picture }) => picture),
    paramsOf: ({ puzzle }) => ({ puzzle: puzzle?.id }),
    describe: () => `${shown()?.width} × ${shown()?.height}`,
    scene(session, left) {
      shown = () => session.reply?.view;
      return lightsScene(session, left);
    },
  };
}

/** @param {string} code */
function excuse(code) {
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
