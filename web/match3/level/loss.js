/** What the result says of a lost level: how near it was, and what was still wanted. */
import { html } from "../../shell/dom.js";
import { text } from "../text.js";
import { nameOf, pictureOf } from "./goals.js";

/** A loss was close if every goal had come this far. */
const CLOSE = 0.85;

/**
 * @param {import("../../types/Match3Level").Match3Level} level
 * @param {boolean} isStuck whether it ended for want of any swap
 * @returns {import("../../game/game.js").Ending}
 */
export function lossOf({ goals }, isStuck) {
  // Vines may have grown past their first number.
  const shares = goals.map(({ goal, left }) => (left > 0 ? Math.max(0, 1 - left / goal.count) : 1));
  // Rounded down, so that a loss is never 100%. The small term undoes the error of binary fractions.
  const percent = Math.min(
    99,
    Math.floor((100 * shares.reduce((sum, share) => sum + share)) / shares.length + 1e-9),
  );
  const wants = goals
    .filter(({ left }) => left > 0)
    .map(({ goal, left }) => {
      const name = nameOf(goal);
      return html(
        "span",
        { class: "wanted", role: "img", "aria-label": `${name} × ${left}`, title: name },
        pictureOf(goal),
        `${left}`,
      );
    });
  return {
    title: isStuck ? text.stuck : text.outOfMoves,
    detail: text.reached(percent, Math.min(...shares) >= CLOSE),
    more: html("p", { class: "shortfall" }, text.stillWanted, ...wants),
  };
}
