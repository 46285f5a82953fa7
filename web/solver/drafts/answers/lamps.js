/**
 * The Solver's answer for a picture of Lights Out. It marks the lamps to press: first all at once, and then one by one.
 */

import { playEffect } from "../../../audio/effects.js";
import { spokenPlace } from "../../../game/figures.js";
import { Tool } from "../../../game/tools.js";
import { html, icon } from "../../../shell/dom.js";
import { puzzleQuery } from "../../address.js";
import { sheetChip } from "../../card.js";
import { positiveDigits } from "../../puzzle-view.js";
import { chooseRules, rulesSummary } from "../../sheets/rules.js";
import { goalKind, HOLE, withColours } from "../../sketch.js";
import { SolutionCursor } from "../../solution-cursor.js";
import { Solving } from "../../solving.js";
import { Stepper } from "../../stepper.js";
import { text as solverText } from "../../text.js";
import { Verdict } from "../../verdict.js";
import { stateCount } from "../draft.js";
import { faceOfContent, nameOf } from "../faces.js";
import { text } from "../text.js";

/** @import { Sketch } from "../../sketch.js" */
/** @import { DraftScreen, Mode } from "../screen.js" */

/** @type {(screen: DraftScreen, signal: AbortSignal) => Mode} */
export function lampAnswer(screen, signal) {
  const { draft, view, draftState, engine } = screen;
  const { width, height, corrected = [] } = draft;
  const states = stateCount(draft.cells);
  const start = draft.cells.map((state) => state ?? HOLE).join("");
  /** @type {Sketch} */
  let sketch;
  /** @type {SolutionCursor} */
  let cursor;
  /**
   * How often each lamp has yet to be pressed. For an unsolvable puzzle, its weight in the proof of that.
   * @type {Map<number, number>}
   */
  let marks = new Map();
  let cells = start;

  const solving = new Solving(engine.jobs, takeAnswer, signal);
  const verdict = new Verdict(solving);
  // Position 0 shows the whole answer, each later one a press, and the last the solved board.
  const stepper = new Stepper(
    text.step,
    new Tool("eraser", text.edit, "E", () => screen.check()),
    (isAdvance) => {
      if (isAdvance) playEffect("tap");
      solving.stopSearch();
      show();
    },
  );
  const rules = html("span");

  /** @param {Sketch} changed */
  function solve(changed) {
    sketch = changed;
    // A drawn goal, and colours that were only counted, do not carry over to a corrected board.
    const goal = goalKind(sketch) === "drawn" ? "off" : sketch.goal;
    draftState.lampRules = { ...sketch, goal, colours: sketch.colours > states ? sketch.colours : 2 };
    rules.textContent = rulesSummary(sketch);
    solving.solve(sketch);
  }

  function takeAnswer() {
    const outcome = solving.shown?.outcome;
    if (outcome?.type !== "solved" || outcome.steps !== cursor.steps) {
      cursor = new SolutionCursor(sketch.start, outcome?.type === "solved" ? outcome.steps : []);
      stepper.reset(cursor.length > 0 ? cursor.length + 1 : 0);
    }
    show();
  }

  async function openEditor() {
    const answer = await solving.current();
    if (answer) location.hash = `#/solver?${puzzleQuery(answer.id, sketch)}`;
  }

  function editRules() {
    const sheet = chooseRules(sketch, solve, engine);
    // Only the full editor can draw a goal.
    sheet.addEventListener("close", () => goalKind(sketch) === "drawn" && openEditor());
  }

  const nextPress = () => (stepper.position > 0 ? cursor.next : undefined);
  const isUnsolvable = () => solving.shown?.outcome.type === "unsolvable";

  function show() {
    const outcome = solving.shown?.outcome;
    cursor.taken = Math.max(stepper.position - 1, 0);
    cells = cursor.cells;
    marks = outcome?.type === "unsolvable" ? positiveDigits(outcome.certificate) : cursor.pressesLeft;
    const next = nextPress();
    const samples = Array.from({ length: sketch.colours }, (_, state) => faceOfContent(draft, state));
    view.showFaces(
      Array.from(cells, (state, cell) => {
        if (state === HOLE) return 0;
        return state === start[cell] && !corrected.includes(cell) ? cell + 1 : samples[Number(state)];
      }),
    );
    view.annotate((cell) => ({
      classes: [
        marks.has(cell) && (isUnsolvable() ? "weight" : "press"),
        next !== undefined && (cell === next ? "ringed" : "later"),
      ],
      label: marks.has(cell) && sketch.colours > 2 ? `${marks.get(cell)}` : "",
    }));
    if (stepper.position === 0) return verdict.showAnswer(sketch);
    if (next === undefined) return verdict.say("done", solverText.solved, solverText.solvedIn(cursor.length));
    view.board.pointOut(next);
    const place = spokenPlace(view.board.layout, next);
    verdict.say("yes", solverText.pressOf(stepper.position, cursor.length), solverText.pressAt(place));
  }

  const colours = Math.max(states, draftState.lampRules.colours);
  solve(withColours({ ...draftState.lampRules, width, height, start }, colours));
  cursor = new SolutionCursor(start, []);

  return {
    chips: [
      html(
        "button",
        { type: "button", class: "chip plain", onclick: openEditor },
        icon("grid"),
        html("small", {}, text.editor),
      ),
      sheetChip(solverText.rules, rules, editRules),
    ],
    row: stepper.row,
    card: verdict.element,
    tools: stepper.tools,
    show,
    tap: (cell) => cell === nextPress() && stepper.advance(),
    describe(cell) {
      const name = nameOf(draft, cells[cell] === HOLE ? null : Number(cells[cell]));
      const mark = marks.get(cell);
      if (!mark) return name;
      if (!isUnsolvable()) return name + solverText.toPress(mark);
      return name + (sketch.colours === 2 ? solverText.marked : solverText.weighted(mark));
    },
  };
}
