/**
 * Explains "chasing the lights" on a 5 × 5 board: press under each wrong lamp, row by row. A table then gives, for each
 * pattern left in the last row, the lamps to press in the top row before chasing again.
 */
import { diagram } from "../board/diagram.js";
import { text as gameText } from "../game/text.js";
import { html, icon } from "../shell/dom.js";
import { askInSheet } from "../shell/sheet.js";
import { lessonAddress } from "./course/progress.js";
import { lamp } from "./pictures.js";
import { methodText } from "./teaching-text.js";
import { text } from "./text.js";

/** @import { LightsChaseTable } from "../types/LightsChaseTable" */

/**
 * Whether this is a 5 × 5 board with the classic rules, to which the method applies.
 * @param {import("../types/LightsView").LightsView} view
 */
export function isPlainFiveByFive({ width, height, puzzle }) {
  if (width !== 5 || height !== 5) return false;
  if (!puzzle) return true;
  const { colours, lamps, pattern, goal, wrap, surface, shape } = puzzle;
  return (
    colours === 2 &&
    lamps === 25 &&
    pattern === "plus" &&
    typeof goal === "number" &&
    !(wrap || surface || shape)
  );
}

/**
 * One cell of a picture of presses: a dot if it is to be pressed, and otherwise blank.
 * @param {string} times
 */
const pressMark = (times) => html("i", { class: times === "0" ? "socket" : "socket pressed" });

/** @type {(cells: number[], width: number, height: number) => HTMLElement} */
export function pressesPicture(cells, width, height) {
  /** @param {number} row */
  const digits = (row) =>
    Array.from({ length: width }, (_, column) => Number(cells.includes(row * width + column)));
  return diagram(Array.from({ length: height }, (_, row) => digits(row).join("")).join("/"), pressMark);
}

/**
 * @param {LightsChaseTable} table
 * @param {string} [lastRow] the row whose entry is highlighted
 */
export function chaseTable({ entries }, lastRow) {
  const cards = entries.map(({ last_row, presses }) => {
    const lamps = [...last_row].map((digit) => (digit === "0" ? text.dark : text.lit));
    const columns = presses.map((cell) => cell + 1);
    return html(
      "div",
      {
        role: "img",
        "aria-label": methodText.entry(lamps, columns),
        "aria-current": last_row === lastRow && "true",
      },
      pressesPicture(presses, last_row.length, 1),
      icon("chevron-right"),
      diagram(last_row, lamp),
    );
  });
  const legend = [html("b", {}, methodText.topRow), icon("chevron-right"), html("b", {}, methodText.lastRow)];
  return html(
    "div",
    { class: "chase-table", role: "group", "aria-label": methodText.table },
    html("p", { "aria-hidden": "true" }, ...legend),
    ...cards,
  );
}

/**
 * Opens the dialog that explains the method. It is the same for every 5 × 5 board, so it does not count as help.
 * @param {import("./scene.js").LightsSession} session
 */
export async function showMethod(session) {
  const [table] = await session.previewEvents({ type: "chase_table" });
  if (table?.type !== "chase_table") return;
  const wrong = session.reply?.view.puzzle?.goal === 0 ? text.lit : text.dark;
  const steps = methodText.steps(wrong).map((step) => html("li", {}, step));
  askInSheet(
    text.method,
    [html("ol", { class: "method" }, ...steps), chaseTable(table)],
    [methodText.practise, () => location.assign(lessonAddress("chase"))],
    [gameText.gotIt],
  ).classList.add("method-sheet");
}
