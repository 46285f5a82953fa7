/** The animations of a single Match-3 piece, such as sliding, falling and popping, and their easing functions. */

/** @import { Point } from "../../board/layout.js" */
/** @import { Drawable, Piece } from "./piece-painter.js" */
/** @import { Animator, Timing } from "./animator.js" */

/** A fall of one row. Under gravity, n rows take √n times as long. */
export const ROW_FALL_MS = 150;
const BOUNCE_MS = 170;
const POP_MS = 180;

/** @type {(from: number, to: number, share: number) => number} */
export const lerp = (from, to, share) => from + (to - from) * share;
/** @param {number} t */
export const easeOut = (t) => 1 - (1 - t) ** 3;
/** @param {number} t */
const easeInOut = (t) => t * t * (3 - 2 * t);
/**
 * Rises from 0 to 1 and returns to exactly 0, as `t` goes from 0 to 1.
 * @param {number} t
 */
export const parabola = (t) => 4 * t * (1 - t);

/** @type {(animator: Animator, piece: Drawable, to: Point, timing: Timing) => Promise<void>} */
export function slide(animator, piece, to, timing) {
  const { x, y } = piece;
  return animator.animate(piece, timing, (t) => {
    piece.x = lerp(x, to.x, easeInOut(t));
    piece.y = lerp(y, to.y, easeInOut(t));
  });
}

/**
 * Drops a piece to a row. Resolves on landing, before the bounce.
 * @param {Animator} animator
 * @param {Drawable} piece
 * @param {number} row
 * @param {import("./background.js").Background} background dims the piece while it is over a hole
 */
export async function fall(animator, piece, row, background, delay = 0) {
  const { y } = piece;
  piece.alpha = background.opacityAt(piece);
  await animator.animate(piece, { duration: ROW_FALL_MS * Math.sqrt(row - y), delay }, (t) => {
    piece.y = lerp(y, row, t * t);
    piece.alpha = background.opacityAt(piece);
  });
  bounce(animator, piece);
}

/** @type {(animator: Animator, piece: Drawable) => Promise<void>} */
export function bounce(animator, piece) {
  return animator.animate(piece, { duration: BOUNCE_MS }, (t) => {
    piece.squash = 0.15 * parabola(easeOut(t));
  });
}

/**
 * Flies a piece in an arc above everything else, and removes it at its target.
 * @param {Animator} animator
 * @param {Drawable} drawable
 * @param {Point} to
 * @param {Timing & { bend: number, size: number, hang: number }} flight `bend` is the side that it swings to, 1 or -1.
 *   In mid-flight its scale is `size`, and it hangs `hang` cells below the path.
 */
export function flyInArc(animator, drawable, to, { bend, size, hang, ...timing }) {
  const { x, y } = drawable;
  // The canvas ends with the board, so a flight near the top stays low.
  const rise = Math.min(1.4, (y + to.y) / 2);
  return animator.animate(drawable, timing, (t) => {
    const lift = Math.min(1, 2 * parabola(t));
    drawable.x = lerp(x, to.x, easeInOut(t)) + 0.5 * bend * parabola(t);
    drawable.y = lerp(y, to.y, easeInOut(t)) - rise * parabola(t) + hang * lift;
    drawable.scale = lerp(1, size, lift);
    if (t < 1) animator.flying.add(drawable);
    else animator.remove(drawable);
  });
}

/** @type {(animator: Animator, piece: Drawable, into: Point, duration: number) => Promise<void>} */
export function merge(animator, piece, into, duration) {
  slide(animator, piece, into, { duration });
  return animator.animate(piece, { duration }, (t) => {
    piece.scale = 1 - 0.4 * t;
    if (t === 1) animator.remove(piece);
  });
}

/** @type {(animator: Animator, piece: Drawable, delay: number) => Promise<void>} */
export function pop(animator, piece, delay) {
  let scale = 0;
  return animator.animate(piece, { duration: POP_MS, delay }, (t) => {
    scale ||= piece.scale;
    piece.scale = scale * (1 - t) * (1 + 2.2 * t);
    if (t === 1) animator.remove(piece);
  });
}

/**
 * A special about to go off comes to the front, grows and trembles; a prism spins.
 * @type {(animator: Animator, piece: Piece, timing: Timing) => Promise<void>}
 */
export function swell(animator, piece, timing) {
  animator.pieces.delete(piece);
  animator.pieces.add(piece);
  return animator.animate(piece, timing, (t) => {
    piece.scale = lerp(1, 1.45, easeOut(t));
    piece.turn = piece.special === "prism" ? 5 * t * t : 0.12 * Math.sin(20 * t);
  });
}

/**
 * A piece appears from nothing, overshooting its size.
 * @type {(animator: Animator, piece: Drawable, delay?: number) => Promise<void>}
 */
export function popIn(animator, piece, delay = 0) {
  piece.scale = 0;
  return animator.animate(piece, { duration: 220, delay }, (t) => {
    piece.scale = easeOut(t) + 0.5 * parabola(t);
  });
}

/** @type {(animator: Animator, piece: Drawable, delay?: number) => Promise<void>} */
export function pulse(animator, piece, delay = 0) {
  return animator.animate(piece, { duration: 240, delay }, (t) => {
    piece.scale = 1 + 0.25 * parabola(t);
  });
}

/** @type {(animator: Animator, piece: Drawable, delay?: number) => Promise<void>} */
export function wiggle(animator, piece, delay = 0) {
  return animator.animate(piece, { duration: 280, delay }, (t) => {
    piece.turn = 0.22 * (1 - t) * Math.sin(14 * t);
  });
}
