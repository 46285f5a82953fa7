/** Turns a brush stroke on the editor's board, by touch, mouse or keyboard, into one undoable change. */
import { preventFlings } from "../../board/gestures.js";
import { isDeepEqual } from "../../store/own-levels.js";
import { withCell, withPortal } from "./draft.js";
import { showSpawner } from "./sheets/drops.js";

/** @import { Match3Draft as Draft } from "../../types/Match3Draft" */

/**
 * @typedef {object} Stroke
 * @property {(cell: number) => void} reach is called for each cell in turn, the first included
 * @property {() => void} end
 * @property {() => void} cancel takes back what it has painted
 */

/** How often a pointer's line is sampled, and how far into a cell it must come to paint it, in cells. */
const [STEP, MARGIN] = [0.25, 0.15];

/**
 * @param {import("./open-level.js").OpenLevel} openLevel
 * @param {import("./palette.js").Palette} palette
 * @returns {Stroke}
 */
export function beginStroke(openLevel, palette) {
  const { brush, isMirrored } = palette;
  const { before, set } = openLevel.beginStep();
  /** @type {number[]} */
  const path = [];
  let painted = before;

  /** @type {(change: import("./brushes.js").Change, draft: Draft, cell: number) => Draft} */
  function apply(change, draft, cell) {
    const column = cell % draft.width;
    const twin = cell - column + (draft.width - 1 - column);
    return isMirrored ? change(change(draft, cell), twin) : change(draft, cell);
  }

  /** A portal or the guide joins two cells, by a drag from one to the other or by a tap on each. */
  function link() {
    const [from, to] = [path.length > 1 ? path[0] : palette.firstEnd, path[path.length - 1]];
    const links = brush.id === "portal" ? before.portals : [before.guide];
    palette.firstEnd = undefined;
    if (from === to) return;
    if (from === undefined && links.some((other) => other?.from === to))
      return set(withoutLinkFrom(before, brush.id, to));
    if (from === undefined || (brush.id === "guide" && !areNeighbours(before, from, to))) {
      palette.firstEnd = to;
      return;
    }
    const filled = [from, to].reduce(
      (draft, cell) => withCell(draft, cell, { ...draft.cells[cell], hole: undefined }),
      before,
    );
    set(brush.id === "portal" ? withPortal(filled, { from, to }) : { ...filled, guide: { from, to } });
  }

  return {
    reach(cell) {
      if (cell === path.at(-1)) return;
      path.push(cell);
      if (!brush.paint) return;
      painted = apply(brush.paint, painted, cell);
      set(painted);
    },
    end() {
      if (path.length === 0) return;
      if (brush.id === "spawner") showSpawner(openLevel, path[path.length - 1] % before.width);
      else if (!brush.paint) link();
      else if (brush.remove && path.length === 1 && isDeepEqual(painted, before))
        set(apply(brush.remove, before, path[0]));
    },
    cancel: () => set(before),
  };
}

/** @type {(draft: Draft, link: string, cell: number) => Draft} */
const withoutLinkFrom = (draft, link, cell) =>
  link === "portal"
    ? { ...draft, portals: draft.portals.filter(({ from }) => from !== cell) }
    : { ...draft, guide: null };

/** @type {(draft: Draft, one: number, other: number) => boolean} */
function areNeighbours({ width }, one, other) {
  const rowsApart = Math.abs(Math.floor(one / width) - Math.floor(other / width));
  return rowsApart + Math.abs((one % width) - (other % width)) === 1;
}

/**
 * Follows one pointer at a time over a board. A second finger cancels the stroke, since that is a pinch or a palm.
 * @param {import("../../board/board.js").Board} board
 * @param {() => Stroke} begin
 */
export function listenForStrokes(board, begin) {
  /** @type {{ stroke: Stroke, pointerId: number, last: PointerEvent } | undefined} */
  let current;

  /**
   * Paints along the line from the last event to this one, since a fast pointer skips cells.
   * @param {PointerEvent} event
   */
  function follow(event) {
    if (current?.pointerId !== event.pointerId) return;
    const { last, stroke } = current;
    const { left, top } = board.window.getBoundingClientRect();
    const [across, down] = [event.clientX - last.clientX, event.clientY - last.clientY];
    const steps = Math.ceil(Math.hypot(across, down) / (STEP * board.camera.cell)) || 1;
    for (let step = 1; step <= steps; step++) {
      const x = last.clientX - left + (across * step) / steps;
      const spot = board.camera.spotAt({ x, y: last.clientY - top + (down * step) / steps });
      const cell = board.layout.cellUnder(spot);
      if (cell === undefined || (event !== last && !isWellInside(spot))) continue;
      board.grid.moveTo(cell);
      stroke.reach(cell);
    }
    current.last = event;
  }

  /** @param {"end" | "cancel"} how */
  function finish(how) {
    const stroke = current?.stroke;
    current = undefined;
    stroke?.[how]();
  }

  board.window.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary) return finish("cancel");
    finish("end");
    if (event.button !== 0) return;
    board.window.setPointerCapture(event.pointerId);
    board.window.classList.add("pointed");
    current = { stroke: begin(), pointerId: event.pointerId, last: event };
    follow(event);
  });
  board.window.addEventListener("pointermove", follow);
  // A context menu or a switch of windows may swallow the release.
  for (const type of ["pointerup", "lostpointercapture"])
    board.window.addEventListener(type, () => finish("end"));
  board.window.addEventListener("pointercancel", () => finish("cancel"));
  preventFlings(board.window);
}

/**
 * Whether a point is away from its cell's edges. A finger that only grazes a cell should not paint it.
 * @param {import("../../board/layout.js").Place} spot
 */
const isWellInside = ({ row, column }) =>
  [row % 1, column % 1].every((share) => Math.abs(share - 0.5) < 0.5 - MARGIN);
