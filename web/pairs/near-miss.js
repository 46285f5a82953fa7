/** Shows why two equal tiles do not link: the nearest route, with what blocks it or with its turns counted. */

import { CELL } from "../board/layout.js";
import { spokenPlace } from "../game/figures.js";
import { svg } from "../shell/dom.js";
import { flashNotice } from "../shell/notices.js";
import { clamp } from "../shell/numbers.js";
import { cornersOf, routeDrawing } from "./path.js";
import { text } from "./text.js";

/** @import { PairsNearMiss } from "../types/PairsNearMiss" */
/** @import { PairsView } from "../types/PairsView" */

const SHOWN_SECONDS = 2.5;
const BADGE_RADIUS = 12;
const CROSS = "M-4.5-4.5l9 9m0-9l-9 9";
/** A screen reader is told the places of this many blockers. */
const MAX_NAMED = 3;

export class NearMissMarks {
  /** Takes away whatever is showing. */
  clear = () => {};
  #board;

  /** @param {import("../board/board.js").Board} board */
  constructor(board) {
    this.#board = board;
    board.addEventListener("arrange", () => this.clear());
  }

  /**
   * @param {PairsNearMiss} miss
   * @param {PairsView} view
   * @returns {string | undefined} what a screen reader is told besides the notice
   */
  show(miss, view) {
    this.clear();
    const { layout, plane } = this.#board;
    const drawing = plane.appendChild(routeDrawing(this.#board, miss.route, "missed"));
    drawing.append(...(miss.blockers.length > 0 ? this.#crosses(miss) : this.#turnNumbers(miss)));
    const withdrawNotice = flashNotice("warning", explain(miss, view), SHOWN_SECONDS);
    const timer = setTimeout(() => this.clear(), SHOWN_SECONDS * 1000);
    this.clear = () => {
      clearTimeout(timer);
      withdrawNotice();
      drawing.remove();
    };
    const places = miss.blockers.slice(0, MAX_NAMED).map((cell) => spokenPlace(layout, cell));
    return places.length > 0 ? text.blockedAt(...places) : undefined;
  }

  /** @param {PairsNearMiss} miss */
  #crosses({ blockers }) {
    return blockers.map((cell) => {
      const { row, column } = this.#board.layout.placeOf(cell);
      const [x, y] = [(column + 0.5) * CELL, (row + 0.5) * CELL];
      const outline = svg("rect", { x: -29, y: -29, width: 58, height: 58, rx: 11 });
      return badge({ x, y }, "fault blocker", svg("path", { d: CROSS }), outline);
    });
  }

  /**
   * Numbered badges on the route's turns. One outside the board is moved in far enough to be seen whole.
   * @param {PairsNearMiss} miss
   */
  #turnNumbers({ route }) {
    const { layout, camera } = this.#board;
    const reach = (camera.rim / camera.cell) * CELL - BADGE_RADIUS - 3;
    const turns = cornersOf(this.#board, route).slice(1, -1);
    return turns.map(({ x, y }, index) => {
      const centre = {
        x: clamp(x, -reach, layout.columns * CELL + reach),
        y: clamp(y, -reach, layout.rows * CELL + reach),
      };
      return badge(centre, index < 2 ? "turn" : "turn fault", svg("text", { y: 5.5 }, `${index + 1}`));
    });
  }
}

/** @type {(centre: { x: number, y: number }, look: string, ...signs: SVGElement[]) => SVGElement} */
function badge({ x, y }, look, ...signs) {
  const disc = svg("circle", { r: BADGE_RADIUS });
  return svg("g", { class: look, transform: `translate(${x} ${y})` }, disc, ...signs);
}

/** @type {(miss: PairsNearMiss, view: PairsView) => string} */
function explain({ route, blockers }, { walls, inside_only }) {
  if (blockers.length === 0) return text.tooManyTurns(route.length - 2);
  const hasWall = blockers.some((cell) => walls.includes(cell));
  const blocked = hasWall ? text.wallInTheWay : text.tilesInTheWay(blockers.length);
  return inside_only ? text.paragraph(blocked, text.stayInside) : blocked;
}
