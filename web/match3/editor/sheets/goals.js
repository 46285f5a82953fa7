/** The level editor's dialog for a level's goals. It shows either the current goals or those that can be added. */
import { button, iconButton } from "../../../shell/controls.js";
import { counter } from "../../../shell/counter.js";
import { html } from "../../../shell/dom.js";
import { fillSheet, openSheet } from "../../../shell/sheet.js";
import { isDeepEqual } from "../../../store/own-levels.js";
import { nameOf, pictureOf } from "../../level/goals.js";
import { OBSTACLE_NAMES } from "../../obstacles.js";
import { defaultParcelCount, dropsParcels, layersOf } from "../draft.js";
import { option } from "../palette.js";
import { text } from "../text.js";

/** @import { Match3Draft as Draft } from "../../../types/Match3Draft" */
/** @import { Match3Goal as Goal } from "../../../types/Match3Goal" */

/** The initial count of a new goal for each family of special tiles. */
const SPECIAL_COUNTS = /** @type {const} */ ([
  ["stripe", 4],
  ["bomb", 2],
  ["prism", 1],
  ["seeker", 4],
  ["any", 6],
]);
const [TILES, POINTS] = [25, 150];

/**
 * The goals that suit the draft and that it does not have yet.
 * @type {(draft: Draft, mostKinds: number) => Goal[]}
 */
function possibleGoals(draft, mostKinds) {
  /** @param {number} kind */
  const hasKind = (kind) =>
    kind <= draft.kinds ||
    draft.cells.some((cell) => cell.kind === kind) ||
    draft.spawners.some(({ kinds }) => kinds[kind - 1] > 0);
  const kinds = Array.from({ length: mostKinds }, (_, index) => index + 1).filter(hasKind);
  /** @type {Goal[]} */
  const goals = [
    ...OBSTACLE_NAMES.map((type) => ({ type, count: layersOf(draft, type) })),
    { type: "parcel", count: defaultParcelCount(draft) },
    ...kinds.map((kind) => /** @type {Goal} */ ({ type: "collect", kind, count: TILES })),
    { type: "score", count: POINTS },
    ...["made", "fired"].flatMap((type) =>
      SPECIAL_COUNTS.map(([special, count]) => /** @type {Goal} */ ({ type, special, count })),
    ),
  ];
  /** @param {Goal} goal */
  const isNew = (goal) =>
    !draft.goals.some((known) => isDeepEqual({ ...known, count: 0 }, { ...goal, count: 0 }));
  return goals.filter((goal) => goal.count > 0 && isNew(goal));
}

/** @param {import("../open-level.js").OpenLevel} openLevel */
export function showGoals(openLevel) {
  const step = openLevel.beginStep();
  const sheet = openSheet(text.goals);
  sheet.classList.add("editor-sheet");

  /** @type {(title: string, ...content: Element[]) => void} */
  function show(title, ...content) {
    fillSheet(sheet, title, ...content);
    sheet.focus();
  }

  /** @param {Goal} goal */
  function add(goal) {
    const { goals, seekers } = openLevel.draft;
    const needsSeekers = "special" in goal && goal.special === "seeker";
    step.set({ ...openLevel.draft, goals: [...goals, goal], seekers: seekers || needsSeekers });
    showList();
  }

  function showChoices() {
    const options = possibleGoals(openLevel.draft, openLevel.limits.kinds).map((goal) =>
      option(pictureOf(goal), nameOf(goal), () => add(goal)),
    );
    show(text.addGoal, html("div", { class: "options" }, ...options));
  }

  /** @type {(goal: Goal, index: number) => HTMLElement} */
  function row(goal, index) {
    /** @param {Goal[]} replacements */
    const replace = (...replacements) =>
      step.set({
        ...openLevel.draft,
        goals: openLevel.draft.goals.flatMap((old, at) => (at === index ? replacements : [old])),
      });
    const remove = () => {
      replace();
      showList();
    };
    const isLimited = goal.type === "parcel" && !dropsParcels(openLevel.draft);
    const range = {
      min: 1,
      max: isLimited ? Math.max(1, defaultParcelCount(openLevel.draft)) : openLevel.limits.goal_count,
    };
    const amount = OBSTACLE_NAMES.some((name) => name === goal.type)
      ? html(
          "div",
          { class: "field" },
          html("span", {}, nameOf(goal)),
          html("em", {}, text.allOf(goal.count)),
        )
      : counter(nameOf(goal), range, goal.count, (count) => replace({ ...goal, count })).element;
    const picture = html("span", { class: "swatch" }, pictureOf(goal));
    return html(
      "li",
      {},
      picture,
      amount,
      iconButton("delete", text.labelled(text.remove, nameOf(goal)), remove),
    );
  }

  function showList() {
    const { goals } = openLevel.draft;
    const adder =
      goals.length < openLevel.limits.goals ? button(text.addGoal, showChoices, { symbol: "plus" }) : "";
    show(
      text.goals,
      goals.length > 0 ? html("ul", { class: "goal-list" }, ...goals.map(row)) : html("p", {}, text.goalsWhy),
      html(
        "div",
        { class: "actions" },
        adder,
        button(text.done, () => sheet.close(), { primary: true }),
      ),
    );
  }

  if (openLevel.draft.goals.length > 0) showList();
  else showChoices();
}
