/** Turns the player's picks and swipes into swaps, which wait their turn while tiles are moving. */
import { playEffect } from "../audio/effects.js";
import { announce } from "../shell/notices.js";
import { pulse, wiggle } from "./canvas/motions.js";
import { text } from "./text.js";

/**
 * @param {import("./scene.js").Match3Session} session
 * @param {import("../board/board.js").Board} board
 * @param {import("./view/board-view.js").BoardView} boardView
 */
export function swapping(session, board, boardView) {
  const { pieces, animator } = boardView;
  const selection = () => pieces.cellsWhere(({ mark }) => mark === "selected").at(0);

  /** @param {number} [cell] */
  function select(cell) {
    for (const piece of animator.pieces) if (piece.mark === "selected") animator.mark(piece, undefined);
    const piece = cell === undefined ? undefined : pieces.at(cell);
    if (cell !== undefined && piece) {
      animator.mark(piece, "selected");
      announce(boardView.describe(cell));
      pulse(animator, piece);
      playEffect("select");
    }
    board.grid.refresh();
  }

  /** @param {number} cell */
  function pick(cell) {
    const selected = selection();
    if (selected === cell) select();
    else if (selected !== undefined && board.layout.areNeighbours(selected, cell)) swap(selected, cell);
    else if (boardView.obstacles.blocks(cell)) {
      select();
      refuseFixed([cell]);
    } else select(cell);
  }

  /**
   * Queues a swap. It is made only if both tiles are still in place when its turn comes.
   * @param {number} from
   * @param {number} to
   */
  function swap(from, to) {
    select();
    if ([from, to].some((cell) => boardView.isHole(cell) || boardView.obstacles.blocks(cell)))
      return refuseFixed([from, to]);
    const pair = [pieces.at(from), pieces.at(to)];
    for (const piece of pair) if (piece) animator.mark(piece, "queued");
    session.inTurn(() => {
      for (const piece of pair) if (piece?.mark === "queued") animator.mark(piece, undefined);
      if (pair[0] === pieces.at(from) && pair[1] === pieces.at(to)) {
        if (![from, to].every((cell) => boardView.canSwap(cell))) return refuseFixed([from, to]);
        return session.act({ type: "swap", from, to });
      }
      announce(text.swapDropped);
      return refuse([from, to]);
    });
  }

  /**
   * Tells the player that one of these cells holds nothing that can be swapped.
   * @param {number[]} cells
   */
  function refuseFixed(cells) {
    announce(text.fixed(boardView.describe(cells.find((cell) => !boardView.canSwap(cell)) ?? cells[0])));
    for (const cell of cells) boardView.obstacles.rattle(cell);
    refuse(cells);
  }

  /** @param {number[]} cells */
  function refuse(cells) {
    playEffect("refuse");
    for (const piece of cells.map((cell) => pieces.at(cell))) if (piece) wiggle(animator, piece);
  }

  return { pick, swap };
}
