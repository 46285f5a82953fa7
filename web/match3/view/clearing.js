/** Animates one round of a Match-3 cascade: specials fire, tiles burst, obstacles break, and new specials appear. */

import { playEffect } from "../../audio/effects.js";
import { LightEffects } from "../canvas/light-effects.js";
import { merge, pop, popIn } from "../canvas/motions.js";
import { colourOf } from "../faces.js";
import { partOf } from "../obstacles.js";
import { fireAll } from "./firing.js";

/** @import { Match3Event } from "../../types/Match3Event" */
/** @import { Collected, BoardView } from "./board-view.js" */
/**
 * @template {Match3Event["type"]} Type
 * @typedef {Extract<Match3Event, { type: Type }>} EventOf
 */
/**
 * @typedef {object} Round
 * @property {EventOf<"fired">[]} fired
 * @property {EventOf<"charged">[]} charged
 * @property {EventOf<"cleared">} cleared
 * @property {EventOf<"born">[]} born
 */

const GATHER_MS = 150;
/** A round's tiles and obstacles share this many splinters, so that a large one costs no more to paint. */
const [SPLINTERS, SPLINTERS_IF_SLOW] = [60, 12];

/**
 * @param {BoardView} boardView
 * @param {Round} round
 * @returns {{ lastHitMs: number, collected: Collected[], shown: Promise<unknown> }} `lastHitMs` is when the last thing is hit
 */
export function showClearing(boardView, round) {
  const { animator, pieces, obstacles } = boardView;
  const { cleared, born } = round;
  const hits = fireAll(boardView, round);
  const collected = collectedIn(boardView, round, hits);
  const broken = new Set(cleared.damaged.map(({ cell }) => cell));
  const share =
    (animator.isSlow ? SPLINTERS_IF_SLOW : SPLINTERS) / new Set([...broken, ...cleared.cells]).size;
  const splinters = Math.min(6, Math.round(share));
  playEffect("clear", cleared.cascade);

  const exits = cleared.cells.map((cell) => {
    const piece = pieces.take(cell);
    const mergedInto = !piece.special && born.find(({ from }) => from.includes(cell));
    if (mergedInto) return merge(animator, piece, pieces.centreOf(mergedInto.cell), GATHER_MS);
    const hit = hits.get(cell) ?? 0;
    if (!broken.has(cell)) new LightEffects(animator, colourOf(piece), hit).splinters(piece, splinters, 0.18);
    return pop(animator, piece, hit);
  });

  const breaks = cleared.damaged.map((each) => obstacles.damage(each, hits.get(each.cell) ?? 0, splinters));

  const births = born.map((birth) => {
    const piece = pieces.add(birth.cell, birth);
    const start = Math.max(GATHER_MS - 30, hits.get(birth.cell) ?? 0);
    const effects = new LightEffects(animator, colourOf(piece), start);
    effects.ring(piece, { to: 1.2, width: 0.2 });
    effects.star(piece, { radius: 1, spikes: 4, waist: 0.15, duration: 180 });
    animator.after(start, () => playEffect("born"));
    return popIn(animator, piece, start);
  });

  return {
    lastHitMs: Math.max(0, ...hits.values()),
    collected,
    shown: Promise.all([...exits, ...breaks, ...births]),
  };
}

/** @type {(boardView: BoardView, round: Round, hits: Map<number, number>) => Collected[]} */
function collectedIn({ pieces }, { cleared, charged, born }, hits) {
  /** @type {(type: Collected["type"], cell: number, face: Collected["face"]) => Collected} */
  const found = (type, cell, face) => ({ type, cell, face, delay: hits.get(cell) ?? 0 });
  const tiles = cleared.cells.flatMap((cell) => {
    const piece = /** @type {import("../canvas/piece-painter.js").Piece} */ (pieces.at(cell));
    const special = charged.find((each) => each.cell === cell)?.special ?? piece.special;
    const tile = found("collect", cell, { kind: piece.kind, special: null });
    return special ? [tile, found("fired", cell, { kind: piece.kind, special })] : [tile];
  });
  return [
    ...tiles,
    ...cleared.damaged.map(({ cell, obstacle }) => found(obstacle, cell, partOf(obstacle, 1))),
    ...born.map((birth) => found("made", birth.cell, birth)),
  ];
}
