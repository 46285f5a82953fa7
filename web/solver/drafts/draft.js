/**
 * The Solver's "draft": a board that was read from a picture, pasted or tapped in. Each edit makes a new draft, so that
 * undo can keep the old one.
 */

/** @typedef {import("../../types/PictureGame").PictureGame} Game */
/** @typedef {number | null} Content a lamp's state, or a tile's kind with 0 for none; `null` is a wall or a hole */

/**
 * What a picture adds to a board.
 * @typedef {object} Scan
 * @property {string} url the URL of the straightened board's image, which has a margin of one cell
 * @property {number} aspect a cell's height over its width
 * @property {import("../picture/perspective.js").Corners} corners
 * @property {number[][]} colours each cell's mean red, green and blue
 */

/**
 * @typedef {object} Draft
 * @property {Game} game
 * @property {number} width
 * @property {number} height
 * @property {Content[]} cells
 * @property {number[]} doubtful the cells that the player has yet to check
 * @property {Scan} [scan]
 * @property {number[]} [corrected] the cells whose picture may not be that of their content
 * @property {number} [looks] how many states the picture's lamps have
 * @property {number} [lookSwaps] how often the player has swapped which look means which state
 * @property {Record<number, string | undefined>} [names] the kinds' names, from a pasted text
 */

/** @type {(game: Game, width?: number, height?: number) => Draft} */
export const blankDraft = (game, width = 8, height = game === "pairs" ? 6 : 8) => ({
  game,
  width,
  height,
  cells: Array(width * height).fill(0),
  doubtful: [],
});

/** @type {(reading: Extract<import("../../types/PictureReading").PictureReading, { type: "board" }>, image: Pick<Scan, "url" | "aspect">) => Draft} */
export const draftOfReading = ({ game, width, height, cells, doubtful, corners, colours }, image) => ({
  game,
  width,
  height,
  cells,
  doubtful,
  scan: { ...image, corners, colours },
  looks: game === "lights" ? stateCount(cells) : undefined,
});

/** @param {Content[]} lamps */
export const stateCount = (lamps) => Math.max(1, ...lamps.map(Number)) + 1;

/**
 * How many tiles there are of each kind, in the order of the kinds.
 * @param {Draft} draft
 */
export function kindCounts({ cells }) {
  /** @type {Map<number, number>} */
  const counts = new Map();
  for (const kind of cells) if (kind) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  return new Map([...counts].sort(([one], [other]) => one - other));
}

/**
 * The lowest kind that the draft does not use.
 * @param {Draft} draft
 */
export function unusedKind({ cells, names }) {
  let kind = 1;
  while (cells.includes(kind) || names?.[kind]) kind++;
  return kind;
}

/**
 * The cell whose picture best represents a kind or a state.
 * @type {(draft: Draft, content: Content) => number | undefined}
 */
export function sampleOf({ cells, doubtful, corrected = [] }, content) {
  const alike = [...cells.keys()].filter((cell) => cells[cell] === content);
  const asRead = alike.filter((cell) => !corrected.includes(cell));
  return asRead.find((cell) => !doubtful.includes(cell)) ?? asRead[0] ?? alike[0];
}

/**
 * Sets a cell, which is then no longer doubtful.
 * @type {(draft: Draft, cell: number, content: Content) => Draft}
 */
export function withCell(draft, cell, content) {
  const { cells, doubtful, corrected = [] } = draft;
  return {
    ...draft,
    cells: cells.map((old, index) => (index === cell ? content : old)),
    doubtful: doubtful.filter((index) => index !== cell),
    corrected: cells[cell] === content ? corrected : [...corrected, cell],
  };
}

/** @type {(draft: Draft, kind: number, into: number) => Draft} */
export const merged = (draft, kind, into) => ({
  ...draft,
  cells: draft.cells.map((old) => (old === kind ? into : old)),
});

/**
 * Swaps the meanings of two lamp states. With three states, six swaps go through every order.
 * @type {(draft: Draft) => Draft}
 */
export function withLooksSwapped(draft) {
  const { cells, looks = 2, lookSwaps = 0 } = draft;
  const low = lookSwaps % (looks - 1);
  const swapped = cells.map((state) => (state === low ? low + 1 : state === low + 1 ? low : state));
  return { ...draft, cells: swapped, lookSwaps: lookSwaps + 1 };
}

/**
 * Resizes the board, keeping its top left corner.
 * @type {(draft: Draft, width: number, height: number) => Draft}
 */
export function resized(draft, width, height) {
  const cells = Array.from({ length: width * height }, (_, cell) => {
    const [row, column] = [Math.floor(cell / width), cell % width];
    return row < draft.height && column < draft.width ? draft.cells[row * draft.width + column] : 0;
  });
  return { ...draft, width, height, cells };
}
