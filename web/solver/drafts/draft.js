/** A board that was read from a picture, pasted or tapped in. Each edit makes a new draft, so that undo can keep the old. */

/** @typedef {import("../../types/PictureGame").PictureGame} Game */
/** @typedef {number | null} Content a lamp's state, or a tile's kind with 0 for none; `null` is a wall or a hole */

/**
 * What a picture adds to a board.
 * @typedef {object} Scan
 * @property {string} url of the straightened board, with a margin of one cell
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
 * @property {number} [lookSwaps] how often the player has swapped them
 * @property {Record<number, string | undefined>} [names] of kinds, from a pasted text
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

/** @param {Draft} draft how many tiles there are of each kind, from the lowest kind */
export function kindCounts({ cells }) {
  /** @type {Map<number, number>} */
  const counts = new Map();
  for (const kind of cells) if (kind) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  return new Map([...counts].sort(([one], [other]) => one - other));
}

/** @param {Draft} draft the lowest kind that it has no use for */
export function unusedKind({ cells, names }) {
  let kind = 1;
  while (cells.includes(kind) || names?.[kind]) kind++;
  return kind;
}

/** @type {(draft: Draft, content: Content) => number | undefined} the cell whose picture best stands for it */
export function sampleOf({ cells, doubtful, corrected = [] }, content) {
  const alike = [...cells.keys()].filter((cell) => cells[cell] === content);
  const asRead = alike.filter((cell) => !corrected.includes(cell));
  return asRead.find((cell) => !doubtful.includes(cell)) ?? asRead[0] ?? alike[0];
}

/** @type {(draft: Draft, cell: number, content: Content) => Draft} which also settles any doubt about the cell */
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

/** @type {(draft: Draft) => Draft} swaps two states. With three, six swaps go through every order. */
export function withLooksSwapped(draft) {
  const { cells, looks = 2, lookSwaps = 0 } = draft;
  const low = lookSwaps % (looks - 1);
  const swapped = cells.map((state) => (state === low ? low + 1 : state === low + 1 ? low : state));
  return { ...draft, cells: swapped, lookSwaps: lookSwaps + 1 };
}

/** @type {(draft: Draft, width: number, height: number) => Draft} keeps the top left corner */
export function resized(draft, width, height) {
  const cells = Array.from({ length: width * height }, (_, cell) => {
    const [row, column] = [Math.floor(cell / width), cell % width];
    return row < draft.height && column < draft.width ? draft.cells[row * draft.width + column] : 0;
  });
  return { ...draft, width, height, cells };
}
