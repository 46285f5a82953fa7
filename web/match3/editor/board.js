/** The level editor's board. It shows the draft, marks the cells that have an error, and takes brush strokes. */
import { Board } from "../../board/board.js";
import { html, icon } from "../../shell/dom.js";
import { announce } from "../../shell/notices.js";
import { DraftDrawing, drawnExits } from "./drawing.js";
import { faultMessage } from "./status.js";
import { beginStroke, listenForStrokes } from "./strokes.js";
import { text } from "./text.js";

/**
 * @param {import("./open-level.js").OpenLevel} openLevel
 * @param {import("./palette.js").Palette} palette
 * @param {import("./playtest.js").Playtest} playtest
 * @returns {{ board: Board, draw: () => void }} call `draw` once, when the board has been added to the page
 */
export function paintedBoard(openLevel, palette, playtest) {
  /** @type {Board} */
  const board = new Board({
    label: text.board,
    rim: 0.018,
    largestCell: 96,
    zooms: false,
    takesPointers: true,
    describe: (cell) =>
      drawing.describe(cell) + (faultyCells().includes(cell) ? text.faultHere(faultWords()) : ""),
    activate: (cell) => paintByKeys(cell),
    swipe: (from, to) => paintByKeys(from, to),
  });
  const drawing = new DraftDrawing(board);
  const marks = board.plane.appendChild(html("div"));
  /** The latest check of the draft, and the board's width at that time, on which its cell numbers depend. */
  let shown = { check: playtest.check, width: 0 };

  const checkIfInPlace = () => (shown.width === openLevel.draft.width ? shown.check : undefined);
  const faultWords = () => faultMessage(shown.check)?.words ?? "";
  /** @param {number[]} cells */
  const onBoard = (cells = []) => cells.filter((cell) => cell < openLevel.draft.cells.length);
  const faultyCells = () => onBoard(checkIfInPlace()?.fault?.cells);

  /** @param {number[]} cells */
  function paintByKeys(...cells) {
    const stroke = beginStroke(openLevel, palette);
    for (const cell of cells) stroke.reach(cell);
    stroke.end();
    if (palette.firstEnd === undefined) announce(drawing.describe(board.grid.cursor));
  }

  /** @type {(cell: number, className: string, ...content: Element[]) => HTMLElement} */
  function mark(cell, className, ...content) {
    const element = html("div", { class: `mark ${className}` }, ...content);
    element.style.translate = board.layout.translation(cell);
    return element;
  }

  function draw() {
    const [{ draft }, { firstEnd }] = [openLevel, palette];
    drawing.show(draft, drawnExits(draft).length > 0 ? [] : onBoard(checkIfInPlace()?.exits));
    const guide = draft.guide && [draft.guide.from, draft.guide.to];
    marks.replaceChildren(
      ...(guide ?? []).map((cell) => mark(cell, "guided")),
      ...faultyCells().map((cell) => mark(cell, "faulty", icon("warning"))),
      firstEnd === undefined ? "" : mark(firstEnd, "first-end", html("div", { class: "hint-ring" })),
    );
  }

  board.locked = false;
  board.frame.ariaBusy = "false";
  listenForStrokes(board, () => beginStroke(openLevel, palette));
  palette.addEventListener("change", draw);
  openLevel.addEventListener("change", () => {
    if (palette.firstEnd === undefined) draw();
    else palette.firstEnd = undefined;
  });
  playtest.addEventListener("change", () => {
    if (!playtest.isChecked || playtest.check === shown.check) return;
    shown = { check: playtest.check, width: openLevel.draft.width };
    draw();
  });
  return { board, draw };
}
