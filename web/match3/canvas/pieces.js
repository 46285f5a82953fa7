/** Which piece is on which cell. A piece keeps its identity as it moves, and may be drawn on its way. */
import { figureAt } from "./piece-painter.js";

/** @import { Face } from "../sprites.js" */
/** @import { Piece } from "./piece-painter.js" */
/** @import { Stage } from "./animator.js" */

export class Pieces {
  /** @type {(Piece | undefined)[]} */
  #byCell = [];
  #board;
  #stage;

  /**
   * @param {import("../../board/board.js").Board} board
   * @param {Stage} stage
   */
  constructor(board, stage) {
    this.#board = board;
    this.#stage = stage;
  }

  /** @param {number} cell */
  at(cell) {
    return this.#byCell[cell];
  }

  /** @param {(piece: Piece) => boolean} test */
  cellsWhere(test) {
    return this.#byCell.flatMap((piece, cell) => (piece && test(piece) ? [cell] : []));
  }

  /** @param {number} cell */
  centreOf(cell) {
    const { row, column } = this.#board.layout.placeOf(cell);
    return { x: column, y: row };
  }

  /** @type {(one: number, other: number) => boolean} */
  areNeighbours(one, other) {
    return this.#board.layout.areNeighbours(one, other);
  }

  /**
   * @param {number} cell
   * @param {Face} face
   */
  add(cell, { kind, special }) {
    /** @type {Piece} */
    const piece = { kind, special, ...figureAt(this.centreOf(cell), (sprites) => sprites.of(piece)) };
    this.#stage.pieces.add(piece);
    this.#byCell[cell] = piece;
    return piece;
  }

  /** @param {number} cell is emptied, but its piece stays on the stage to make its exit */
  take(cell) {
    const piece = /** @type {Piece} */ (this.#byCell[cell]);
    this.#byCell[cell] = undefined;
    return piece;
  }

  /**
   * Gives pieces their new cells, all at once, for the caller to animate.
   * @param {import("../../types/Slide").Slide[]} moves
   */
  move(moves) {
    const moved = moves.map(({ from, to }) => ({
      piece: this.take(from),
      from: this.centreOf(from),
      to: this.centreOf(to),
      cell: to,
    }));
    for (const { piece, cell } of moved) this.#byCell[cell] = piece;
    return moved;
  }

  /**
   * Makes the pieces equal the engine's, and returns the new ones.
   * @param {{ tiles: number[], specials: Face["special"][] }} board
   */
  match({ tiles, specials }) {
    this.#stage.redraw();
    return tiles.flatMap((kind, cell) => {
      const [old, special] = [this.at(cell), specials[cell]];
      if (old?.kind === kind && old.special === special) return [];
      this.#stage.pieces.delete(this.take(cell));
      return kind > 0 || special ? [this.add(cell, { kind, special })] : [];
    });
  }

  clear() {
    this.#byCell = [];
    this.#stage.pieces.clear();
  }
}
