/** How each special and each combination looks when it goes off, and when its blast reaches a tile. */

import { BEAM_CELL_MS } from "../canvas/light-effects.js";
import { lerp, parabola } from "../canvas/motions.js";
import { TILE_COLOURS } from "../faces.js";

/** @import { Point } from "../../board/layout.js" */

/**
 * Times are in milliseconds from when the power is set off.
 * @typedef {object} Blast
 * @property {number} swellMs how long its tile swells before it pops
 * @property {number} [shakePixels] how far the board jolts then, in pixels
 * @property {number} [praise] the rank of the word that it earns
 * @property {boolean} [charges] whether it turns tiles into specials
 * @property {(offset: Point, rank: number) => number} reaches when the blast reaches a tile; `rank` runs from 0 for the
 *   nearest tile to 1 for the farthest
 * @property {(effects: import("../canvas/light-effects.js").LightEffects, centre: Point, targets: Target[]) => void} show
 */
/** @typedef {Point & { reached: number }} Target */

const FIRE = "#ffa62e";
const RAINBOW = [0, 5, 1, 3, 2, 4].map((index) => TILE_COLOURS[index]);

/** @param {Point} offset */
const distance = ({ x, y }) => Math.hypot(x, y);
/** @param {Point} offset */
const alongBeam = (offset) => distance(offset) * BEAM_CELL_MS;

/** @type {(along: "row" | "column") => Blast} */
const stripe = (along) => ({
  swellMs: 0,
  reaches: alongBeam,
  show: (effects, centre) => effects.beam(centre, along),
});

/**
 * The blast of a seeker taking off, which flares over its four neighbours.
 * @type {(swellMs: number, rings: number) => Blast}
 */
const takeOff = (swellMs, rings) => ({
  swellMs,
  reaches: () => swellMs + 30,
  show(effects, centre) {
    effects.tinted(FIRE).star(centre, { radius: 1.6, spikes: 4, waist: 0.3, delay: swellMs });
    for (let ring = 0; ring < rings; ring++)
      effects.ring(centre, { to: 1.3 + 0.5 * ring, width: 0.16, delay: swellMs + 70 * ring });
  },
});

/** @type {Record<import("../../types/Match3Power").Match3Power, Blast>} */
export const BLASTS = {
  row: stripe("row"),
  column: stripe("column"),

  bomb: {
    swellMs: 110,
    shakePixels: 3,
    reaches: (offset) => 110 + 30 * distance(offset),
    show(effects, centre) {
      effects.tinted(FIRE).star(centre, { radius: 1.7, spikes: 9, waist: 0.62, delay: 110 });
      effects.ring(centre, { to: 2.1, delay: 110 });
    },
  },

  prism: {
    swellMs: 420,
    reaches: (_, rank) => 200 + 220 * rank,
    show(effects, centre, targets) {
      for (const to of targets)
        effects.bolt(centre, to, { jag: 0.6, duration: 240, delay: to.reached - 150 });
      effects.ring(centre, { to: 1.3, delay: 420 });
    },
  },

  cross: {
    praise: 1,
    swellMs: 60,
    shakePixels: 3,
    reaches: (offset) => 60 + alongBeam(offset),
    show(effects, centre) {
      effects.beam(centre, "row", 60);
      effects.beam(centre, "column", 60);
      effects.star(centre, { radius: 2.2, spikes: 4, waist: 0.2, duration: 400 });
    },
  },

  wide_cross: {
    praise: 2,
    swellMs: 200,
    shakePixels: 6,
    reaches: (offset) => (Math.abs(offset.y) <= 1 ? 200 : 400) + alongBeam(offset),
    show(effects, { x, y }) {
      effects.ring({ x, y }, { from: 2.2, to: 0.4, width: 0.2, duration: 200 });
      for (const side of [-1, 0, 1]) {
        effects.beam({ x, y: y + side }, "row", 200);
        effects.beam({ x: x + side, y }, "column", 400);
      }
    },
  },

  big_bomb: {
    praise: 2,
    swellMs: 300,
    shakePixels: 9,
    reaches: (offset) => 300 + 45 * distance(offset),
    show(effects, centre) {
      const fire = effects.tinted(FIRE);
      for (const delay of [0, 100])
        fire.ring(centre, { from: 3, to: 0.4, width: 0.16, duration: 200, delay });
      fire.star(centre, { radius: 3.2, spikes: 12, waist: 0.66, duration: 340, delay: 300 });
      effects.tinted("#fff").ring(centre, { to: 4, width: 0.4, delay: 300 });
      effects.ring(centre, { to: 3.4, delay: 420 });
    },
  },

  prism_stripes: {
    praise: 3,
    charges: true,
    swellMs: 440,
    reaches: (_, rank) => 120 + 300 * rank,
    show(effects, centre, targets) {
      for (const [index, to] of targets.entries()) {
        const ray = effects.tinted(RAINBOW[index % RAINBOW.length]);
        ray.bolt(centre, to, { jag: 0, duration: 270, delay: to.reached - 90 });
      }
    },
  },

  prism_bombs: {
    praise: 3,
    charges: true,
    swellMs: 500,
    reaches: (_, rank) => 260 + 240 * rank,
    show(effects, { x, y }, targets) {
      for (const to of targets) {
        const lob = (/** @type {number} */ t) => ({
          x: lerp(x, to.x, t),
          y: lerp(y, to.y, t) - 1.2 * parabola(t),
        });
        effects.tinted(FIRE).comet(lob, { duration: 260, delay: to.reached - 260 });
      }
    },
  },

  seeker: takeOff(90, 1),
  two_seekers: { ...takeOff(220, 3), praise: 2, shakePixels: 3 },
  carrying_seeker: { ...takeOff(180, 2), praise: 1 },

  landing: {
    swellMs: 0,
    reaches: () => 0,
    show(effects, centre) {
      effects.tinted(FIRE).star(centre, { radius: 1, spikes: 7, waist: 0.5 });
      effects.ring(centre, { to: 1.1, width: 0.18 });
    },
  },

  prism_seekers: {
    praise: 3,
    charges: true,
    swellMs: 460,
    reaches: (_, rank) => 220 + 240 * rank,
    show(effects, { x, y }, targets) {
      for (const [index, to] of targets.entries()) {
        /** @param {number} t */
        const drift = (t) => ({ x: lerp(x, to.x, t) + 0.5 * Math.sin(2 * Math.PI * t), y: lerp(y, to.y, t) });
        effects
          .tinted(RAINBOW[index % RAINBOW.length])
          .comet(drift, { duration: 220, delay: to.reached - 220 });
      }
    },
  },

  two_prisms: {
    praise: 4,
    swellMs: 500,
    shakePixels: 9,
    reaches: (offset) => 500 + 75 * distance(offset),
    show(effects, centre) {
      for (const [index, colour] of RAINBOW.entries()) {
        /** @param {number} t */
        const spiral = (t) => {
          const [angle, radius] = [(index / RAINBOW.length) * 2 * Math.PI + 5 * t, 3 * (1 - t)];
          return { x: centre.x + radius * Math.cos(angle), y: centre.y + radius * Math.sin(angle) };
        };
        effects.tinted(colour).comet(spiral, { duration: 500 });
      }
      for (const [index, colour] of ["#fff", RAINBOW[0], RAINBOW[2], RAINBOW[4]].entries())
        effects.tinted(colour).ring(centre, { to: 7.5, duration: 800, delay: 500 + 55 * index });
      effects.star(centre, { radius: 3, spikes: 8, waist: 0.25, duration: 260, delay: 460 });
    },
  },
};
