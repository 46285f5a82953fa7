/** Measures time played. It can be held for several reasons at once, and runs only while there is none. */
export class Stopwatch {
  /** @type {Set<string>} */
  #pauseReasons = new Set();
  #accumulatedMs = 0;
  #since = performance.now();

  get running() {
    return this.#pauseReasons.size === 0;
  }

  /** Whole milliseconds run since the last reset. */
  get elapsed() {
    return Math.round(this.#accumulatedMs + (this.running ? performance.now() - this.#since : 0));
  }

  /**
   * @param {string} reason
   * @param {boolean} held
   */
  hold(reason, held) {
    this.#accumulatedMs = this.elapsed;
    this.#since = performance.now();
    if (held) this.#pauseReasons.add(reason);
    else this.#pauseReasons.delete(reason);
  }

  reset() {
    this.#accumulatedMs = 0;
    this.#since = performance.now();
  }
}
