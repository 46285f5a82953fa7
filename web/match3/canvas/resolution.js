/** Halves the canvas's resolution while tiles move, once a device has shown that it drops frames. */

/** A frame this long after the last has missed its turn at 60 a second. */
const LATE_MS = 25;
/** A late frame counts this many times against a punctual one. */
const PENALTY = 8;
const TOLERANCE = 3 * PENALTY;
/** Longer than any pause within a cascade. */
const REST_MS = 200;
/** A swap repaints so little that changing the resolution would only delay it. */
const FEW = 3;
/** A device that takes this long just to start a blast would drop frames while painting it. */
const SLOW_START_MS = 12;

export const coarseRatio = () => Math.max(1, devicePixelRatio / 2);

export class Sharpness {
  #isCoarse = false;
  #lateness = 0;
  #lastFrame = Infinity;
  /** When the script that is running first set something moving. @type {number | undefined} */
  #firstStir;
  #restTimer = 0;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** Canvas pixels to a CSS pixel. */
  get ratio() {
    return this.#isCoarse ? coarseRatio() : devicePixelRatio;
  }

  /** Whether things that move are painted at the lower resolution. */
  get isSlow() {
    return this.#lateness >= TOLERANCE && devicePixelRatio > 1;
  }

  /** @param {number} moving how many things are about to move */
  stir(moving) {
    const now = performance.now();
    if (this.#firstStir === undefined) {
      clearTimeout(this.#restTimer);
      this.#firstStir = now;
      queueMicrotask(() => (this.#firstStir = undefined));
    }
    if (now - this.#firstStir > SLOW_START_MS) this.#lateness = Math.max(this.#lateness, TOLERANCE);
    if (moving > FEW) this.#setCoarse(this.isSlow);
  }

  /** @type {(now: number, isLast: boolean) => void} */
  countFrame(now, isLast) {
    const change = now - this.#lastFrame > LATE_MS ? PENALTY : -1;
    if (this.#lateness < TOLERANCE) this.#lateness = Math.max(0, this.#lateness + change);
    this.#lastFrame = isLast ? Infinity : now;
    if (isLast) this.#restTimer = setTimeout(() => this.#rest(), REST_MS);
  }

  /** Each rest forgives a little, so that a hiccup does not blur a fast device for good. */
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
