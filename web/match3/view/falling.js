/**
 * Animates all the movement after a Match-3 clearing as one short fall: down, diagonally, through portals and out at
 * exits. A "beat" is the time in which a piece crosses one cell; see routes.js.
 */
import { playEffect } from "../../audio/effects.js";
import { LightEffects } from "../canvas/light-effects.js";
import { bounce, lerp, pop, ROW_FALL_MS } from "../canvas/motions.js";
import { arrivalOf, planRoutes } from "./routes.js";

/** @import { Piece } from "../canvas/piece-painter.js" */
/** @import { Leg } from "./routes.js" */
/** @import { BoardView } from "./board-view.js" */

/** Pieces accelerate for this many beats, and then keep their speed. */
const ACCELERATING = 6;
const LONGEST_FALL_MS = 1100;
const [MOONLIGHT, GOLD] = ["#bfe9ff", "#ffd05a"];

const SPEED_UP_MS = ROW_FALL_MS * Math.sqrt(ACCELERATING);
const BEAT_MS = SPEED_UP_MS / (2 * ACCELERATING);

/** @param {number} beat */
const timeAt = (beat) =>
  beat < ACCELERATING ? ROW_FALL_MS * Math.sqrt(beat) : SPEED_UP_MS + (beat - ACCELERATING) * BEAT_MS;
/** @param {number} time */
const beatAt = (time) =>
  time < SPEED_UP_MS ? (time / ROW_FALL_MS) ** 2 : ACCELERATING + (time - SPEED_UP_MS) / BEAT_MS;

/**
 * @param {BoardView} boardView
 * @param {import("../../types/Match3Event").Match3Event[]} events
 * @param {import("./board-view.js").ScoreListener} scoreListener
 */
export async function showFall(boardView, events, scoreListener) {
  const { animator, background, pieces } = boardView;
  const { routes, deliveries } = planRoutes(pieces, events);
  const speedUp = Math.max(1, timeAt(Math.max(0, ...[...routes.values()].map(arrivalOf))) / LONGEST_FALL_MS);
  /** @param {number} beat */
  const when = (beat) => timeAt(beat) / speedUp;

  const falls = [...routes].map(async ([piece, route]) => {
    const arrival = arrivalOf(route);
    const [delay, end] = [when(route[0].start), when(arrival)];
    await animator.animate(piece, { delay, duration: end - delay }, (t) => {
      follow(piece, route, t < 1 ? beatAt(speedUp * lerp(delay, end, t)) : arrival, background);
    });
    if (!animator.isSlow) bounce(animator, piece);
  });

  const exits = deliveries.map(async ({ beat, cells, parcels, left }) => {
    // A moment later, so that the parcel has landed.
    const delay = when(beat) + 1;
    for (const cell of cells) {
      const effects = new LightEffects(animator, GOLD, delay);
      effects.ring(pieces.centreOf(cell), { to: 1.3, width: 0.22 });
      effects.splinters(pieces.centreOf(cell), 8, 0.2);
    }
    animator.after(delay, () => {
      playEffect("deliver");
      scoreListener.collect(
        left,
        cells.map((cell) => ({ cell, type: "parcel", face: parcels[0], delay: 0 })),
      );
    });
    await Promise.all(parcels.map((parcel) => pop(animator, parcel, delay)));
  });

  lightPortals(animator, [...routes.values()].flat(), when);
  showSpawnerPuffs(boardView, routes, when);
  await Promise.all([...falls, ...exits]);
  if (routes.size > 0) playEffect("land");
}

/** @type {(piece: Piece, route: Leg[], beat: number, background: import("../canvas/background.js").Background) => void} */
function follow(piece, route, beat, background) {
  const { start, from, to, warps } = route.findLast((leg) => leg.start <= beat) ?? route[0];
  const share = Math.min(1, Math.max(0, beat - start));
  if (warps) {
    // It shrinks into the bottom edge of one cell, and grows from the top edge of the other.
    const place = share < 0.5 ? { x: from.x, y: from.y + share } : { x: to.x, y: to.y - (1 - share) };
    Object.assign(piece, place, { scale: Math.abs(1 - 2 * share), alpha: 1 });
    return;
  }
  piece.x = lerp(from.x, to.x, share);
  piece.y = lerp(from.y, to.y, share);
  piece.scale = 1;
  piece.alpha = from.x === to.x ? background.opacityAt(piece) : 1;
}

/**
 * Flashes each portal that is used, once.
 * @type {(animator: BoardView["animator"], legs: Leg[], when: (beat: number) => number) => void}
 */
function lightPortals(animator, legs, when) {
  const warps = legs.filter((leg) => leg.warps).sort((a, b) => b.start - a.start);
  const firsts = new Map(warps.map((leg) => [`${leg.from.x} ${leg.from.y}`, leg]));
  for (const { start, from, to } of firsts.values()) {
    const effects = new LightEffects(animator, MOONLIGHT, when(start));
    effects.ring({ x: from.x, y: from.y + 0.45 }, { from: 0.7, to: 0.1, width: 0.1, duration: 260 });
    effects.ring({ x: to.x, y: to.y - 0.45 }, { from: 0.1, to: 0.8, width: 0.16, delay: 100 });
    animator.after(when(start), () => playEffect("warp"));
  }
}

/**
 * A spawner puffs as it lets out a special or a parcel.
 * @param {BoardView} boardView
 * @param {Map<Piece, Leg[]>} routes
 * @param {(beat: number) => number} when
 */
function showSpawnerPuffs({ animator, background }, routes, when) {
  for (const [{ special }, route] of routes) {
    const entry =
      special &&
      route.find(({ from, to, warps }) => !warps && background.isAbove(from) && !background.isAbove(to));
    if (!entry) continue;
    const effects = new LightEffects(animator, GOLD, when(entry.start));
    effects.star({ x: entry.to.x, y: entry.to.y - 0.3 }, { radius: 0.8, spikes: 6, waist: 0.4 });
    animator.after(when(entry.start), () => playEffect("spout"));
  }
}
