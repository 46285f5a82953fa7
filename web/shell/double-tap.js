/**
 * Ignores the second half of a double tap or double click.
 *
 * A tap on a button or a link often puts something else in its place: a dialog closes over the Hint button, Auto
 * becomes Stop, or a page opens with a lamp there. So a tap that follows soon and nearby is dropped, unless it lands on
 * the same element again and that element is marked `repeatable`.
 */

/** The most time and distance from the first tap's release to the second's press. Phones allow 300 to 400 ms. */
const DOUBLE_TAP = { ms: 500, pixels: 40 };

/** Further rapid taps are dropped too, but only for this long, so that an impatient player gets through. */
const MAX_IGNORE_MS = 1200;

const CONTROLS = "a, button, summary, label:has([role=switch]), [data-repeatable]";

/** The release of the last tap that counted. */
let lastRelease = { timeStamp: -Infinity, clientX: 0, clientY: 0 };
/** When a finger last came up, whether its tap counted or not. */
let lastLiftTime = -Infinity;
/** The control that the last tap clicked. @type {Element | null} */
let lastControl = null;
/** Whether the last tap has moved what lay under it. */
let hasMovedTarget = false;
let isDropping = false;

/**
 * Lets each of several quick taps on an element count, as on Undo or a board.
 * @template {Element} E
 * @param {E} element
 */
export function repeatable(element) {
  element.setAttribute("data-repeatable", "");
  return element;
}

/**
 * Drops the next tap if it is the second of a double tap. Call it for a tap that is not on a button, but changes what
 * lies under the finger.
 */
export function ignoreSecondTap() {
  hasMovedTarget = true;
}

/** @param {PointerEvent} press */
function isSecondTap({ timeStamp, clientX, clientY, target }) {
  if (timeStamp - lastLiftTime > DOUBLE_TAP.ms || timeStamp - lastRelease.timeStamp > MAX_IGNORE_MS)
    return false;
  if (Math.hypot(clientX - lastRelease.clientX, clientY - lastRelease.clientY) > DOUBLE_TAP.pixels)
    return false;
  const isRepeat = lastControl === /** @type {Element} */ (target).closest("[data-repeatable]");
  return hasMovedTarget || (lastControl !== null && !isRepeat);
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {PointerEvent} event */
function onPress(event) {
  isDropping = isSecondTap(event);
  if (isDropping) return drop(event);
  lastControl = null;
  hasMovedTarget = false;
}

/** @param {PointerEvent} event */
function onRelease({ timeStamp, clientX, clientY }) {
  lastLiftTime = timeStamp;
  if (!isDropping) lastRelease = { timeStamp, clientX, clientY };
}

/** @param {MouseEvent} event */
function onClick(event) {
  // A click made by a key or a script has a `detail` of 0.
  if (event.detail === 0) return;
  if (isDropping) drop(event);
  else lastControl = /** @type {Element} */ (event.target).closest(CONTROLS);
  isDropping = false;
}

addEventListener("pointerdown", onPress, { capture: true });
addEventListener("pointerup", onRelease, { capture: true });
addEventListener("click", onClick, { capture: true });
// This event moves the focus, which on a field would bring up the keyboard.
addEventListener("mousedown", (event) => isDropping && drop(event), { capture: true });
