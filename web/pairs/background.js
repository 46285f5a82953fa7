/**
 * Draws what lies under Link Pairs' tiles: walls, the arrows that show gravity, and the lines that tiles come to rest
 * on.
 */
import { CELL } from "../board/layout.js";
import { svg } from "../shell/dom.js";
import { GRAVITIES, seenGravity, TRANSPOSED } from "./gravity.js";
import { rimOffset } from "./path.js";

/** @import { Board } from "../board/board.js" */
/** @import { PairsView } from "../types/PairsView" */

const WALL_INSET = 3;
const WALL_DEPTH = 5;

export class Background {
  #drawing = svg("svg", { class: "ground", "aria-hidden": "true" });
  /** @type {PairsView | undefined} */
  view;

  /**
   * The background is redrawn whenever the board is arranged.
   * @param {Board} board
   */
  constructor(board) {
    board.plane.prepend(this.#drawing);
    board.addEventListener("arrange", () => {
      if (!this.view) return;
      const gravity = seenGravity(this.view.gravity, board.layout.turned);
      board.frame.classList.toggle("fenced", this.view.inside_only);
      this.#drawing.dataset.gravity = gravity;
      this.#drawing.replaceChildren(
        gravity === "none" ? "" : gravityMarks(board, gravity),
        ...wallShapes(board.layout, this.view.walls),
      );
    });
  }
}

/**
 * The arrows and resting lines of a gravity. They are drawn for sliding along columns, and transposed for rows.
 * @param {Board} board
 * @param {PairsView["gravity"]} gravity as it looks on the screen
 */
function gravityMarks(board, gravity) {
  const { vertical, pulls } = GRAVITIES[gravity];
  const { rows, columns } = board.layout;
  const [length, lanes] = vertical ? [rows, columns] : [columns, rows];
  const [half, rim] = [Math.ceil(length / 2), rimOffset(board)];

  /**
   * The path of a line of arrowheads at `x`, one for each cell.
   * @type {(x: number, size: number) => string}
   */
  const arrows = (x, size) =>
    Array.from({ length }, (_, step) => {
      const depth = size * pulls[step < half ? 0 : 1];
      return `M${x - size} ${(step + 0.5) * CELL - depth / 2}l${size} ${depth}l${size} ${-depth}`;
    }).join("");

  const onCells = Array.from({ length: lanes }, (_, lane) => arrows((lane + 0.5) * CELL, 8));
  const onRim = [-rim, lanes * CELL + rim].map((x) => arrows(x, rim / 2));
  const floors = [
    ...(pulls[0] < 0 ? [-rim / 2] : []),
    ...(pulls[0] > pulls[1] ? [half * CELL] : []),
    ...(pulls[1] > 0 ? [length * CELL + rim / 2] : []),
  ];
  return svg(
    "g",
    { transform: !vertical && TRANSPOSED },
    svg("path", { class: "drift", d: onCells.join("") }),
    svg("path", { class: "pull", d: onRim.join("") }),
    svg("path", { class: "floor", d: floors.map((y) => `M2 ${y}H${lanes * CELL - 2}`).join("") }),
  );
}

/**
 * The shapes of the walls. Walls that touch are joined.
 * @param {Board["layout"]} layout
 * @param {number[]} walls
 */
function wallShapes(layout, walls) {
  /** @param {{ row: number, column: number }} place */
  const isWall = (place) => walls.includes(layout.cellAt(place) ?? -1);
  const places = walls.map((cell) => layout.placeOf(cell));

  /**
   * The walls' rectangles, shortened by `depth` at the bottom, where a wall's side shows.
   * @param {number} depth
   */
  const blocks = (depth) =>
    places.flatMap(({ row, column }) => {
      const [x, y] = [column * CELL + WALL_INSET, row * CELL + WALL_INSET];
      /** @type {(across: boolean, down: boolean) => SVGElement} */
      const block = (across, down) => {
        const [width, height] = [across, down].map((joined) => (joined ? 2 : 1) * CELL - 2 * WALL_INSET);
        return svg("rect", { x, y, width, height: height - depth, rx: 9 });
      };
      return [
        block(isWall({ row, column: column + 1 }), false),
        block(false, isWall({ row: row + 1, column })),
      ];
    });

  const joints = places.map(({ row, column }) => {
    const courses = "m3 19h58m-58 20h58m-29-36v16m-15 0v20m30-20v20m-15 0v17";
    return `M${column * CELL} ${row * CELL}${courses}`;
  });
  return [
    svg("g", { class: "wall-side" }, ...blocks(0)),
    svg("g", { class: "wall-top" }, ...blocks(WALL_DEPTH)),
    svg("path", { class: "mortar", d: joints.join("") }),
  ];
}
