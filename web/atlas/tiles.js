/** One board's tiles: fetches those in sight, drops requests for the rest, and keeps the latest. */
import { html } from "../shell/dom.js";
import { blankPen } from "./painter.js";
import { Patch } from "./shaded-tile.js";

/** @import { Tile } from "../types/Tile" */

const SIDE = 512;

/** Tiles kept besides those in sight, at 1.3 MB each. */
const SPARE = 40;

/** The steps that stand in for a missing tile, as multiples of its own, the worst first. */
const STAND_INS = [32, 16, 8, 1 / 4, 4, 1 / 2, 2];

/** @param {Tile} tile */
const keyOf = ({ step, top, left }) => `${step} ${top} ${left}`;

export class Tiles {
  /** @type {Map<string, Patch>} the least recently seen first */
  #kept = new Map();
  /** @type {Map<string, AbortController>} */
  #awaited = new Map();
  #mosaic = html("canvas");
  #jobs;
  #listener;

  /**
   * @param {import("../engine/jobs.js").Jobs} jobs
   * @param {{ arrived: () => void, failed: (error: unknown) => void }} listener
   */
  constructor(jobs, listener) {
    this.#jobs = jobs;
    this.#listener = listener;
  }

  get loading() {
    return this.#awaited.size > 0;
  }

  /** @param {Tile} [samples] all that is wanted from now on */
  want(samples) {
    const wanted = new Map((samples ? covering(samples) : []).map((tile) => [keyOf(tile), tile]));
    for (const [key, request] of this.#awaited) {
      if (wanted.has(key)) continue;
      request.abort();
      this.#awaited.delete(key);
    }
    for (const [key, tile] of wanted) {
      const patch = this.#kept.get(key);
      this.#kept.delete(key);
      if (patch) this.#kept.set(key, patch);
      else if (!this.#awaited.has(key)) this.#fetch(key, tile);
    }
    for (const key of [...this.#kept.keys()].slice(0, -SPARE - wanted.size)) this.#kept.delete(key);
  }

  /**
   * @param {string} key
   * @param {Tile} tile
   */
  async #fetch(key, tile) {
    const request = new AbortController();
    this.#awaited.set(key, request);
    try {
      this.#kept.set(key, await Patch.fetch(this.#jobs, tile, request.signal));
      this.#listener.arrived();
    } catch (error) {
      this.#listener.failed(error);
    }
    if (this.#awaited.get(key) === request) this.#awaited.delete(key);
  }

  /**
   * An image with a pixel for each sample, from the best tiles at hand.
   * @param {Tile} samples
   * @param {import("./palettes.js").Palette} palette
   */
  mosaic(samples, palette) {
    const pen = blankPen(this.#mosaic, samples.width, samples.height);
    for (const scale of this.loading ? [...STAND_INS, 1] : [1]) {
      for (const patch of this.#kept.values()) {
        const { step, top, left, width, height } = patch.samples;
        if (step !== scale * samples.step) continue;
        const x = left * scale + (scale - 1) / 2 - samples.left;
        const y = top * scale + (scale - 1) / 2 - samples.top;
        const [across, down] = [width * scale, height * scale];
        if (x >= samples.width || y >= samples.height || x + across <= 0 || y + down <= 0) continue;
        pen.clearRect(x, y, across, down);
        pen.drawImage(patch.image(palette), x, y, across, down);
      }
    }
    return this.#mosaic;
  }
}

/**
 * The tiles that hold these samples, from the middle outwards.
 * @param {Tile} samples
 */
export function covering(samples) {
  const { size, step } = samples;
  const count = Math.floor(size / step);
  const tiles = [];
  for (let top = samples.top - (samples.top % SIDE); top < samples.top + samples.height; top += SIDE) {
    for (let left = samples.left - (samples.left % SIDE); left < samples.left + samples.width; left += SIDE)
      tiles.push({
        size,
        step,
        top,
        left,
        width: Math.min(SIDE, count - left),
        height: Math.min(SIDE, count - top),
      });
  }
  /** @param {Tile} tile */
  const distance = ({ top, left, width, height }) =>
    Math.hypot(
      left - samples.left + (width - samples.width) / 2,
      top - samples.top + (height - samples.height) / 2,
    );
  return tiles.sort((a, b) => distance(a) - distance(b));
}
