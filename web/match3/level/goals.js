/** A level's goals: their names and pictures, which collected items count towards them, and what a lost level lacked. */
import { html, icon } from "../../shell/dom.js";
import { faceOfSpecial } from "../faces.js";
import { OBSTACLES } from "../obstacles.js";
import { obstacleIcon, smallPicture, specialGoalPicture } from "../pictures.js";
import { text } from "../text.js";
import { tileText } from "../tile-text.js";

/** @typedef {import("../../types/Match3Level").Match3Level["goals"][number]["goal"]} Goal */
/** @import { Collected } from "../view/board-view.js" */

/** @type {Record<keyof typeof text.specialNames, import("../../types/Match3Special").Match3Special[]>} */
const SPECIALS_SHOWN = {
  stripe: ["row"],
  bomb: ["bomb"],
  prism: ["prism"],
  seeker: ["seeker"],
  any: ["row", "bomb"],
};

/** @param {Goal} goal */
export function nameOf(goal) {
  switch (goal.type) {
    case "collect":
      return tileText.names[goal.kind - 1];
    case "score":
    case "parcel":
      return text.goalNames[goal.type];
    case "made":
    case "fired":
      return text.specialGoals[goal.type](text.specialNames[goal.special]);
    default:
      return OBSTACLES[goal.type].words.name;
  }
}

/** @type {(goal: Goal) => Element} */
export function pictureOf(goal) {
  switch (goal.type) {
    case "score":
      return icon("trophy");
    case "collect":
      return smallPicture({ kind: goal.kind, special: null });
    case "parcel":
      return smallPicture(faceOfSpecial("parcel"));
    case "made":
    case "fired":
      return specialGoalPicture(SPECIALS_SHOWN[goal.special].map(faceOfSpecial).map(smallPicture), goal.type);
    default:
      return obstacleIcon(goal.type);
  }
}

/**
 * Whether a collected item counts towards a goal. This only picks what flies to the counter; the engine keeps the
 * count.
 * @type {(collected: Collected, goal: Goal) => boolean}
 */
export function isFor({ type, face }, goal) {
  if (type !== goal.type) return false;
  if (typeof face === "string") return true;
  if (goal.type === "collect") return face.kind === goal.kind;
  if (goal.type !== "made" && goal.type !== "fired") return true;
  const isStripe = face.special === "row" || face.special === "column";
  return goal.special === "any" || goal.special === (isStripe ? "stripe" : face.special);
}

/**
 * A level's par: the most moves that still earn three stars.
 * @param {import("../../types/Match3Level").Match3Level} level
 */
export const parOf = ({ moves, stars }) => moves - stars[1];

/** A loss counts as close if every goal had reached this fraction. */
const CLOSE = 0.85;

/**
 * The words and pictures for the result dialog of a lost level.
 * @param {import("../../types/Match3Level").Match3Level} level
 * @param {boolean} isStuck whether it ended because no swap was possible
 * @returns {import("../../game/game.js").Ending}
 */
export function lossOf({ goals }, isStuck) {
  // Vines may have grown past their first number.
  const shares = goals.map(({ goal, left }) => (left > 0 ? Math.max(0, 1 - left / goal.count) : 1));
  // Rounded down, so that a loss is never 100%. The small term corrects for floating-point error.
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
