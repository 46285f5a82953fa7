/** Turns fingers, a mouse and its wheel into presses, taps, drags and pinches. */

/** @import { Point } from "./layout.js" */

/**
 * Points are measured from the element's top left corner.
 * @typedef {object} Gestures
 * @property {(point: Point, byTouch: boolean) => void} press a pointer went down
 * @property {(point: Point, byTouch: boolean) => void} tap the pointer came up without a drag, a pinch or a long press
 * @property {(start: Point, now: Point, shift: Point, pinching: boolean) => void} drag
 * @property {(factor: number, about: Point) => void} pinch
 * @property {(point: Point | undefined) => void} [hover] a pointer is over or on this point, or has left
 * @property {() => number} [slop] how far one finger may slip and still tap, if that is further than usual
 * @property {() => boolean} [previews] whether holding a finger down shows a preview, in which case a tap must be
 *   shorter
 */

/**
 * @typedef {object} Pointer
 * @property {Point} start
 * @property {number} startTime
 * @property {Point} last measured in the window, since the element may grow during a pinch
 * @property {"tap" | "drag" | "pinch"} gesture what it has amounted to so far
 */

/** How far a tap may wander, in pixels. */
const TAP_SLOP = 10;
/** A finger that stays down for longer makes a long press. */
const LONGEST_TAP_MS = { usually: 600, withPreview: 400 };

/** The fingers on the whole screen, since one finger of a pinch may land beside the element. */
let fingersDown = 0;
for (const type of /** @type {const} */ (["touchstart", "touchend", "touchcancel"]))
  addEventListener(type, ({ touches }) => (fingersDown = touches.length), { capture: true, passive: true });

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @type {(event: MouseEvent) => Point} */
const inWindow = ({ clientX, clientY }) => ({ x: clientX, y: clientY });

/**
 * Chromium takes a quick drag for a fling even where nothing scrolls, and would use up the next tap to stop it.
 * @param {HTMLElement} element one that handles its own drags
 */
export function preventFlings(element) {
  element.addEventListener("touchmove", (/** @type {Event} */ event) => event.preventDefault(), {
    passive: false,
  });
}

/**
 * @param {HTMLElement} element
 * @param {Gestures} gestures
 */
export function listenForGestures(element, gestures) {
  preventFlings(element);
  /** @type {Map<number, Pointer>} */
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
    pointers.set(event.pointerId, {
      start,
      startTime: event.timeStamp,
      last: inWindow(event),
      gesture: "tap",
    });
    gestures.hover?.(start);
    gestures.press(start, event.pointerType === "touch");
  });

  element.addEventListener("pointermove", (event) => {
    const pointer = pointers.get(event.pointerId);
    const [point, now] = [pointOf(event), inWindow(event)];
    gestures.hover?.(point);
    if (!pointer) return;
    const { start, last } = pointer;
    const other = [...pointers.values()].find((each) => each !== pointer);
    const isPinch = Boolean(other) || (event.pointerType === "touch" && fingersDown > 1);
    const slop = isPinch ? TAP_SLOP : Math.max(TAP_SLOP, gestures.slop?.() ?? 0);
    if (pointer.gesture === "tap" && distance(last, now) < slop) return;

    if (isPinch) for (const each of pointers.values()) each.gesture = "pinch";
    else if (pointer.gesture === "tap") pointer.gesture = "drag";
    pointer.last = now;
    gestures.drag(start, point, { x: now.x - last.x, y: now.y - last.y }, pointer.gesture === "pinch");
    // Scaling about the finger that moved puts the other back under its own spot.
    if (other) gestures.pinch(distance(now, other.last) / Math.max(distance(last, other.last), 1), point);
  });

  element.addEventListener("pointerup", (event) => {
    const pointer = pointers.get(event.pointerId);
    pointers.delete(event.pointerId);
    if (pointer?.gesture !== "tap") return;
    const byTouch = event.pointerType === "touch";
    const longest = gestures.previews?.() ? LONGEST_TAP_MS.withPreview : LONGEST_TAP_MS.usually;
    const isLongPress = byTouch && event.timeStamp - pointer.startTime > longest;
    if (!isLongPress) gestures.tap(pointer.start, byTouch);
  });

  element.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));

  element.addEventListener("pointerleave", () => gestures.hover?.(undefined));

  /**
   * Zooms by the wheel. A trackpad's pinch arrives as small wheel steps with Ctrl held.
   * @param {WheelEvent} event
   */
  function onWheel(event) {
    event.preventDefault();
    gestures.pinch(2 ** (-event.deltaY / (event.ctrlKey ? 100 : 300)), pointOf(event));
  }
  element.addEventListener("wheel", onWheel, { passive: false });
}
