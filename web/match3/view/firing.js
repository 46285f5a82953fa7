/**
 * Animates the specials that fire in one round of Match-3. Each goes off when the previous blast reaches it, and
 * seekers fly to their targets.
 */
import { playEffect } from "../../audio/effects.js";
import { animate } from "../../shell/motion.js";
import { LightEffects } from "../canvas/light-effects.js";
import { flyInArc, pulse, swell } from "../canvas/motions.js";
import { drawableAt } from "../canvas/piece-painter.js";
import { colourOf, faceOfSpecial } from "../faces.js";
import { BLASTS } from "./powers.js";

/** @import { EventOf, Round } from "./clearing.js" */
/** @import { BoardView } from "./board-view.js" */

/** The delay between a blast reaching a special and that special going off. */
const RELAY_MS = 60;
/** Specials of one wave go off this far apart, or closer if they would take longer than `WAVE_MS`. */
const STAGGER_MS = 70;
const WAVE_MS = 700;
const FLIGHT_MS = 560;

/**
 * @param {BoardView} boardView
 * @param {Round} round
 * @returns {Map<number, number>} when each cell that a blast reaches is to burst
 */
export function fireAll(boardView, round) {
  const { animator, pieces } = boardView;
  const { fired, charged } = round;
  /** @type {Map<number, number>} */
  const hits = new Map();
  /** @type {Map<number, number>} */
  const burstTimes = new Map();
  /** When the specials that a prism made may start going off. */
  let allCharged = 0;

  /** @type {(cell: number, time: number) => void} */
  const hit = (cell, time) => void hits.set(cell, Math.min(time, hits.get(cell) ?? time));

  for (const event of fired) {
    const { cell, power, wave, from } = event;
    if (from !== null) {
      const place = fired.filter((other) => other.from === from).indexOf(event);
      const landing = fly(boardView, round, event, from, burstTimes.get(from) ?? hits.get(from) ?? 0, place);
      for (const [target, time] of fire(boardView, event, landing)) hit(target, time);
      hit(cell, landing + BLASTS[power].swellMs);
      continue;
    }
    const peers = fired.filter((other) => other.wave === wave && other.from === null);
    const turn = peers.indexOf(event) * Math.min(STAGGER_MS, WAVE_MS / peers.length);
    const start = wave === 0 ? turn : Math.max((hits.get(cell) ?? 0) + RELAY_MS, allCharged + turn);
    const reached = fire(boardView, event, start);
    for (const [target, time] of reached) hit(target, time);
    burstTimes.set(cell, start + BLASTS[power].swellMs);

    if (!BLASTS[power].charges) continue;
    allCharged = start + BLASTS[power].swellMs + 2 * RELAY_MS;
    for (const { cell, special } of charged) {
      const [piece, time] = [pieces.at(cell), reached.get(cell) ?? start];
      if (!piece) continue;
      animator.animate(piece, { delay: time }, () => Object.assign(piece, { special }));
      pulse(animator, piece, time);
    }
  }
  return new Map([...hits, ...burstTimes]);
}

/**
 * @param {BoardView} boardView
 * @param {EventOf<"fired">} fired
 * @param {number} start
 * @returns {Map<number, number>} when it reaches each of its cells
 */
function fire({ animator, pieces }, { cell, power, cells, from }, start) {
  const { swellMs, shakePixels, reaches, show } = BLASTS[power];
  const [piece, centre] = [pieces.at(from ?? cell), pieces.centreOf(cell)];
  const targets = cells
    .filter((target) => target !== cell)
    .map((target) => {
      const { x, y } = pieces.centreOf(target);
      return { cell: target, x, y, offset: { x: x - centre.x, y: y - centre.y } };
    })
    .sort((a, b) => Math.hypot(a.offset.x, a.offset.y) - Math.hypot(b.offset.x, b.offset.y))
    .map((target, rank, all) => ({ ...target, reached: reaches(target.offset, rank / all.length) }));

  // A prism has no colour of its own, so it takes that of the tiles that it clears.
  const colour = colourOf(power === "prism" ? pieces.at(targets[0]?.cell) : piece);
  show(new LightEffects(animator, colour, start), centre, targets);
  animator.after(start, () => playEffect(power));
  if (piece && swellMs > 0 && from === null) swell(animator, piece, { duration: swellMs, delay: start });
  if (shakePixels) animator.after(start + swellMs, () => shakeElement(animator.surface.canvas, shakePixels));
  return new Map(targets.map((target) => [target.cell, start + target.reached]));
}

/**
 * Flies a seeker, with any special that it carries hanging under it, to a ring that closes on its target.
 * @param {BoardView} boardView
 * @param {Round} round
 * @param {EventOf<"fired">} flight
 * @param {number} from
 * @param {number} takeOff
 * @param {number} place its index among the seekers that leave the same cell
 * @returns {number} when it lands
 */
function fly({ animator, pieces }, { cleared }, { cell, power }, from, takeOff, place) {
  const [origin, target] = [pieces.centreOf(from), pieces.centreOf(cell)];
  // Of two swapped specials, only one lies where they go off.
  const nearby = [from, ...cleared.cells.filter((other) => pieces.areNeighbours(other, from))].map((each) =>
    pieces.at(each),
  );
  /** @param {import("../sprites.js").Face["special"]} special */
  const kindOf = (special) =>
    (nearby.find((piece) => piece?.special === special) ?? nearby[0])?.kind || faceOfSpecial("seeker").kind;
  const timing = { delay: takeOff + place * STAGGER_MS, duration: FLIGHT_MS };
  const bend = (place % 2 ? -1 : 1) * (target.x < origin.x ? -1 : 1);

  const isCarrying = power === "row" || power === "column" || power === "bomb";
  const seeker = { kind: kindOf("seeker"), special: /** @type {const} */ ("seeker") };
  if (isCarrying) {
    const load = { kind: kindOf(power), special: power };
    flyInArc(
      animator,
      drawableAt(origin, (sprites) => sprites.of(load)),
      target,
      { ...timing, bend, size: 0.8, hang: 0.8 },
    );
  }
  flyInArc(
    animator,
    drawableAt(origin, (sprites) => sprites.of(seeker)),
    target,
    { ...timing, bend, size: 1.35, hang: 0 },
  );
  new LightEffects(animator, "#fff", timing.delay).ring(target, {
    from: 1,
    to: 0.45,
    width: 0.08,
    duration: FLIGHT_MS,
  });
  return timing.delay + FLIGHT_MS;
}

/**
 * @param {Element} element
 * @param {number} pixels
 */
function shakeElement(element, pixels) {
  const translate = [0, 1, -0.7, 0.4, -0.2, 0].map((share) => `0 ${Math.round(share * pixels)}px`);
  // Move by whole pixels, since a layer at a fractional position has to be resampled.
  animate(element, { translate, easing: "step-end" }, { duration: 200 });
}
