/** Draws and animates a move of the Solver's answer on a board of tiles: a linked pair with its path, or a swap. */
import { CELL } from "../../../board/layout.js";
import { svg } from "../../../shell/dom.js";

/** @import { TileMove } from "../../../types/TileMove" */
/** @import { DraftView } from "../view.js" */

const [VANISH_MS, SLIDE_MS] = [200, 220];
const VANISH = [{}, { opacity: 0, scale: 0.3 }];

/** A line stops this far from a tile's middle, to leave its picture in view. */
const TILE_RADIUS = 0.42 * CELL;
const ARROW_HEAD = 0.2 * CELL;

/** @param {TileMove} move */
export const isSwap = ({ path }) => path.length === 0;

/** @param {TileMove} move */
export const tilesCleared = ({ rounds }) => rounds.reduce((sum, { cleared }) => sum + cleared.length, 0);

/**
 * The two slides that make up a swap. A pair has none.
 * @param {TileMove} move
 */
const exchange = (move) =>
  isSwap(move) ? move.cells.map((from, end) => ({ from, to: move.cells[1 - end] })) : [];

/**
 * What lies on each cell after some moves.
 * @template Thing
 * @param {Thing[]} things by cell
 * @param {TileMove[]} moves
 * @returns {(Thing | 0)[]}
 */
export function afterMoves(things, moves) {
  /** @type {(Thing | 0)[]} */
  const cells = [...things];
  for (const move of moves) {
    for (const { cleared, slides } of [{ cleared: [], slides: exchange(move) }, ...move.rounds]) {
      const sliding = slides.map(({ from }) => cells[from]);
      for (const cell of [...cleared, ...slides.map(({ from }) => from)]) cells[cell] = 0;
      for (const [index, { to }] of slides.entries()) cells[to] = sliding[index];
    }
  }
  return cells;
}

/**
 * The cells of the tiles that a move clears first, as they are before the move.
 * @param {TileMove} move
 */
export const firstCleared = (move) =>
  move.rounds[0].cleared.map((cell) => exchange(move).find(({ to }) => to === cell)?.from ?? cell);

/** @type {(view: DraftView, move: TileMove, signal: AbortSignal) => Promise<void>} */
export async function playMove({ tiles }, move, signal) {
  await tiles.slide(exchange(move), SLIDE_MS);
  for (const { cleared, slides } of move.rounds) {
    if (signal.aborted) return;
    await Promise.all(cleared.map((cell) => tiles.remove(cell, VANISH, { duration: VANISH_MS })));
    if (signal.aborted) return;
    await tiles.slide(slides, SLIDE_MS);
  }
}

/** @type {(view: DraftView, move: TileMove, look: "present" | "other") => SVGElement} */
export function drawMove(view, move, look) {
  const d = isSwap(move) ? arrow(view, move) : route(view, move);
  return svg("g", { class: look }, svg("path", { class: "casing", d }), svg("path", { class: "line", d }));
}

/**
 * A label beside a swap's arrow.
 * @type {(view: DraftView, move: TileMove, label: string) => SVGElement}
 */
export function drawCount(view, move, label) {
  const [a, b] = move.cells.map((cell) => view.middleOf(view.board.layout.placeOf(cell)));
  const aside = 0.42 * CELL;
  const [x, y] = a.y === b.y ? [(a.x + b.x) / 2, a.y - aside] : [a.x + aside, (a.y + b.y) / 2];
  return svg("text", { x, y }, label);
}

/** @type {(view: DraftView, move: TileMove) => string} */
function route(view, { path }) {
  const corners = path.map((place) => view.middleOf(place));
  const points = corners.map(({ x, y }, index) => {
    const inwards = corners[index === 0 ? 1 : index === corners.length - 1 ? index - 1 : index];
    const down = TILE_RADIUS * view.board.layout.aspect;
    return [x + TILE_RADIUS * Math.sign(inwards.x - x), y + down * Math.sign(inwards.y - y)];
  });
  return `M${points.join("L")}`;
}

/**
 * The SVG path of a swap's arrow, with a head at each end.
 * @type {(view: DraftView, move: TileMove) => string}
 */
function arrow(view, { cells }) {
  const ends = cells.map((cell) => view.middleOf(view.board.layout.placeOf(cell)));
  const halves = ends.map((end, index) => {
    const other = ends[1 - index];
    const [dx, dy] = [other.x - end.x, other.y - end.y].map((length) => ARROW_HEAD * Math.sign(length));
    const [x, y] = [end.x + dx / 2, end.y + dy / 2];
    const middle = [(end.x + other.x) / 2, (end.y + other.y) / 2];
    return `M${middle}L${x},${y}M${x + dx - dy},${y + dy - dx}L${x},${y}L${x + dx + dy},${y + dy + dx}`;
  });
  return halves.join("");
}
