/**
 * Tracks which Match-3 piece is on which cell. A piece gets its new cell at once, while it may still be drawn on its
 * way there.
 */
import { drawableAt } from "./piece-painter.js";

/** @import { Face } from "../sprites.js" */
/** @import { Piece } from "./piece-painter.js" */
/** @import { Animator } from "./animator.js" */

export class Pieces {
  /** @type {(Piece | undefined)[]} */
  #byCell = [];
  #board;
  #animator;

  /**
   * @param {import("../../board/board.js").Board} board
   * @param {Animator} animator
   */
  constructor(board, animator) {
    this.#board = board;
    this.#animator = animator;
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
    const piece = { kind, special, ...drawableAt(this.centreOf(cell), (sprites) => sprites.of(piece)) };
    this.#animator.pieces.add(piece);
    this.#byCell[cell] = piece;
    return piece;
  }

  /**
   * Empties a cell and returns its piece, which is still drawn until its exit animation removes it.
   * @param {number} cell
   */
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
   * Updates the pieces to match the engine's board, and returns the new ones.
   * @param {{ tiles: number[], specials: Face["special"][] }} board
   */
  match({ tiles, specials }) {
    this.#animator.redraw();
    return tiles.flatMap((kind, cell) => {
      const [old, special] = [this.at(cell), specials[cell]];
      if (old?.kind === kind && old.special === special) return [];
      this.#animator.pieces.delete(this.take(cell));
      return kind > 0 || special ? [this.add(cell, { kind, special })] : [];
    });
  }

  clear() {
    this.#byCell = [];
    this.#animator.pieces.clear();
  }
}
