/**
 * The light effects of Match-3's explosions: beams, rings, stars and sparks. All are flat shapes, which are cheap to
 * paint without a GPU.
 */
import { easeOut, lerp, parabola } from "./motions.js";
import { FAR } from "./piece-painter.js";

/** @import { Point } from "../../board/layout.js" */
/** @import { Timing } from "./animator.js" */

const TURN = 2 * Math.PI;
/** A beam crosses a cell in this time. */
export const BEAM_CELL_MS = 26;

/** @type {(x: number, y: number, reach: number) => import("./piece-painter.js").Area} */
const around = (x, y, reach) => ({ x, y, across: reach, down: reach });

/** Starts effects in one colour. Every delay is counted from the same starting time. */
export class LightEffects {
  #animator;
  #start;

  /**
   * @param {import("./animator.js").Animator} animator
   * @param {string} colour
   * @param {number} start milliseconds from now
   */
  constructor(animator, colour, start) {
    this.#animator = animator;
    this.#start = start;
    this.colour = colour;
  }

  /** @param {string} colour */
  tinted(colour) {
    return new LightEffects(this.#animator, colour, this.#start);
  }

  /**
   * Races out both ways along a row or a column, then thins to nothing.
   * @param {Point} centre
   * @param {"row" | "column"} along
   */
  beam({ x, y }, along, delay = 0) {
    const duration = 380;
    const area = { x, y, across: along === "row" ? FAR : 0.5, down: along === "row" ? 0.5 : FAR };
    this.#paint(area, { duration, delay }, (context, t) => {
      const reach = 0.5 + (t * duration) / BEAM_CELL_MS;
      /**
       * Draws the beam, given half of its thickness.
       * @param {number} half
       */
      const bar = (half) =>
        along === "row"
          ? context.fillRect(x - reach, y - half, 2 * reach, 2 * half)
          : context.fillRect(x - half, y - reach, 2 * half, 2 * reach);
      context.globalAlpha = 0.6;
      bar(0.44 * (1 - t * t));
      Object.assign(context, { globalAlpha: 1, fillStyle: "#fff" });
      bar(0.2 * (1 - t) ** 1.5);
    });
  }

  /**
   * A shock wave, or one that is sucked in if it ends smaller than it starts.
   * @param {Point} centre
   * @param {{ from?: number, to: number, width?: number } & Timing} shape the radii at the start and at the end, and
   *   the initial line width
   */
  ring({ x, y }, { from = 0.3, to, width = 0.3, duration = 340, delay }) {
    this.#paint(around(x, y, Math.max(from, to) + width), { duration, delay }, (context, t) => {
      context.lineWidth = width * (to > from ? 1.01 - t : 0.2 + t);
      context.beginPath();
      context.arc(x, y, lerp(from, to, to > from ? t * (2 - t) : t * t), 0, TURN);
      context.stroke();
    });
  }

  /**
   * A spiked burst with a white heart.
   * @param {Point} centre
   * @param {{ radius: number, spikes: number, waist: number } & Timing} shape `waist` is the radius between the spikes,
   *   as a fraction of `radius`
   */
  star({ x, y }, { radius, spikes, waist, duration = 260, delay }) {
    this.#paint(around(x, y, radius + 0.1), { duration, delay }, (context, t) => {
      for (const share of [1, 0.62]) {
        const size = radius * share * parabola(t ** 0.6);
        context.beginPath();
        for (let corner = 0; corner < 2 * spikes; corner++) {
          const [angle, reach] = [(corner / spikes / 2) * TURN + t, corner % 2 ? size * waist : size];
          context.lineTo(x + reach * Math.cos(angle), y + reach * Math.sin(angle));
        }
        context.fill();
        context.fillStyle = "#fff";
      }
    });
  }

  /**
   * A ray that reaches its target a third of the way through its duration, and then fades.
   * @param {Point} from
   * @param {Point} to
   * @param {{ jag: number } & Timing} shape `jag` is 0 for a straight ray, more for lightning
   */
  bolt(from, to, { jag, duration, delay }) {
    const joints = jag > 0 ? 5 : 1;
    const area = around(from.x, from.y, Math.hypot(to.x - from.x, to.y - from.y) + 1);
    this.#paint(area, { duration, delay }, (context, t) => {
      context.beginPath();
      for (let joint = 0; joint <= joints; joint++) {
        const share = (joint / joints) * Math.min(1, 3 * t);
        const stray = () => jag * parabola(joint / joints) * (Math.random() - 0.5);
        context.lineTo(lerp(from.x, to.x, share) + stray(), lerp(from.y, to.y, share) + stray());
      }
      context.lineWidth = 0.17 * (1.01 - t * t);
      context.stroke();
      Object.assign(context, { strokeStyle: "#fff", lineWidth: context.lineWidth / 2.5 });
      context.stroke();
    });
  }

  /**
   * A ball of light with a tail.
   * @param {(progress: number) => Point} path
   * @param {Timing} timing
   */
  comet(path, timing) {
    this.#paint(around(0, 0, FAR), timing, (context, t) => {
      for (const behind of [3, 2, 1, 0]) {
        const { x, y } = path(Math.max(0, t - behind * 0.05));
        if (behind === 0) context.fillStyle = "#fff";
        context.beginPath();
        context.arc(x, y, 0.2 - 0.04 * behind, 0, TURN);
        context.fill();
      }
    });
  }

  /**
   * Splinters that fly out and drop.
   * @param {Point} centre
   * @param {number} count
   * @param {number} size
   */
  splinters({ x, y }, count, size) {
    if (count === 0) return;
    const flights = Array.from({ length: count }, (_, index) => {
      const [angle, reach] = [((index + Math.random()) / count) * TURN, 0.6 + 0.6 * Math.random()];
      return { angle, across: reach * Math.cos(angle), down: reach * Math.sin(angle) };
    });
    this.#paint({ x, y: y + 0.35, across: 1.5, down: 1.85 }, { duration: 440, delay: 40 }, (context, t) => {
      const [spread, side] = [easeOut(t), size * (1 - t * t)];
      for (const { angle, across, down } of flights) {
        const tumbled = side * (0.3 + 0.7 * Math.abs(Math.cos(angle + 9 * t)));
        context.fillRect(
          x + across * spread - tumbled / 2,
          y + down * spread + 0.7 * t * t - side / 2,
          tumbled,
          side,
        );
      }
    });
  }

  /**
   * Streaks that shoot out all round, droop and die.
   * @param {Point} centre
   * @param {number} radius
   */
  firework({ x, y }, radius) {
    const streaks = 14;
    this.#paint(around(x, y, radius + 0.5), { duration: 620 }, (context, t) => {
      const [head, tail, droop] = [easeOut(t), easeOut(Math.max(0, 1.25 * t - 0.25) ** 1.3), 0.35 * t * t];
      context.lineWidth = 0.13 * (1.01 - t * t);
      for (const share of [1, 0.6]) {
        context.beginPath();
        for (let streak = 0; streak < streaks; streak++) {
          const angle = ((streak + share) / streaks) * TURN;
          const [across, down] = [share * radius * Math.cos(angle), share * radius * Math.sin(angle)];
          context.moveTo(x + across * tail, y + down * tail + droop);
          context.lineTo(x + across * head, y + down * head + droop);
        }
        context.stroke();
        context.strokeStyle = "#fff";
      }
    });
  }

  /** @type {import("./animator.js").Animator["flash"]} */
  #paint(area, { duration, delay = 0 }, paint) {
    this.#animator.flash(area, { duration, delay: this.#start + delay }, (context, t) => {
      context.globalAlpha = 1;
      context.fillStyle = context.strokeStyle = this.colour;
      paint(context, t);
    });
  }
}
