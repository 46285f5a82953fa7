/** Measures time played. It runs only while nothing holds it. */
export class Stopwatch {
  /** @type {Set<string>} */
  #holds = new Set();
  #banked = 0;
  #since = performance.now();

  get running() {
    return this.#holds.size === 0;
  }

  /** Whole milliseconds run since the last reset. */
  get elapsed() {
    return Math.round(this.#banked + (this.running ? performance.now() - this.#since : 0));
  }

  /**
   * @param {string} reason
   * @param {boolean} held
   */
  hold(reason, held) {
    this.#banked = this.elapsed;
    this.#since = performance.now();
    if (held) this.#holds.add(reason);
    else this.#holds.delete(reason);
  }

  reset() {
    this.#banked = 0;
    this.#since = performance.now();
  }
}
