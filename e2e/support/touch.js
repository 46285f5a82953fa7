/** Touch sequences with exact timing, which go through the browser's own recognition of taps. */
import { setTimeout as sleep } from "node:timers/promises";

/** How long a finger rests on the screen in an ordinary tap. */
const TAP_MS = 40;

/**
 * Runs in the page: makes each tap seem to come a second after the one before, as a person's would.
 * A test taps in milliseconds, and the app would drop some of those taps as double taps.
 */
export function pauseBetweenTaps() {
  const realTime = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
  const presses = new WeakSet();
  let pausedMs = 0;
  Object.defineProperty(PointerEvent.prototype, "timeStamp", {
    configurable: true,
    get() {
      if (this.type === "pointerdown" && this.isPrimary && !presses.has(this)) pausedMs += 1000;
      presses.add(this);
      return realTime.call(this) + pausedMs;
    },
  });
}

/**
 * Plays steps of `[milliseconds since the last step, the points of all fingers that are down]`. Each event carries the
 * time at which it is due, so the page sees the same sequence however busy the machine is.
 */
export async function playTouches(page, steps) {
  const browser = await page.context().newCDPSession(page);
  let [due, fingers] = [Date.now(), 0];
  for (const [ms, touchPoints] of steps) {
    due += ms;
    await sleep(Math.max(0, due - Date.now()));
    const type =
      touchPoints.length === 0 ? "touchEnd" : touchPoints.length > fingers ? "touchStart" : "touchMove";
    await browser.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: due / 1000 });
    fingers = touchPoints.length;
  }
}

/** The steps of a tap that begins this long after the last step. */
export const tapSteps = (point, afterMs = 0) => [
  [afterMs, [point]],
  [TAP_MS, []],
];

/** The middle of the area that all these elements cover, if there is one. */
export async function overlap(...locators) {
  const boxes = await Promise.all(locators.map((locator) => locator.boundingBox()));
  const [left, top] = ["x", "y"].map((axis) => Math.max(...boxes.map((box) => box[axis])));
  const right = Math.min(...boxes.map(({ x, width }) => x + width));
  const bottom = Math.min(...boxes.map(({ y, height }) => y + height));
  return left < right && top < bottom ? { x: (left + right) / 2, y: (top + bottom) / 2 } : undefined;
}
