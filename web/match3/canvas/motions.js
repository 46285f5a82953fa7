/** How a piece moves: it slides, falls, swells, pops and blooms. */

/** @import { Point } from "../../board/layout.js" */
/** @import { Piece } from "./piece-painter.js" */
/** @import { Stage, Timing } from "./stage.js" */

/** A fall of one row. Under gravity, n rows take √n times as long. */
const ROW_FALL_MS = 150;
const BOUNCE_MS = 170;
const POP_MS = 180;

/** @type {(from: number, to: number, share: number) => number} */
export const mix = (from, to, share) => from + (to - from) * share;
/** @param {number} t */
export const easeOut = (t) => 1 - (1 - t) ** 3;
/** @param {number} t */
const easeInOut = (t) => t * t * (3 - 2 * t);
/** @param {number} t goes up to 1 and back to exactly 0 */
export const arch = (t) => 4 * t * (1 - t);

/** @type {(stage: Stage, piece: Piece, to: Point, timing: Timing) => Promise<void>} */
export function slide(stage, piece, to, timing) {
  const { x, y } = piece;
  return stage.animate(piece, timing, (t) => {
    piece.x = mix(x, to.x, easeInOut(t));
    piece.y = mix(y, to.y, easeInOut(t));
  });
}

/**
 * Resolves on landing, before the bounce.
 * @param {Stage} stage
 * @param {Piece} piece
 * @param {number} row
 * @param {import("./tray.js").Tray} tray dims the piece while it is over a hole
 */
export async function fall(stage, piece, row, tray, delay = 0) {
  const { y } = piece;
  piece.alpha = tray.lightAt(piece);
  await stage.animate(piece, { duration: ROW_FALL_MS * Math.sqrt(row - y), delay }, (t) => {
    piece.y = mix(y, row, t * t);
    piece.alpha = tray.lightAt(piece);
  });
  stage.animate(piece, { duration: BOUNCE_MS }, (t) => {
    piece.squash = 0.15 * arch(easeOut(t));
  });
}

/** @type {(stage: Stage, piece: Piece, into: Point, duration: number) => Promise<void>} */
export function merge(stage, piece, into, duration) {
  slide(stage, piece, into, { duration });
  return stage.animate(piece, { duration }, (t) => {
    piece.scale = 1 - 0.4 * t;
    if (t === 1) stage.pieces.delete(piece);
  });
}

/** @type {(stage: Stage, piece: Piece, delay: number) => Promise<void>} */
export function pop(stage, piece, delay) {
  let scale = 0;
  return stage.animate(piece, { duration: POP_MS, delay }, (t) => {
    scale ||= piece.scale;
    piece.scale = scale * (1 - t) * (1 + 2.2 * t);
    if (t === 1) stage.pieces.delete(piece);
  });
}

/**
 * A special about to go off comes to the front, grows and trembles; a prism spins.
 * @type {(stage: Stage, piece: Piece, timing: Timing) => Promise<void>}
 */
export function swell(stage, piece, timing) {
  stage.pieces.delete(piece);
  stage.pieces.add(piece);
  return stage.animate(piece, timing, (t) => {
    piece.scale = mix(1, 1.45, easeOut(t));
    piece.turn = piece.special === "prism" ? 5 * t * t : 0.12 * Math.sin(20 * t);
  });
}

/**
 * A piece appears from nothing, overshooting its size.
 * @type {(stage: Stage, piece: Piece, delay?: number) => Promise<void>}
 */
export function bloom(stage, piece, delay = 0) {
  piece.scale = 0;
  return stage.animate(piece, { duration: 220, delay }, (t) => {
    piece.scale = easeOut(t) + 0.5 * arch(t);
  });
}

/** @type {(stage: Stage, piece: Piece, delay?: number) => Promise<void>} */
export function pulse(stage, piece, delay = 0) {
  return stage.animate(piece, { duration: 240, delay }, (t) => {
    piece.scale = 1 + 0.25 * arch(t);
  });
}

/** @type {(stage: Stage, piece: Piece) => Promise<void>} */
export function shakeHead(stage, piece) {
  return stage.animate(piece, { duration: 280 }, (t) => {
    piece.turn = 0.22 * (1 - t) * Math.sin(14 * t);
  });
}
