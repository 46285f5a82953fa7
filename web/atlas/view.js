/** Pans and zooms a view of the Atlas. A view does not depend on the screen: its lengths are in cells. */
import { clamp } from "../shell/numbers.js";

/** @import { Point } from "../board/layout.js" */

/**
 * `size` is the board's side. `x` and `y` are the view's centre, measured from the board's top left corner, and `span`
 * is the view's shorter side.
 * @typedef {{ size: number, x: number, y: number, span: number }} View
 */

export const MAX_SIZE = 10_000_000;
export const CLOSEST_SPAN = 5;

/** The whole view is this much wider than the board. */
export const MARGIN = 1.06;

/** The span at which the centre of a large board looks best. A board up to twice this size is shown whole. */
const FINE_SPAN = 128;

/** @type {(size: number) => View} */
export const wholeView = (size) => ({
  size,
  x: size / 2,
  y: size / 2,
  span: Math.max(size * MARGIN, CLOSEST_SPAN),
});

/**
 * The first view of a board. If size + 1 is an odd number times 2^k, the solution is made of motifs 2^k cells wide. A
 * board of few motifs is shown whole, and one of many is shown at its centre.
 * @param {number} size
 */
export function openingView(size) {
  const motif = (size + 1) & -(size + 1);
  const span = FINE_SPAN * Math.max(motif / 4, 1);
  return size < 2 * span ? wholeView(size) : { ...wholeView(size), span };
}

/**
 * The nearest view that stays on the board.
 * @param {View} view
 * @returns {View}
 */
export function clampedView({ size, x, y, span: wanted }) {
  const span = clamp(wanted, CLOSEST_SPAN, wholeView(size).span);
  const inset = Math.min(span / MARGIN, size) / 2;
  return { size, x: clamp(x, inset, size - inset), y: clamp(y, inset, size - inset), span };
}

/**
 * @param {View} view
 * @param {Point} shift how far to move, as fractions of the span
 */
export function panned(view, shift) {
  return clampedView({ ...view, x: view.x + shift.x * view.span, y: view.y + shift.y * view.span });
}

/**
 * @param {View} view
 * @param {number} factor above 1 for closer
 * @param {Point} about the point that stays put, in spans from the middle
 */
export function zoomed(view, factor, about = { x: 0, y: 0 }) {
  const { span } = clampedView({ ...view, span: view.span / factor });
  const lost = view.span - span;
  return clampedView({ ...view, x: view.x + about.x * lost, y: view.y + about.y * lost, span });
}

/**
 * A view on the way from one to another, zooming at an even pace about the point that they share.
 * @param {View} from
 * @param {View} to
 * @param {number} share from 0 to 1
 * @returns {View}
 */
export function interpolate(from, to, share) {
  const span = from.span * (to.span / from.span) ** share;
  const way = Math.abs(to.span / from.span - 1) < 0.01 ? share : (span - from.span) / (to.span - from.span);
  return { size: to.size, x: from.x + (to.x - from.x) * way, y: from.y + (to.y - from.y) * way, span };
}
