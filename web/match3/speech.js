/** What a screen reader is told of a level's start and of each move. */
import { spokenPlace } from "../game/figures.js";
import { text as gameText } from "../game/text.js";
import { language } from "../shell/language.js";
import { nameOf } from "./level/goals.js";
import { OBSTACLE_NAMES, OBSTACLES } from "./obstacles.js";
import { text } from "./text.js";
import { ofType } from "./view/steps.js";

/** @import { Layout } from "../board/layout.js" */
/** @import { Match3Level } from "../types/Match3Level" */

/**
 * Joins the sentences that are not empty.
 * @param {unknown[]} sentences
 */
const joined = (...sentences) => sentences.filter(Boolean).join(" ");

/** @param {Match3Level} level */
const progress = ({ moves_left, goals }) =>
  joined(text.movesLeft(moves_left), ...goals.map(({ goal, left }) => text.wanted(nameOf(goal), left)));

/** @type {(level: Match3Level, layout: Layout) => string} */
export function spokenOpening(level, layout) {
  const { guide, tip } = level;
  const pointer = guide && gameText.hintAt(spokenPlace(layout, guide.from), spokenPlace(layout, guide.to));
  return joined(tip?.[language()], progress(level), pointer);
}

/**
 * Describes the events of a swap that cleared tiles.
 * @param {import("../types/Match3Event").Match3Event[]} events
 * @param {import("../types/Match3View").Match3View} view
 * @param {import("./view/board-view.js").BoardView} boardView
 * @param {Layout} layout
 */
export function spokenOutcome(events, view, boardView, layout) {
  const [fired, rounds] = [ofType(events, "fired"), ofType(events, "cleared")];
  const powers = new Set(fired.flatMap(({ power }) => (power === "landing" ? [] : [text.powers[power]])));
  const landings = fired.filter(({ from }) => from !== null);
  const damaged = rounds.flatMap((round) => round.damaged);
  const hits = OBSTACLE_NAMES.map((name) => {
    const count = damaged.filter(({ obstacle }) => obstacle === name).length;
    return count > 0 && OBSTACLES[name].words.hit(count);
  });
  const warped = ofType(events, "warped").flatMap(({ moves }) => moves).length;
  const delivered = ofType(events, "delivered").flatMap(({ cells }) => cells).length;
  const points = rounds.reduce((sum, round) => sum + round.points, 0);
  return joined(
    text.praise[boardView.praiseRank - 1],
    powers.size > 0 && text.fired([...powers].join(text.comma)),
    landings.length === 1 && text.landedAt(spokenPlace(layout, landings[0].cell)),
    landings.length > 1 && text.landed(landings.length),
    text.scored(points, view.score),
    ...hits,
    warped > 0 && text.warped(warped),
    delivered > 0 && text.delivered(delivered),
    // A special may have fallen since it was made, so each is named at its current cell.
    ...boardView
      .newSpecials()
      .map(({ cell, special }) => text.made(text.powers[special], spokenPlace(layout, cell))),
    ...ofType(events, "grew").map(({ cell }) => text.grew(spokenPlace(layout, cell))),
    ofType(events, "stuck").length > 0 && text.stuckAloud,
    view.level && progress(view.level),
  );
}
