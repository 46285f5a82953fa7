/**
 * A rectangle of the Atlas's sampled cells, fetched from the engine and shaded. Half of all cells are pressed, so in
 * one colour the picture would look flat. Its shapes stand out when each pressed cell is coloured by its neighbours.
 */
import { html } from "../shell/dom.js";

/** @import { Palette } from "./palettes.js" */
/** @import { Tile } from "../types/Tile" */

/** How far shading looks from a cell. It is the period of the plain pattern (the "weave") that fills large areas. */
const REACH = 3;

/**
 * The shade of a cell in the weave. Shade 0 is an unpressed cell, and 1 to 9 count the pressed cells of the 3 × 3
 * block.
 */
const WEAVE = 10;

export class ShadedTile {
  #shades;
  #canvas;
  /** @type {Palette | undefined} */
  #palette;

  /**
   * @param {import("../engine/jobs.js").Jobs} jobs
   * @param {Tile} samples
   * @param {AbortSignal} signal
   */
  static async fetch(jobs, samples, signal) {
    const count = Math.floor(samples.size / samples.step);
    const [top, left] = [samples.top, samples.left].map((skipped) => Math.max(skipped - REACH, 0));
    const width = Math.min(samples.left + samples.width + REACH, count) - left;
    const height = Math.min(samples.top + samples.height + REACH, count) - top;
    const tile = { ...samples, top, left, width, height };
    return new ShadedTile(samples, shade(unpack(await jobs.run({ tile }, signal), tile, samples), samples));
  }

  /**
   * @param {Tile} samples
   * @param {Uint8Array} shades
   */
  constructor(samples, shades) {
    this.samples = samples;
    this.#shades = shades;
    this.#canvas = html("canvas", { width: samples.width, height: samples.height });
  }

  /**
   * An image with one pixel for each sample, transparent where the cell is not pressed.
   * @param {Palette} palette
   */
  image(palette) {
    if (palette !== this.#palette) {
      const image = new ImageData(this.samples.width, this.samples.height);
      const [pixels, colours, shades] = [
        new Uint32Array(image.data.buffer),
        coloursOf(palette),
        this.#shades,
      ];
      for (let at = 0; at < pixels.length; at++) pixels[at] = colours[shades[at]];
      this.#canvas.getContext("2d")?.putImageData(image, 0, 0);
      this.#palette = palette;
    }
    return this.#canvas;
  }
}

/**
 * Unpacks the engine's bits to one byte for each sample, with a border of REACH samples that is 0 outside the board.
 * @param {Uint8Array} bits
 * @param {Tile} fetched
 * @param {Tile} shown
 */
function unpack(bits, fetched, shown) {
  const [stride, bytes] = [shown.width + 2 * REACH, Math.ceil(fetched.width / 8)];
  const cells = new Uint8Array(stride * (shown.height + 2 * REACH));
  const corner = (fetched.top - shown.top + REACH) * stride + fetched.left - shown.left + REACH;
  for (let y = 0; y < fetched.height; y++) {
    for (let x = 0; x < fetched.width; x++)
      cells[corner + y * stride + x] = (bits[y * bytes + (x >> 3)] >> (x & 7)) & 1;
  }
  return cells;
}

/**
 * @param {Uint8Array} cells
 * @param {Tile} shown
 */
function shade(cells, { width, height }) {
  const [stride, shades] = [width + 2 * REACH, new Uint8Array(width * height)];
  const three = (/** @type {number} */ at) => cells[at - 1] + cells[at] + cells[at + 1];
  const far = REACH * stride;
  for (let y = 0; y < height; y++) {
    for (let x = 0, at = far + y * stride + REACH; x < width; x++, at++) {
      const around = three(at - stride) + three(at) + three(at + stride);
      const repeats = cells[at - REACH] & cells[at + REACH] & cells[at - far] & cells[at + far];
      shades[y * width + x] = cells[at] * (around === 5 && repeats ? WEAVE : around);
    }
  }
  return shades;
}

/**
 * The RGBA pixel for each shade.
 * @param {Palette} palette
 */
function coloursOf({ tones, weave }) {
  const channels = (/** @type {string} */ colour) =>
    [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
  const ramp = Array.from({ length: 9 }, (_, neighbours) => {
    const place = (neighbours / 8) * (tones.length - 1);
    const [low, high] = [Math.floor(place), Math.ceil(place)].map((tone) => channels(tones[tone]));
    return [...low.map((value, channel) => value + (high[channel] - value) * (place % 1)), 255];
  });
  return new Uint32Array(
    Uint8ClampedArray.from([[0, 0, 0, 0], ...ramp, [...channels(weave), 255]].flat()).buffer,
  );
}
