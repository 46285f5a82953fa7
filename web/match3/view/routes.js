/**
 * Turns the many small movement events of a Match-3 cascade into one route for each piece.
 *
 * Time is counted in beats, and a piece crosses one cell per beat. It enters the next cell as soon as it has finished
 * its last step and the previous piece has begun to leave that cell. So pieces follow each other closely and never
 * overlap.
 */

/** @import { Point } from "../../board/layout.js" */
/** @import { Piece } from "../canvas/piece-painter.js" */
/** @import { Match3Event } from "../../types/Match3Event" */
/**
 * @typedef {{ start: number, from: Point, to: Point, warps: boolean }} Leg one step of a route, which takes one beat
 */
/** @typedef {{ beat: number, cells: number[], parcels: Piece[], left: number[] }} Delivery */

/** @param {Leg[]} [route] */
export const arrivalOf = (route = []) => (route.at(-1)?.start ?? -1) + 1;

/** @param {Point} point */
const keyOf = ({ x, y }) => `${x} ${y}`;

/**
 * Moves the pieces to their new cells, and returns the routes by which they get there.
 * @param {import("../canvas/pieces.js").Pieces} pieces
 * @param {Match3Event[]} events
 */
export function planRoutes(pieces, events) {
  /** @type {Map<Piece, Leg[]>} */
  const routes = new Map();
  /** @type {Delivery[]} */
  const deliveries = [];
  /**
   * For each position, the beat at which the last piece left it. Positions include holes and those above the board.
   * @type {Map<string, number>}
   */
  const vacated = new Map();

  /** @type {(piece: Piece, from: Point, to: Point, warps?: boolean) => void} */
  function step(piece, from, to, warps = false) {
    const route = routes.get(piece) ?? [];
    const start = Math.max(arrivalOf(route), vacated.get(keyOf(to)) ?? 0);
    route.push({ start, from, to, warps });
    routes.set(piece, route);
    vacated.set(keyOf(from), start);
  }

  /** @type {(piece: Piece, row: number, to: Point) => void} */
  function descend(piece, row, { x, y: last }) {
    for (let y = row; y < last; y++) step(piece, { x, y }, { x, y: y + 1 });
  }

  for (const event of events) {
    if (event.type === "dropped") {
      for (const tile of [...event.tiles].sort((a, b) => b.cell - a.cell)) {
        const piece = pieces.add(tile.cell, tile);
        Object.assign(piece, { y: piece.y - tile.rows, alpha: 0 });
        descend(piece, piece.y, pieces.centreOf(tile.cell));
      }
    } else if (event.type === "delivered" && event.cells.length > 0) {
      const parcels = event.cells.map((cell) => pieces.take(cell));
      // Deliveries keep their order, since each says what the goals want after it.
      const beat = Math.max(
        deliveries.at(-1)?.beat ?? 0,
        ...parcels.map((parcel) => arrivalOf(routes.get(parcel))),
      );
      for (const cell of event.cells) vacated.set(keyOf(pieces.centreOf(cell)), beat + 1);
      deliveries.push({ beat, cells: event.cells, parcels, left: event.left });
    } else if (event.type === "fell" || event.type === "slid" || event.type === "warped") {
      for (const { piece, from, to } of pieces.move([...event.moves].sort((a, b) => b.from - a.from))) {
        if (event.type === "fell") descend(piece, from.y, to);
        else step(piece, from, to, event.type === "warped");
      }
    }
  }
  return { routes, deliveries };
}
