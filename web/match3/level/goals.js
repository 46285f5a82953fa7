/** Each goal's name and picture, and which of the things that a move collects count towards it. */
import { icon } from "../../shell/dom.js";
import { faceOfSpecial } from "../faces.js";
import { OBSTACLES } from "../obstacles.js";
import { obstacleIcon, smallPicture, specialGoalPicture } from "../pictures.js";
import { text } from "../text.js";
import { tileText } from "../tile-text.js";

/** @typedef {import("../../types/Match3Level").Match3Level["goals"][number]["goal"]} Goal */
/** @import { Loot } from "../table/table.js" */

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

/** @type {(loot: Loot, goal: Goal) => boolean} the engine keeps the count; this only picks what flies to it */
export function isFor({ type, face }, goal) {
  if (type !== goal.type) return false;
  if (typeof face === "string") return true;
  if (goal.type === "collect") return face.kind === goal.kind;
  if (goal.type !== "made" && goal.type !== "fired") return true;
  const isStripe = face.special === "row" || face.special === "column";
  return goal.special === "any" || goal.special === (isStripe ? "stripe" : face.special);
}

/** @param {import("../../types/Match3Level").Match3Level} level the most moves that earn three stars */
export const parOf = ({ moves, stars }) => moves - stars[1];
