/** Edits to a puzzle. Each makes a new sketch, so that undo and the solver can keep the old ones. */

/** @import { Sketch } from "../types/Sketch" */
/** @typedef {"lights" | "holes" | "goal"} Brush what a tap on the board changes */

export const HOLE = "_";
export const MAX_SIDE = 100;

/** @type {Sketch} */
export const FIRST_SKETCH = {
  width: 5,
  height: 5,
  start: "0".repeat(25),
  goal: "off",
  colours: 2,
  wrap: false,
  pattern: "plus",
  buttons: null,
};

/** @type {(cells: string, change: (symbol: string, cell: number) => string) => string} */
const mapCells = (cells, change) => Array.from(cells, change).join("");

/** @param {Sketch} sketch */
export const goalKind = ({ goal }) => (typeof goal === "string" ? goal : "drawn");

/** @param {Sketch} sketch whose buttons are a list beside the lights, and not the lights themselves */
export const hasButtonList = ({ buttons, width, height, start }) =>
  buttons !== null && (height === 1 || buttons.width !== width || buttons.lights.length !== start.length);

/** @param {Sketch} sketch its goal as cells, with the board's holes */
export function goalCells({ start, goal }) {
  return mapCells(start, (symbol, cell) => {
    if (symbol === HOLE) return HOLE;
    return typeof goal === "string" ? { off: "0", on: "1" }[goal] : goal.drawn[cell].replace(HOLE, "0");
  });
}

/** @type {(sketch: Sketch, change: (cells: string) => string) => Sketch} */
function withBothBoards(sketch, change) {
  const { start, goal } = sketch;
  return {
    ...sketch,
    start: change(start),
    goal: typeof goal === "string" ? goal : { drawn: change(goal.drawn) },
  };
}

/** @type {(sketch: Sketch, brush: Brush, cell: number) => Sketch} */
export function tapped(sketch, brush, tappedCell) {
  /** @type {(cells: string, symbol: string) => string} */
  const put = (cells, symbol) => mapCells(cells, (old, cell) => (cell === tappedCell ? symbol : old));
  /** @param {string} cells */
  const cycle = (cells) => put(cells, `${(Number(cells[tappedCell]) + 1) % sketch.colours}`);

  const isHole = sketch.start[tappedCell] === HOLE;
  if (brush === "goal") return isHole ? sketch : { ...sketch, goal: { drawn: cycle(goalCells(sketch)) } };
  if (isHole) return { ...sketch, start: put(sketch.start, "0") };
  return { ...sketch, start: brush === "holes" ? put(sketch.start, HOLE) : cycle(sketch.start) };
}

/** @type {(sketch: Sketch, brush: Brush) => Sketch} takes away all that the brush has drawn */
export function cleared(sketch, brush) {
  if (brush === "goal") return { ...sketch, goal: { drawn: "0".repeat(sketch.start.length) } };
  return { ...sketch, start: sketch.start.replace(brush === "holes" ? /_/g : /\d/g, "0") };
}

/** @type {(sketch: Sketch, width: number, height: number) => Sketch} keeps the top left corner */
export function resized(sketch, width, height) {
  if (width === sketch.width && height === sketch.height) return sketch;
  /** @param {string} cells */
  const crop = (cells) =>
    Array.from({ length: height }, (_, row) => {
      const old = cells.slice(row * sketch.width, (row + 1) * sketch.width);
      return old.slice(0, width).padEnd(width, "0");
    }).join("");
  return { ...withBothBoards(sketch, crop), width, height, buttons: null };
}

/** @type {(sketch: Sketch, colours: number) => Sketch} a light of a colour that is gone takes the last one */
export function withColours(sketch, colours) {
  /** @param {string} cells */
  const cap = (cells) => cells.replace(/\d/g, (digit) => `${Math.min(Number(digit), colours - 1)}`);
  return { ...withBothBoards(sketch, cap), colours };
}

/** @type {(sketch: Sketch, board: Sketch) => Sketch} keeps the rules, and the goal if it still fits */
export function withLights(sketch, { width, height, start, colours }) {
  const fits = typeof sketch.goal === "string" || (width === sketch.width && height === sketch.height);
  const goal = fits && !sketch.buttons ? sketch.goal : "off";
  return withColours({ ...sketch, width, height, start, goal, buttons: null }, colours);
}
