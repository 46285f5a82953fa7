/**
 * Functions that edit a "sketch": the puzzle of lights that is entered in the Solver. Each returns a new sketch, so
 * that undo and the solver can keep the old ones.
 */

/**
 * A puzzle as the engine takes it, with what only the page needs: the names that the player has given to the buttons,
 * and the numbers by which their game calls the first state and the first light.
 * @typedef {import("../types/Sketch").Sketch & { names?: string[], firstState?: number, firstLight?: number }} Sketch
 */
/** @typedef {"lights" | "holes" | "goal"} Brush what a tap on the board changes */

export const HOLE = "_";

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

/** @type {(sketch: Sketch) => import("../types/Sketch").Sketch} */
export const forEngine = ({ names: _names, firstState: _firstState, firstLight: _firstLight, ...puzzle }) =>
  puzzle;

/** @type {(cells: string, change: (symbol: string, cell: number) => string) => string} */
const mapCells = (cells, change) => Array.from(cells, change).join("");

/** @param {Sketch} sketch */
export const goalKind = ({ goal }) => (typeof goal === "string" ? goal : "drawn");

/**
 * Whether the buttons are a separate list, and not the lights themselves.
 * @param {Sketch} sketch
 */
export const hasButtonList = ({ buttons, width, height, start }) =>
  buttons !== null && (height === 1 || buttons.width !== width || buttons.lights.length !== start.length);

/**
 * Whether the lights are shown as dials, and the buttons have names.
 * @param {Sketch} sketch
 */
export const hasDials = (sketch) => hasButtonList(sketch) || Boolean(sketch.shape?.startsWith("chain"));

/** @param {Sketch} sketch */
export const buttonCount = ({ buttons, start }) => buttons?.lights.length ?? start.length;

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/**
 * A button's default name: a letter, or a number if there are more buttons than letters.
 * @type {(sketch: Sketch, button: number) => string}
 */
export const usualName = (sketch, button) =>
  buttonCount(sketch) > LETTERS.length ? `${button + 1}` : LETTERS[button];

/** @type {(sketch: Sketch, button: number) => string} */
export const buttonName = (sketch, button) => sketch.names?.[button] || usualName(sketch, button);

/**
 * A light's name: that of its button if there is one button for each light, and otherwise its number.
 * @type {(sketch: Sketch, light: number) => string}
 */
export const lightName = (sketch, light) =>
  buttonCount(sketch) === sketch.start.length
    ? buttonName(sketch, light)
    : `${light + (sketch.firstLight ?? 1)}`;

/**
 * Maps each light that a button turns to the number of steps.
 * @type {(sketch: Sketch, button: number) => Map<number, number>}
 */
export const turnsOf = ({ buttons }, button) =>
  new Map(buttons?.lights[button].map((light, index) => [light, buttons.steps?.[button][index] ?? 1]));

/** @type {(sketch: Sketch, buttons: Map<number, number>[]) => Sketch} */
function withTurns(sketch, buttons) {
  const kept = buttons.map((turns) =>
    [...turns]
      .filter(([light, steps]) => light < sketch.start.length && steps % sketch.colours !== 0)
      .sort(([one], [other]) => one - other),
  );
  const [lights, steps] = [0, 1].map((part) => kept.map((turns) => turns.map((turn) => turn[part])));
  return { ...sketch, buttons: { width: buttons.length, lights, steps } };
}

/** @param {Sketch} sketch */
const allTurns = (sketch) => (sketch.buttons?.lights ?? []).map((_, button) => turnsOf(sketch, button));

/**
 * Makes a button turn a light one step further.
 * @type {(sketch: Sketch, button: number, light: number) => Sketch}
 */
export function withStep(sketch, button, light) {
  const buttons = allTurns(sketch);
  buttons[button].set(light, ((buttons[button].get(light) ?? 0) + 1) % sketch.colours);
  return withTurns(sketch, buttons);
}

/**
 * Makes the puzzle a row with these numbers of lights and buttons, keeping the first of each.
 * @type {(sketch: Sketch, lights: number, buttons: number) => Sketch}
 */
export function withCounts(sketch, lights, buttons) {
  const row = resized({ ...sketch, width: sketch.start.length, height: 1 }, lights, 1);
  const turns = allTurns(sketch);
  return withTurns(
    row,
    Array.from({ length: buttons }, (_, button) => turns[button] ?? new Map()),
  );
}

/**
 * The goal as a string of cells, with the board's holes.
 * @param {Sketch} sketch
 */
export function goalCells({ start, goal }) {
  return mapCells(start, (symbol, cell) => {
    if (symbol === HOLE) return HOLE;
    return typeof goal === "string" ? (goal === "on" ? "1" : "0") : goal.drawn[cell].replace(HOLE, "0");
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
  if (isHole && sketch.shape) return sketch;
  if (isHole) return { ...sketch, start: put(sketch.start, "0") };
  return { ...sketch, start: brush === "holes" ? put(sketch.start, HOLE) : cycle(sketch.start) };
}

/**
 * Erases all that a brush has drawn.
 * @type {(sketch: Sketch, brush: Brush) => Sketch}
 */
export function cleared(sketch, brush) {
  if (brush === "goal") return { ...sketch, goal: { drawn: "0".repeat(sketch.start.length) } };
  return { ...sketch, start: sketch.start.replace(brush === "holes" ? /_/g : /\d/g, "0") };
}

/**
 * Resizes the board, keeping its top left corner.
 * @type {(sketch: Sketch, width: number, height: number) => Sketch}
 */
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

/**
 * Sets the number of colours. A light whose colour no longer exists takes the highest one.
 * @type {(sketch: Sketch, colours: number) => Sketch}
 */
export function withColours(sketch, colours) {
  /** @param {string} cells */
  const cap = (cells) => cells.replace(/\d/g, (digit) => `${Math.min(Number(digit), colours - 1)}`);
  return { ...withBothBoards(sketch, cap), colours };
}

/**
 * Changes to the shape and size of `blank`, keeping the rules as far as they apply.
 * @type {(sketch: Sketch, blank: Sketch) => Sketch}
 */
export function withShape({ goal, colours, pattern, names, firstState, start, shape }, blank) {
  // A row or a ring keeps its first lights.
  const isRow = blank.height === 1 && shape !== undefined;
  return {
    ...blank,
    start: isRow ? start.slice(0, blank.width).padEnd(blank.width, "0") : blank.start,
    goal: typeof goal === "string" ? goal : "off",
    pattern: pattern === "no-self" ? pattern : "plus",
    colours,
    names,
    firstState,
  };
}

/**
 * Replaces the lights with those of `board`. Keeps the rules that the new board can have, and the goal if it fits.
 * @type {(sketch: Sketch, board: Sketch) => Sketch}
 */
export function withLights(sketch, board) {
  const isAlike = board.width === sketch.width && board.height === sketch.height;
  if (sketch.buttons || (sketch.shape && !board.shape)) return board;
  const { width, height, start, colours, firstState } = board;
  const goal = typeof sketch.goal === "string" || isAlike ? sketch.goal : "off";
  return withColours({ ...sketch, width, height, start, goal, firstState }, colours);
}
