/** Turns fingers, a mouse and its wheel into presses, taps, drags and pinches. */

/** @import { Point } from "./layout.js" */

/**
 * Points are measured from the element's top left corner.
 * @typedef {object} Gestures
 * @property {(point: Point) => void} press a pointer went down
 * @property {(point: Point, byTouch: boolean) => void} tap it came up without having travelled
 * @property {(start: Point, now: Point, shift: Point) => void} drag
 * @property {(factor: number, about: Point) => void} pinch
 * @property {(point: Point | undefined) => void} [rest] a pointer is over or on this point, or has left
 */

/** How far a tap may wander, in pixels. */
const SLOP = 10;

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/**
 * @param {HTMLElement} element
 * @param {Gestures} gestures
 */
export function listenForGestures(element, gestures) {
  /** @type {Map<number, { start: Point, last: Point, travelled: boolean }>} */
  const pointers = new Map();

  /** @param {MouseEvent} event */
  function pointOf({ clientX, clientY }) {
    const { left, top } = element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    const start = pointOf(event);
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, { start, last: start, travelled: false });
    gestures.rest?.(start);
    gestures.press(start);
  });

  element.addEventListener("pointermove", (event) => {
    const pointer = pointers.get(event.pointerId);
    const now = pointOf(event);
    gestures.rest?.(now);
    if (!pointer || (!pointer.travelled && distance(pointer.start, now) < SLOP)) return;
    const other = [...pointers.values()].find((each) => each !== pointer);
    const { start, last } = pointer;
    pointer.travelled = true;
    pointer.last = now;
    gestures.drag(start, now, { x: now.x - last.x, y: now.y - last.y });
    if (!other) return;
    // Scaling about the finger that moved puts the other back under its own spot.
    other.travelled = true;
    gestures.pinch(distance(now, other.last) / Math.max(distance(last, other.last), 1), now);
  });

  element.addEventListener("pointerup", (event) => {
    const pointer = pointers.get(event.pointerId);
    pointers.delete(event.pointerId);
    if (pointer && !pointer.travelled) gestures.tap(pointer.start, event.pointerType === "touch");
  });

  element.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));

  element.addEventListener("pointerleave", () => gestures.rest?.(undefined));

  /** @param {WheelEvent} event a trackpad's pinch comes as small steps with Ctrl held */
  function onWheel(event) {
    event.preventDefault();
    gestures.pinch(2 ** (-event.deltaY / (event.ctrlKey ? 100 : 300)), pointOf(event));
  }
  element.addEventListener("wheel", onWheel, { passive: false });
}
