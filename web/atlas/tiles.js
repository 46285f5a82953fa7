/**
 * The Atlas's cache of tiles for one board. It fetches the visible tiles, cancels requests for tiles that have left the
 * view, and evicts the least recently seen.
 */
import { html } from "../shell/dom.js";
import { clearedContext } from "./painter.js";
import { ShadedTile } from "./shaded-tile.js";

/** @import { Tile } from "../types/Tile" */

const SIDE = 512;

/** How many tiles are cached besides the visible ones. Each takes 1.3 MB. */
const SPARE_TILES = 40;

/** While a tile is loading, tiles of these relative sampling steps are drawn in its place. The best are drawn last. */
const FALLBACK_SCALES = [32, 16, 8, 1 / 4, 4, 1 / 2, 2];

/** @param {Tile} tile */
const keyOf = ({ step, top, left }) => `${step} ${top} ${left}`;

export class Tiles {
  /**
   * In order of use, the least recently seen first.
   * @type {Map<string, ShadedTile>}
   */
  #cache = new Map();
  /** @type {Map<string, AbortController>} */
  #requests = new Map();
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
    return this.#requests.size > 0;
  }

  /**
   * Fetches the tiles that cover `samples`, and cancels every other request.
   * @param {Tile} [samples]
   */
  want(samples) {
    const wanted = new Map((samples ? covering(samples) : []).map((tile) => [keyOf(tile), tile]));
    for (const [key, request] of this.#requests) {
      if (wanted.has(key)) continue;
      request.abort();
      this.#requests.delete(key);
    }
    for (const [key, tile] of wanted) {
      const shaded = this.#cache.get(key);
      this.#cache.delete(key);
      if (shaded) this.#cache.set(key, shaded);
      else if (!this.#requests.has(key)) this.#fetch(key, tile);
    }
    for (const key of [...this.#cache.keys()].slice(0, -SPARE_TILES - wanted.size)) this.#cache.delete(key);
  }

  /**
   * @param {string} key
   * @param {Tile} tile
   */
  async #fetch(key, tile) {
    const request = new AbortController();
    this.#requests.set(key, request);
    try {
      this.#cache.set(key, await ShadedTile.fetch(this.#jobs, tile, request.signal));
      this.#listener.arrived();
    } catch (error) {
      this.#listener.failed(error);
    }
    if (this.#requests.get(key) === request) this.#requests.delete(key);
  }

  /**
   * An image with a pixel for each sample, from the best tiles at hand.
   * @param {Tile} samples
   * @param {import("./palettes.js").Palette} palette
   */
  mosaic(samples, palette) {
    const context = clearedContext(this.#mosaic, samples.width, samples.height);
    for (const scale of this.loading ? [...FALLBACK_SCALES, 1] : [1]) {
      for (const shaded of this.#cache.values()) {
        const { step, top, left, width, height } = shaded.samples;
        if (step !== scale * samples.step) continue;
        const x = left * scale + (scale - 1) / 2 - samples.left;
        const y = top * scale + (scale - 1) / 2 - samples.top;
        const [across, down] = [width * scale, height * scale];
        if (x >= samples.width || y >= samples.height || x + across <= 0 || y + down <= 0) continue;
        context.clearRect(x, y, across, down);
        context.drawImage(shaded.image(palette), x, y, across, down);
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
