/**
 * The lessons of the Lights Out course, in order. Each is a script that deals a board, shows a sentence, and waits for
 * the player's presses.
 */
import { html } from "../../shell/dom.js";
import { chaseTable, pressesPicture } from "../chase-table.js";
import { pressMarksSwitch } from "../press-marks.js";
import { courseText } from "./text.js";

/** @import { LessonBoard } from "./lesson-board.js" */

/**
 * @typedef {object} Lesson
 * @property {keyof typeof import("./text.js").lessonText} id
 * @property {(board: LessonBoard, page: LessonPage) => Promise<void>} play resolves when the lesson is passed
 * @property {boolean} [withoutGoal] if its board is not there to be solved
 */

/**
 * @typedef {object} LessonPage
 * @property {() => void} nextStep shows the lesson's next sentence
 * @property {(aid: Element) => void} showAid shows an element beside the board
 */

/** @type {Lesson[]} */
export const LESSONS = [
  {
    id: "press",
    async play(board, { nextStep }) {
      await board.deal("v1.0010-0111-0010-0000");
      nextStep();
      await board.waitForPresses([6]);
    },
  },
  {
    id: "twice",
    async play(board, { nextStep }) {
      await board.deal("v1.0000-0000-1000-1100");
      nextStep();
      await board.waitForPresses([6]);
      nextStep();
      await board.waitForPresses([6]);
      nextStep();
      await board.waitForPresses([12], { ringed: false });
    },
  },
  {
    id: "order",
    async play(board, { nextStep, showAid }) {
      const puzzle = "v1.1000-0111-0111-0001";
      await board.deal(puzzle, { marksPresses: true });
      nextStep();
      await board.waitForPresses([0, 5, 11], { inOrder: true });
      await board.cheer();
      await board.deal(puzzle, { marksPresses: true });
      nextStep();
      await board.waitForPresses([11, 5, 0], { inOrder: true });
      showAid(pressMarksSwitch());
    },
  },
  {
    id: "chase",
    async play(board, { nextStep }) {
      await board.deal("v1.01010-11111-10100-11000-11110");
      nextStep();
      await board.waitForPresses(await board.chaseHint(), { chasing: true });
      nextStep();
      await board.waitForPresses(await board.chaseHint(), { chasing: true });
      nextStep();
      await chaseDown(board);
    },
  },
  { id: "last-row", play: wholeMethod("v1.10010-11011-11101-01111-00001") },
  {
    id: "alone",
    async play(board, { nextStep, showAid }) {
      await board.deal("v1.01001-11011-10111-11110-00110");
      showAid(chaseTable(await board.chaseTable()));
      nextStep();
      while (!board.isWon)
        await board.waitForPresses(await board.chaseHint(), {
          ringed: false,
          chasing: true,
          allowsOtherPresses: true,
        });
    },
  },
  {
    id: "quiet",
    withoutGoal: true,
    async play(board, { nextStep, showAid }) {
      await board.deal("v1.00100-00100-11011-00100-00100");
      const { quiet_patterns } = await board.chaseTable();
      nextStep();
      await board.waitForPresses(quiet_patterns[0]);
      showAid(quietPictures(quiet_patterns));
    },
  },
  {
    id: "shorter",
    async play(board, { nextStep, showAid }) {
      const shortWay = [2, 15, 19];
      await board.deal("v1.01110-00100-10001-11011-10001");
      const { quiet_patterns } = await board.chaseTable();
      showAid(quietPictures(quiet_patterns));
      board.dot(quiet_patterns[0].filter((cell) => !shortWay.includes(cell)));
      nextStep();
      await board.waitForPresses(shortWay);
    },
  },
  { id: "lit", play: wholeMethod("v1.10111-00001-10100-10011-01101.goal-5x5-1") },
];

/**
 * Has the player chase the lights down, until the board is won or only its last row is wrong.
 * @param {LessonBoard} board
 */
async function chaseDown(board) {
  while (!board.isWon) {
    const cells = await board.chaseHint();
    if (cells[0] < board.view.width) return;
    await board.waitForPresses(cells, { ringed: false, chasing: true });
  }
}

/**
 * A lesson in the whole method: chase the lights, look the last row up in the table, and chase again.
 * @type {(puzzle: string) => Lesson["play"]}
 */
function wholeMethod(puzzle) {
  return async (board, { nextStep, showAid }) => {
    await board.deal(puzzle);
    const table = await board.chaseTable();
    nextStep();
    await chaseDown(board);
    showAid(chaseTable(table, board.view.rows.at(-1)));
    nextStep();
    await board.waitForPresses(await board.chaseHint());
    nextStep();
    await chaseDown(board);
  };
}

/** @param {number[][]} patterns */
function quietPictures(patterns) {
  const pictures = patterns.map((cells) => pressesPicture(cells, 5, 5));
  return html(
    "div",
    { class: "quiet-patterns", role: "img", "aria-label": courseText.quietPatterns },
    ...pictures,
  );
}
