/** Shows one round of a cascade: specials going off in turn, tiles bursting, ice cracking, specials born. */

import { playEffect } from "../../audio/effects.js";
import { animate } from "../../shell/motion.js";
import { Flashes } from "../canvas/flashes.js";
import { bloom, merge, pop, pulse, swell } from "../canvas/motions.js";
import { TILE_COLOURS } from "../tile-colours.js";
import { BLASTS } from "./powers.js";

/** @import { Match3Event } from "../../types/Match3Event" */
/** @import { Table } from "./table.js" */
/**
 * @template {Match3Event["type"]} Type
 * @typedef {Extract<Match3Event, { type: Type }>} EventOf
 */
/**
 * @typedef {object} Round
 * @property {EventOf<"fired">[]} fired
 * @property {EventOf<"charged">[]} charged
 * @property {EventOf<"cleared">} cleared
 * @property {EventOf<"born">[]} born
 */

/** From a blast reaching a special to its going off. */
const RELAY_MS = 60;
/** Specials of one wave go off this far apart, or closer if they would take longer than `WAVE_MS`. */
const STAGGER_MS = 70;
const WAVE_MS = 700;
const GATHER_MS = 150;
/** A round's tiles share this many splinters, so that a large one costs no more to paint. */
const SPLINTERS = 60;
const ICE = "#dff3ff";

/** @param {{ kind: number } | undefined} piece */
const colourOf = (piece) => TILE_COLOURS[(piece?.kind ?? 0) - 1] ?? "#fff1c2";

/**
 * @param {Table} table
 * @param {Round} round
 * @returns {{ climax: number, shown: Promise<unknown> }} `climax` is when the last tile is hit
 */
export function showClearing(table, round) {
  const { stage, pieces, tray } = table;
  const { cleared, born } = round;
  const hits = fireAll(table, round);
  const splinters = Math.min(6, Math.ceil(SPLINTERS / cleared.cells.length));
  playEffect("clear", cleared.cascade);

  const exits = cleared.cells.map(async (cell) => {
    const piece = pieces.take(cell);
    const heir = !piece.special && born.find(({ from }) => from.includes(cell));
    if (heir) return merge(stage, piece, pieces.centreOf(heir.cell), GATHER_MS);
    const hit = hits.get(cell) ?? 0;
    const iced = cleared.cracked.includes(cell);
    const light = new Flashes(stage, iced ? ICE : colourOf(piece), hit);
    light.splinters(piece, splinters, iced ? 0.28 : 0.18);
    return pop(stage, piece, hit);
  });

  const cracks = cleared.cracked.map((cell) => {
    const hit = hits.get(cell) ?? 0;
    return stage.after(hit + 40, () => {
      tray.crack(cell);
      playEffect("crack");
    });
  });

  const births = born.map((birth) => {
    const piece = pieces.add(birth.cell, birth);
    const start = Math.max(GATHER_MS - 30, hits.get(birth.cell) ?? 0);
    const light = new Flashes(stage, colourOf(piece), start);
    light.ring(piece, { to: 1.2, width: 0.2 });
    light.star(piece, { radius: 1, spikes: 4, waist: 0.15, duration: 180 });
    stage.after(start, () => playEffect("born"));
    return bloom(stage, piece, start);
  });

  return { climax: Math.max(0, ...hits.values()), shown: Promise.all([...exits, ...cracks, ...births]) };
}

/**
 * Sets off each special once the blast before it has arrived.
 * @param {Table} table
 * @param {Round} round
 * @returns {Map<number, number>} when each cell that a blast reaches is to burst
 */
function fireAll(table, { fired, charged }) {
  const { stage, pieces } = table;
  /** @type {Map<number, number>} */
  const hits = new Map();
  /** @type {Map<number, number>} */
  const fuses = new Map();
  /** When the specials that a prism made may start going off. */
  let allCharged = 0;

  for (const event of fired) {
    const { cell, power, wave } = event;
    const peers = fired.filter((other) => other.wave === wave);
    const turn = peers.indexOf(event) * Math.min(STAGGER_MS, WAVE_MS / peers.length);
    const start = wave === 0 ? turn : Math.max((hits.get(cell) ?? 0) + RELAY_MS, allCharged + turn);
    const reached = fire(table, event, start);
    for (const [target, time] of reached) hits.set(target, Math.min(time, hits.get(target) ?? time));
    fuses.set(cell, start + BLASTS[power].fuse);

    if (power !== "prism_stripes" && power !== "prism_bombs") continue;
    allCharged = start + BLASTS[power].fuse + 2 * RELAY_MS;
    for (const { cell, special } of charged) {
      const [piece, time] = [pieces.at(cell), reached.get(cell) ?? start];
      if (!piece) continue;
      stage.animate(piece, { delay: time }, () => Object.assign(piece, { special }));
      pulse(stage, piece, time);
    }
  }
  return new Map([...hits, ...fuses]);
}

/**
 * @param {Table} table
 * @param {EventOf<"fired">} fired
 * @param {number} start
 * @returns {Map<number, number>} when it reaches each of its cells
 */
function fire({ stage, pieces }, { cell, power, cells }, start) {
  const { fuse, quake, reaches, show } = BLASTS[power];
  const [piece, centre] = [pieces.at(cell), pieces.centreOf(cell)];
  const targets = cells
    .filter((target) => target !== cell)
    .map((target) => {
      const { x, y } = pieces.centreOf(target);
      return { cell: target, x, y, offset: { x: x - centre.x, y: y - centre.y } };
    })
    .sort((a, b) => Math.hypot(a.offset.x, a.offset.y) - Math.hypot(b.offset.x, b.offset.y))
    .map((target, rank, all) => ({ ...target, reached: reaches(target.offset, rank / all.length) }));

  // A prism has no colour of its own, so it takes that of its prey.
  const colour = colourOf(power === "prism" ? pieces.at(targets[0]?.cell) : piece);
  show(new Flashes(stage, colour, start), centre, targets);
  stage.after(start, () => playEffect(power));
  if (piece && fuse > 0) swell(stage, piece, { duration: fuse, delay: start });
  if (quake) stage.after(start + fuse, () => jolt(stage.surface.canvas, quake));
  return new Map(targets.map((target) => [target.cell, start + target.reached]));
}

/**
 * @param {Element} element
 * @param {number} pixels
 */
function jolt(element, pixels) {
  const translate = [0, 1, -0.7, 0.4, -0.2, 0].map((share) => `0 ${Math.round(share * pixels)}px`);
  // Whole pixels, since a layer between them has to be resampled.
  animate(element, { translate, easing: "step-end" }, { duration: 200 });
}
