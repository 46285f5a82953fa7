/** The picture tiles on a board, each an element that keeps its identity as it moves. */
import { html, svg } from "../shell/dom.js";
import { animate } from "../shell/motion.js";

/** @import { Board } from "./board.js" */
/** @import { Slide } from "../types/Slide" */

/**
 * @param {string} sprite such as `pairs`
 * @param {number} kind from 1
 */
export function tilePicture(sprite, kind) {
  const picture = svg("svg", { viewBox: "0 0 64 64" }, svg("use", { href: `#${sprite}-tile-${kind - 1}` }));
  return html("div", { class: `tile ${sprite}-tile`, "data-kind": kind }, picture);
}

export class Tiles {
  element = html("div", { class: "tiles", "aria-hidden": "true" });
  /**
   * The tile on each cell.
   * @type {(HTMLElement | undefined)[]}
   */
  #tiles = [];
  #board;
  #draw;

  /**
   * @param {Board} board
   * @param {(kind: number) => HTMLElement} draw makes a tile, with its kind in `data-kind`
   */
  constructor(board, draw) {
    this.#board = board;
    this.#draw = draw;
    board.plane.prepend(this.element);
    board.addEventListener("arrange", () => {
      for (const [cell, tile] of this.#tiles.entries()) this.#put(tile, cell);
    });
  }

  /** @param {number} cell */
  at(cell) {
    return this.#tiles[cell];
  }

  /**
   * The kind of the tile on a cell, or 0 if the cell is empty.
   * @param {number} cell
   */
  kindAt(cell) {
    return Number(this.#tiles[cell]?.dataset.kind ?? 0);
  }

  /**
   * The cells whose tiles have a CSS class.
   * @param {string} className
   */
  marked(className) {
    return this.#tiles.flatMap((tile, cell) => (tile?.classList.contains(className) ? [cell] : []));
  }

  /**
   * Gives a class to the tiles on `cells` and to no others. It travels with them, and goes when they go.
   * @param {string} className
   * @param {number[]} cells
   */
  mark(className, ...cells) {
    for (const [cell, tile] of this.#tiles.entries()) tile?.classList.toggle(className, cells.includes(cell));
    this.#board.grid.refresh();
  }

  /**
   * @param {number} cell
   * @param {number} kind
   */
  add(cell, kind) {
    const tile = this.#draw(kind);
    this.#put(tile, cell);
    return this.element.appendChild(tile);
  }

  /**
   * Empties a cell at once, and removes its tile's element after the `exit` animation.
   * @param {number} cell
   * @param {Keyframe[]} exit
   * @param {KeyframeAnimationOptions} timing
   */
  async remove(cell, exit, timing) {
    const tile = this.#tiles[cell];
    this.#tiles[cell] = undefined;
    await animate(tile, exit, { ...timing, fill: "both" });
    tile?.remove();
  }

  /**
   * Moves tiles, all at once, and returns them in the order of `moves`, for the caller to animate.
   * @param {Slide[]} moves
   */
  move(moves) {
    const moved = moves.map(({ from }) => this.#tiles[from]);
    for (const { from } of moves) this.#tiles[from] = undefined;
    for (const [index, { to }] of moves.entries()) this.#put(moved[index], to);
    return moved;
  }

  /**
   * Moves tiles in straight lines.
   * @param {Slide[]} moves
   * @param {number} duration
   */
  slide(moves, duration) {
    const { layout } = this.#board;
    const slides = this.move(moves).map((tile, index) => {
      const translate = [layout.translation(moves[index].from), layout.translation(moves[index].to)];
      return animate(tile, { translate }, { duration, easing: "cubic-bezier(0.4, 0, 0.2, 1)" });
    });
    return Promise.all(slides);
  }

  /**
   * Updates the tiles to match `kinds`, and returns the cells that got a new tile.
   * @param {number[]} kinds by cell
   */
  match(kinds) {
    const changed = [...kinds.keys()].filter((cell) => kinds[cell] !== this.kindAt(cell));
    for (const cell of changed) {
      this.#tiles[cell]?.remove();
      this.#tiles[cell] = undefined;
      if (kinds[cell] !== 0) this.add(cell, kinds[cell]);
    }
    this.#board.grid.refresh();
    return changed.filter((cell) => kinds[cell] !== 0);
  }

  clear() {
    this.#tiles = [];
    this.element.className = "tiles";
    this.element.replaceChildren();
  }

  /**
   * @param {HTMLElement | undefined} tile
   * @param {number} cell
   */
  #put(tile, cell) {
    this.#tiles[cell] = tile;
    if (tile) tile.style.translate = this.#board.layout.translation(cell);
  }
}
