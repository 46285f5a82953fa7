/** Halves the canvas's resolution while tiles move, once a device has shown that it drops frames. */

/** At 60 frames a second, a frame that comes this long after the last one has been delayed. */
const LATE_MS = 25;
/** A late frame adds this much to the lateness score, and a punctual one subtracts 1. */
const LATE_FRAME_PENALTY = 8;
const SLOW_THRESHOLD = 3 * LATE_FRAME_PENALTY;
/** Full resolution returns after this long without motion. It is longer than any pause within a cascade. */
const IDLE_MS = 200;
/** A swap repaints so little that changing the resolution would only delay it. */
const MAX_MOVING_AT_FULL_RESOLUTION = 3;
/** A device that takes this long just to start a blast would drop frames while painting it. */
const SLOW_START_MS = 12;

export const coarseRatio = () => Math.max(1, devicePixelRatio / 2);

export class AdaptiveResolution {
  #isCoarse = false;
  #lateness = 0;
  #lastFrame = Infinity;
  /**
   * When the current task started its first animation.
   * @type {number | undefined}
   */
  #firstStartTime;
  #restTimer = 0;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** The number of canvas pixels per CSS pixel. */
  get ratio() {
    return this.#isCoarse ? coarseRatio() : devicePixelRatio;
  }

  /** Whether things that move are painted at the lower resolution. */
  get isSlow() {
    return this.#lateness >= SLOW_THRESHOLD && devicePixelRatio > 1;
  }

  /** @param {number} moving how many things are about to move */
  onAnimationStart(moving) {
    const now = performance.now();
    if (this.#firstStartTime === undefined) {
      clearTimeout(this.#restTimer);
      this.#firstStartTime = now;
      queueMicrotask(() => (this.#firstStartTime = undefined));
    }
    if (now - this.#firstStartTime > SLOW_START_MS) this.#lateness = Math.max(this.#lateness, SLOW_THRESHOLD);
    if (moving > MAX_MOVING_AT_FULL_RESOLUTION) this.#setCoarse(this.isSlow);
  }

  /** @type {(now: number, isLast: boolean) => void} */
  countFrame(now, isLast) {
    const change = now - this.#lastFrame > LATE_MS ? LATE_FRAME_PENALTY : -1;
    if (this.#lateness < SLOW_THRESHOLD) this.#lateness = Math.max(0, this.#lateness + change);
    this.#lastFrame = isLast ? Infinity : now;
    if (isLast) this.#restTimer = setTimeout(() => this.#rest(), IDLE_MS);
  }

  /**
   * Restores full resolution. It also lowers the lateness score, so that one hiccup does not blur a fast device for
   * good.
   */
  #rest() {
    this.#lateness = Math.max(0, this.#lateness - 0.5);
    this.#setCoarse(false);
  }

  /** @param {boolean} isCoarse */
  #setCoarse(isCoarse) {
    if (isCoarse === this.#isCoarse) return;
    this.#isCoarse = isCoarse;
    this.#onChange();
  }
}
