/** How a piece moves: it slides, falls, swells, pops and blooms. */

/** @import { Point } from "../../board/layout.js" */
/** @import { Figure, Piece } from "./piece-painter.js" */
/** @import { Stage, Timing } from "./animator.js" */

/** A fall of one row. Under gravity, n rows take √n times as long. */
export const ROW_FALL_MS = 150;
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

/** @type {(stage: Stage, piece: Figure, to: Point, timing: Timing) => Promise<void>} */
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
 * @param {Figure} piece
 * @param {number} row
 * @param {import("./background.js").Tray} tray dims the piece while it is over a hole
 */
export async function fall(stage, piece, row, tray, delay = 0) {
  const { y } = piece;
  piece.alpha = tray.lightAt(piece);
  await stage.animate(piece, { duration: ROW_FALL_MS * Math.sqrt(row - y), delay }, (t) => {
    piece.y = mix(y, row, t * t);
    piece.alpha = tray.lightAt(piece);
  });
  bounce(stage, piece);
}

/** @type {(stage: Stage, piece: Figure) => Promise<void>} */
export function bounce(stage, piece) {
  return stage.animate(piece, { duration: BOUNCE_MS }, (t) => {
    piece.squash = 0.15 * arch(easeOut(t));
  });
}

/**
 * Rises over everything, swings out and comes down on its target, where it is gone.
 * @param {Stage} stage
 * @param {Figure} figure
 * @param {Point} to
 * @param {Timing & { bend: number, size: number, hang: number }} flight `bend` is the side that it swings to, 1 or -1;
 *   `size` and `hang`, how far it is below the path, are those of mid-flight
 */
export function soar(stage, figure, to, { bend, size, hang, ...timing }) {
  const { x, y } = figure;
  // The canvas ends with the board, so a flight near the top stays low.
  const rise = Math.min(1.4, (y + to.y) / 2);
  return stage.animate(figure, timing, (t) => {
    const lift = Math.min(1, 2 * arch(t));
    figure.x = mix(x, to.x, easeInOut(t)) + 0.5 * bend * arch(t);
    figure.y = mix(y, to.y, easeInOut(t)) - rise * arch(t) + hang * lift;
    figure.scale = mix(1, size, lift);
    if (t < 1) stage.airborne.add(figure);
    else stage.remove(figure);
  });
}

/** @type {(stage: Stage, piece: Figure, into: Point, duration: number) => Promise<void>} */
export function merge(stage, piece, into, duration) {
  slide(stage, piece, into, { duration });
  return stage.animate(piece, { duration }, (t) => {
    piece.scale = 1 - 0.4 * t;
    if (t === 1) stage.remove(piece);
  });
}

/** @type {(stage: Stage, piece: Figure, delay: number) => Promise<void>} */
export function pop(stage, piece, delay) {
  let scale = 0;
  return stage.animate(piece, { duration: POP_MS, delay }, (t) => {
    scale ||= piece.scale;
    piece.scale = scale * (1 - t) * (1 + 2.2 * t);
    if (t === 1) stage.remove(piece);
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
 * @type {(stage: Stage, piece: Figure, delay?: number) => Promise<void>}
 */
export function bloom(stage, piece, delay = 0) {
  piece.scale = 0;
  return stage.animate(piece, { duration: 220, delay }, (t) => {
    piece.scale = easeOut(t) + 0.5 * arch(t);
  });
}

/** @type {(stage: Stage, piece: Figure, delay?: number) => Promise<void>} */
export function pulse(stage, piece, delay = 0) {
  return stage.animate(piece, { duration: 240, delay }, (t) => {
    piece.scale = 1 + 0.25 * arch(t);
  });
}

/** @type {(stage: Stage, piece: Figure, delay?: number) => Promise<void>} */
export function shakeHead(stage, piece, delay = 0) {
  return stage.animate(piece, { duration: 280, delay }, (t) => {
    piece.turn = 0.22 * (1 - t) * Math.sin(14 * t);
  });
}
