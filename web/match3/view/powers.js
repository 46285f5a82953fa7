/** How each special and each combination looks when it goes off, and when its blast reaches a tile. */

import { BEAM_CELL_MS } from "../canvas/light-effects.js";
import { arch, mix } from "../canvas/motions.js";
import { TILE_COLOURS } from "../faces.js";

/** @import { Point } from "../../board/layout.js" */

/**
 * Times are in milliseconds from when the power is set off.
 * @typedef {object} Blast
 * @property {number} fuse how long its tile swells before it pops
 * @property {number} [quake] how far the board jolts then, in pixels
 * @property {number} [praise] the rank of the word that it earns
 * @property {boolean} [charges] whether it turns tiles into specials
 * @property {(offset: Point, rank: number) => number} reaches `rank` runs from 0, the nearest tile, to 1
 * @property {(light: import("../canvas/light-effects.js").Flashes, centre: Point, targets: Target[]) => void} show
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
  fuse: 0,
  reaches: alongBeam,
  show: (light, centre) => light.beam(centre, along),
});

/** @type {(fuse: number, rings: number) => Blast} a seeker's flame flares over its four neighbours */
const takeOff = (fuse, rings) => ({
  fuse,
  reaches: () => fuse + 30,
  show(light, centre) {
    light.tinted(FIRE).star(centre, { radius: 1.6, spikes: 4, waist: 0.3, delay: fuse });
    for (let ring = 0; ring < rings; ring++)
      light.ring(centre, { to: 1.3 + 0.5 * ring, width: 0.16, delay: fuse + 70 * ring });
  },
});

/** @type {Record<import("../../types/Match3Power").Match3Power, Blast>} */
export const BLASTS = {
  row: stripe("row"),
  column: stripe("column"),

  bomb: {
    fuse: 110,
    quake: 3,
    reaches: (offset) => 110 + 30 * distance(offset),
    show(light, centre) {
      light.tinted(FIRE).star(centre, { radius: 1.7, spikes: 9, waist: 0.62, delay: 110 });
      light.ring(centre, { to: 2.1, delay: 110 });
    },
  },

  prism: {
    fuse: 420,
    reaches: (_, rank) => 200 + 220 * rank,
    show(light, centre, targets) {
      for (const to of targets) light.bolt(centre, to, { jag: 0.6, duration: 240, delay: to.reached - 150 });
      light.ring(centre, { to: 1.3, delay: 420 });
    },
  },

  cross: {
    praise: 1,
    fuse: 60,
    quake: 3,
    reaches: (offset) => 60 + alongBeam(offset),
    show(light, centre) {
      light.beam(centre, "row", 60);
      light.beam(centre, "column", 60);
      light.star(centre, { radius: 2.2, spikes: 4, waist: 0.2, duration: 400 });
    },
  },

  wide_cross: {
    praise: 2,
    fuse: 200,
    quake: 6,
    reaches: (offset) => (Math.abs(offset.y) <= 1 ? 200 : 400) + alongBeam(offset),
    show(light, { x, y }) {
      light.ring({ x, y }, { from: 2.2, to: 0.4, width: 0.2, duration: 200 });
      for (const side of [-1, 0, 1]) {
        light.beam({ x, y: y + side }, "row", 200);
        light.beam({ x: x + side, y }, "column", 400);
      }
    },
  },

  big_bomb: {
    praise: 2,
    fuse: 300,
    quake: 9,
    reaches: (offset) => 300 + 45 * distance(offset),
    show(light, centre) {
      const fire = light.tinted(FIRE);
      for (const delay of [0, 100])
        fire.ring(centre, { from: 3, to: 0.4, width: 0.16, duration: 200, delay });
      fire.star(centre, { radius: 3.2, spikes: 12, waist: 0.66, duration: 340, delay: 300 });
      light.tinted("#fff").ring(centre, { to: 4, width: 0.4, delay: 300 });
      light.ring(centre, { to: 3.4, delay: 420 });
    },
  },

  prism_stripes: {
    praise: 3,
    charges: true,
    fuse: 440,
    reaches: (_, rank) => 120 + 300 * rank,
    show(light, centre, targets) {
      for (const [index, to] of targets.entries()) {
        const ray = light.tinted(RAINBOW[index % RAINBOW.length]);
        ray.bolt(centre, to, { jag: 0, duration: 270, delay: to.reached - 90 });
      }
    },
  },

  prism_bombs: {
    praise: 3,
    charges: true,
    fuse: 500,
    reaches: (_, rank) => 260 + 240 * rank,
    show(light, { x, y }, targets) {
      for (const to of targets) {
        const lob = (/** @type {number} */ t) => ({ x: mix(x, to.x, t), y: mix(y, to.y, t) - 1.2 * arch(t) });
        light.tinted(FIRE).comet(lob, { duration: 260, delay: to.reached - 260 });
      }
    },
  },

  seeker: takeOff(90, 1),
  two_seekers: { ...takeOff(220, 3), praise: 2, quake: 3 },
  carrying_seeker: { ...takeOff(180, 2), praise: 1 },

  landing: {
    fuse: 0,
    reaches: () => 0,
    show(light, centre) {
      light.tinted(FIRE).star(centre, { radius: 1, spikes: 7, waist: 0.5 });
      light.ring(centre, { to: 1.1, width: 0.18 });
    },
  },

  prism_seekers: {
    praise: 3,
    charges: true,
    fuse: 460,
    reaches: (_, rank) => 220 + 240 * rank,
    show(light, { x, y }, targets) {
      for (const [index, to] of targets.entries()) {
        /** @param {number} t */
        const drift = (t) => ({ x: mix(x, to.x, t) + 0.5 * Math.sin(2 * Math.PI * t), y: mix(y, to.y, t) });
        light
          .tinted(RAINBOW[index % RAINBOW.length])
          .comet(drift, { duration: 220, delay: to.reached - 220 });
      }
    },
  },

  two_prisms: {
    praise: 4,
    fuse: 500,
    quake: 9,
    reaches: (offset) => 500 + 75 * distance(offset),
    show(light, centre) {
      for (const [index, colour] of RAINBOW.entries()) {
        /** @param {number} t */
        const spiral = (t) => {
          const [angle, radius] = [(index / RAINBOW.length) * 2 * Math.PI + 5 * t, 3 * (1 - t)];
          return { x: centre.x + radius * Math.cos(angle), y: centre.y + radius * Math.sin(angle) };
        };
        light.tinted(colour).comet(spiral, { duration: 500 });
      }
      for (const [index, colour] of ["#fff", RAINBOW[0], RAINBOW[2], RAINBOW[4]].entries())
        light.tinted(colour).ring(centre, { to: 7.5, duration: 800, delay: 500 + 55 * index });
      light.star(centre, { radius: 3, spikes: 8, waist: 0.25, duration: 260, delay: 460 });
    },
  },
};
