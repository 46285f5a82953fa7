/** Tracks the obstacles on each cell of the Match-3 board, and animates them as they break and grow. */
import { playEffect } from "../../audio/effects.js";
import { LightEffects } from "../canvas/light-effects.js";
import { pop, popIn, pulse, slide, wiggle } from "../canvas/motions.js";
import { drawableAt } from "../canvas/piece-painter.js";
import { OBSTACLES, partOf } from "../obstacles.js";

/** @import { Match3Obstacle } from "../../types/Match3Obstacle" */
/** @import { Match3ObstacleAt } from "../../types/Match3ObstacleAt" */
/** @import { Drawable } from "../canvas/piece-painter.js" */
/**
 * @typedef {Match3ObstacleAt & { drawable?: Drawable }} Placed an obstacle under the tiles is painted on the
 *   background, and has no drawable
 */

const GROW_MS = 320;
/** Any change to the background makes the browser copy all of it, so changes are batched at this interval. */
const [TRAY_BATCH_MS, TRAY_BATCH_MS_IF_SLOW] = [130, 300];

/** @type {(obstacle: Match3Obstacle, layers: number) => Drawable["sprite"]} */
const spriteOf = (obstacle, layers) => (sprites) => sprites.part(partOf(obstacle, layers));

export class ObstacleLayers {
  /** @type {Placed[]} */
  #placed = [];
  #boardView;

  /** @param {import("./board-view.js").BoardView} boardView */
  constructor(boardView) {
    this.#boardView = boardView;
  }

  /**
   * Replaces all obstacles.
   * @param {Match3ObstacleAt[]} obstacles
   */
  lay(obstacles) {
    const { animator, background } = this.#boardView;
    this.#placed = [];
    animator.obstacles.clear();
    animator.redraw();
    background.clearUnderlays();
    for (const obstacle of obstacles) this.#add(obstacle);
  }

  /**
   * The obstacles on a cell, from the top down.
   * @param {number} cell
   */
  on(cell) {
    return this.#placed.filter((each) => each.cell === cell).sort((a, b) => +!a.drawable - +!b.drawable);
  }

  /**
   * Whether an obstacle fills a cell or holds its tile.
   * @param {number} cell
   */
  blocks(cell) {
    return this.on(cell).some(({ obstacle }) => OBSTACLES[obstacle].place !== "under");
  }

  /**
   * Wiggles a cell's obstacle, to show that it cannot be moved.
   * @param {number} cell
   */
  rattle(cell) {
    for (const { drawable } of this.on(cell)) if (drawable) wiggle(this.#boardView.animator, drawable);
  }

  /**
   * Animates an obstacle losing a layer. The first argument has the number of layers that are left.
   * @param {Match3ObstacleAt} damaged
   * @param {number} delay
   * @param {number} splinters
   */
  damage({ cell, obstacle, layers }, delay, splinters) {
    const { animator, background, pieces } = this.#boardView;
    const { colour, sound } = OBSTACLES[obstacle];
    const placed = /** @type {Placed} */ (this.on(cell).find((each) => each.obstacle === obstacle));
    const { drawable } = placed;
    placed.layers = layers;
    if (layers === 0) this.#placed.splice(this.#placed.indexOf(placed), 1);

    new LightEffects(animator, colour, delay).splinters(pieces.centreOf(cell), splinters, 0.28);
    const batch = animator.isSlow ? TRAY_BATCH_MS_IF_SLOW : TRAY_BATCH_MS;
    const heard = animator.after(40 + (drawable ? delay : batch * Math.round(delay / batch)), () => {
      if (!drawable) background.repaint(cell, layers > 0 ? partOf(obstacle, layers) : undefined);
      playEffect(sound);
    });
    if (!drawable) return heard;
    if (layers === 0) return pop(animator, drawable, delay);
    animator.animate(drawable, { delay }, () =>
      Object.assign(drawable, { sprite: spriteOf(obstacle, layers) }),
    );
    pulse(animator, drawable, delay);
    wiggle(animator, drawable, delay);
    return heard;
  }

  /** @param {import("./clearing.js").EventOf<"grew">} grew */
  async grow({ from, cell }) {
    const { animator, pieces } = this.#boardView;
    const [parent] = this.on(from);
    const shoot = /** @type {Drawable} */ (this.#add({ cell, obstacle: parent.obstacle, layers: 1 }));
    Object.assign(shoot, pieces.centreOf(from));
    playEffect("grow");
    if (parent.drawable) pulse(animator, parent.drawable);
    await Promise.all([
      popIn(animator, shoot),
      slide(animator, shoot, pieces.centreOf(cell), { duration: GROW_MS }),
      pop(animator, pieces.take(cell), GROW_MS / 2),
    ]);
  }

  /** @param {Match3ObstacleAt} at */
  #add({ cell, obstacle, layers }) {
    const { animator, background, pieces } = this.#boardView;
    const isUnder = OBSTACLES[obstacle].place === "under";
    const drawable = isUnder ? undefined : drawableAt(pieces.centreOf(cell), spriteOf(obstacle, layers));
    if (drawable) animator.obstacles.add(drawable);
    else background.repaint(cell, partOf(obstacle, layers));
    this.#placed.push({ cell, obstacle, layers, drawable });
    return drawable;
  }
}
