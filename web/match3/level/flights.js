/**
 * Animates small pictures that fly between the Match-3 board and the counters beside it. They use a small pool of
 * elements, each with its own compositing layer. Layers cost a slow device too much, so there they are drawn on the
 * board's canvas instead, as far as its edge.
 */
import { html } from "../../shell/dom.js";
import { animate, prefersReducedMotion } from "../../shell/motion.js";
import { lerp, parabola } from "../canvas/motions.js";
import { drawableAt } from "../canvas/piece-painter.js";
import { spriteOf } from "../faces.js";
import { spritesFor } from "../sprites.js";

/** @import { Point } from "../../board/layout.js" */
/** @typedef {Point & { size: number }} Spot a centre and a side, in the window's pixels */

const MAX_FLIGHTS = 8;
/** A flight's curve is approximated by this many straight segments. */
const SEGMENTS = 8;

/**
 * The fraction of its path that a flight has covered at time `t`, from 0 to 1.
 * @param {number} t
 */
const shareAt = (t) => t * t * (2 - t);

/** @type {(element: Element) => Spot} */
export function spotOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, size: Math.min(width, height) };
}

export class Flights {
  #idle = Array.from({ length: MAX_FLIGHTS }, () => html("canvas", { width: 1, height: 1 }));
  element = html("div", { class: "flights", hidden: true, "aria-hidden": "true" }, ...this.#idle);
  #board;
  #animator;

  /**
   * @param {import("../../board/board.js").Board} board
   * @param {import("../canvas/animator.js").Animator} animator
   */
  constructor(board, animator) {
    this.#board = board;
    this.#animator = animator;
  }

  /** @type {(cell: number) => Spot} */
  spotOfCell(cell) {
    const { camera, layout, frame } = this.#board;
    const [corner, { x, y }] = [frame.getBoundingClientRect(), camera.centreOf(layout.placeOf(cell))];
    return { x: corner.x + x, y: corner.y + y, size: camera.cell };
  }

  /**
   * Flies a picture, and resolves on arrival. If the pool is empty, it takes as long but shows nothing.
   * @param {import("../faces.js").Look} look
   * @param {Spot} from
   * @param {Spot} to
   * @param {import("../canvas/animator.js").Timing} timing
   * @returns {Promise<void>}
   */
  async fly(look, from, to, { duration = 0, delay = 0 }) {
    this.element.hidden = this.#animator.isSlow;
    if (this.#animator.isSlow) return this.#flyOnCanvas(look, from, to, { duration, delay });
    const flyer = prefersReducedMotion() ? undefined : this.#idle.pop();
    if (!flyer) return this.#animator.after(delay + duration, () => {});
    const sprite = spriteOf(spritesFor(this.#animator.surface.cell), look);
    const side = sprite.width;
    flyer.width = flyer.height = side;
    flyer.getContext("2d")?.drawImage(sprite, 0, 0);
    // It swings out to the side that it is not going to.
    const swing = 0.6 * from.size * (to.x < from.x ? 1 : -1);
    const transform = Array.from({ length: SEGMENTS + 1 }, (_, index) => {
      const t = index / SEGMENTS;
      const share = shareAt(t);
      const [x, y] = [lerp(from.x, to.x, share) + swing * parabola(t), lerp(from.y, to.y, share)];
      const scale = (lerp(from.size, to.size, share) * (1 + 0.2 * parabola(t))) / side;
      return `translate(${x - side / 2}px, ${y - side / 2}px) scale(${scale})`;
    });
    const { speed } = this.#animator;
    await animate(flyer, { transform }, { duration: duration / speed, delay: delay / speed });
    this.#idle.push(flyer);
  }

  /** @type {Flights["fly"]} */
  #flyOnCanvas(look, from, to, timing) {
    const [animator, origin] = [this.#animator, this.spotOfCell(0)];
    const drawable = drawableAt({ x: 0, y: 0 }, (sprites) => spriteOf(sprites, look));
    /** @param {number} t */
    const placeAt = (t) => ({
      x: (lerp(from.x, to.x, shareAt(t)) - origin.x) / origin.size,
      y: (lerp(from.y, to.y, shareAt(t)) - origin.y) / origin.size,
    });
    Object.assign(drawable, placeAt(0));
    return animator.animate(drawable, timing, (t) => {
      Object.assign(drawable, placeAt(t));
      if (t < 1) animator.flying.add(drawable);
      else animator.remove(drawable);
    });
  }

  /** Finishes every flight at once. */
  land() {
    for (const animation of this.element.getAnimations({ subtree: true })) animation.finish();
  }
}
