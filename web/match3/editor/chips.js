/** The buttons that show a level's name, moves, goals and size. Each opens the sheet that changes it. */
import { html, icon } from "../../shell/dom.js";
import { nameOf, pictureOf } from "../level/goals.js";
import { text as gameText } from "../text.js";
import { heightOf, titleOf } from "./draft.js";
import { showBoard } from "./sheets/board.js";
import { showGoals } from "./sheets/goals.js";
import { showMoves } from "./sheets/moves.js";
import { showWords } from "./sheets/words.js";
import { text } from "./text.js";

/**
 * Which button to mark for an error in each key of the level file. Other errors are marked on cells.
 * @type {Record<string, string>}
 */
const CHIP_OF_KEY = {
  goal: "goals",
  moves: "moves",
  stars: "moves",
  weights: "board",
  name: "name",
  "name-zh": "name",
  tip: "name",
  "tip-zh": "name",
};

/**
 * A goal's picture with its count.
 * @param {import("../../types/Match3Goal").Match3Goal} goal
 */
export const goalBadge = (goal) =>
  html("span", { class: "goal-badge" }, html("span", {}, pictureOf(goal)), html("b", {}, `${goal.count}`));

/**
 * @param {import("./open-level.js").OpenLevel} openLevel
 * @param {import("./playtest.js").Playtest} playtest
 */
export function chips(openLevel, playtest) {
  /** @type {(name: string, label: string, key: string, onclick: () => unknown) => HTMLButtonElement} */
  const chip = (name, label, key, onclick) =>
    html("button", {
      type: "button",
      "data-chip": name,
      title: `${label} (${key})`,
      "aria-keyshortcuts": key,
      onclick,
    });
  const name = chip("name", text.nameAndTip, "N", () => showWords(openLevel));
  const moves = chip("moves", text.movesAndStars, "V", () => showMoves(openLevel, playtest));
  const goals = chip("goals", text.goals, "G", () => showGoals(openLevel));
  goals.classList.add("goal-badges");
  const board = chip("board", text.board, "D", () => showBoard(openLevel));

  function showDraft() {
    const { draft } = openLevel;
    const size = `${draft.width} × ${heightOf(draft)}`;
    const spokenGoals = draft.goals.map((goal) => `${nameOf(goal)} ${goal.count}`).join(gameText.comma);
    name.replaceChildren(html("span", {}, titleOf(draft)), icon("edit"));
    name.ariaLabel = text.labelled(text.nameAndTip, titleOf(draft));
    moves.replaceChildren(
      html("b", {}, `${draft.moves}`),
      " ",
      html("small", {}, text.movesUnit(draft.moves)),
    );
    goals.replaceChildren(...(spokenGoals ? draft.goals.map(goalBadge) : [icon("plus"), text.goal]));
    goals.ariaLabel = text.labelled(text.goals, spokenGoals || text.noGoals);
    board.replaceChildren(html("b", {}, size), " ", html("small", {}, text.kindCount(draft.kinds)));
    markFault();
  }

  function markFault() {
    const fault = playtest.check?.fault;
    const isBoardAtFault = fault?.key === "board" && fault.cells.length === 0;
    for (const each of [name, moves, goals, board])
      each.classList.toggle(
        "faulty",
        (each === board && isBoardAtFault) || each.dataset.chip === CHIP_OF_KEY[fault?.key ?? ""],
      );
    for (const [index, badge] of goals.querySelectorAll(".goal-badge").entries())
      badge.classList.toggle("faulty", index === fault?.goal);
  }

  openLevel.addEventListener("change", showDraft);
  playtest.addEventListener("change", markFault);
  showDraft();
  return { name, row: html("div", { class: "level-chips" }, moves, goals, board) };
}
