/** The obstacles on the board: what lies on each cell, and how it is seen to break and to grow. */
import { playEffect } from "../../audio/effects.js";
import { Flashes } from "../canvas/light-effects.js";
import { bloom, pop, pulse, shakeHead, slide } from "../canvas/motions.js";
import { figureAt } from "../canvas/piece-painter.js";
import { OBSTACLES, partOf } from "../obstacles.js";

/** @import { Match3Obstacle } from "../../types/Match3Obstacle" */
/** @import { Match3ObstacleAt } from "../../types/Match3ObstacleAt" */
/** @import { Figure } from "../canvas/piece-painter.js" */
/** @typedef {Match3ObstacleAt & { figure?: Figure }} Placed what lies under the tiles is on the tray, and has no figure */

const GROW_MS = 320;
/** Any change to the tray costs a copy of all of it, so its changes are gathered into batches this far apart. */
const [TRAY_BATCH_MS, TRAY_BATCH_MS_IF_SLOW] = [130, 300];

/** @type {(obstacle: Match3Obstacle, layers: number) => Figure["sprite"]} */
const spriteOf = (obstacle, layers) => (sprites) => sprites.part(partOf(obstacle, layers));

export class ObstacleLayers {
  /** @type {Placed[]} */
  #placed = [];
  #table;

  /** @param {import("./board-view.js").Table} table */
  constructor(table) {
    this.#table = table;
  }

  /** @param {Match3ObstacleAt[]} obstacles replace all that were there */
  lay(obstacles) {
    const { stage, tray } = this.#table;
    this.#placed = [];
    stage.obstacles.clear();
    stage.redraw();
    tray.bare();
    for (const obstacle of obstacles) this.#add(obstacle);
  }

  /** @param {number} cell its obstacles, from the top down */
  on(cell) {
    return this.#placed.filter((each) => each.cell === cell).sort((a, b) => +!a.figure - +!b.figure);
  }

  /** @param {number} cell whether an obstacle fills it, or holds its tile */
  blocks(cell) {
    return this.on(cell).some(({ obstacle }) => OBSTACLES[obstacle].place !== "under");
  }

  /** @param {number} cell its obstacle shows that it will not move */
  rattle(cell) {
    for (const { figure } of this.on(cell)) if (figure) shakeHead(this.#table.stage, figure);
  }

  /**
   * @param {Match3ObstacleAt} damaged with the layers that are left
   * @param {number} delay
   * @param {number} splinters
   */
  damage({ cell, obstacle, layers }, delay, splinters) {
    const { stage, tray, pieces } = this.#table;
    const { colour, sound } = OBSTACLES[obstacle];
    const placed = /** @type {Placed} */ (this.on(cell).find((each) => each.obstacle === obstacle));
    const { figure } = placed;
    placed.layers = layers;
    if (layers === 0) this.#placed.splice(this.#placed.indexOf(placed), 1);

    new Flashes(stage, colour, delay).splinters(pieces.centreOf(cell), splinters, 0.28);
    const batch = stage.isSlow ? TRAY_BATCH_MS_IF_SLOW : TRAY_BATCH_MS;
    const heard = stage.after(40 + (figure ? delay : batch * Math.round(delay / batch)), () => {
      if (!figure) tray.repaint(cell, layers > 0 ? partOf(obstacle, layers) : undefined);
      playEffect(sound);
    });
    if (!figure) return heard;
    if (layers === 0) return pop(stage, figure, delay);
    stage.animate(figure, { delay }, () => Object.assign(figure, { sprite: spriteOf(obstacle, layers) }));
    pulse(stage, figure, delay);
    shakeHead(stage, figure, delay);
    return heard;
  }

  /** @param {import("./clearing.js").EventOf<"grew">} grew */
  async grow({ from, cell }) {
    const { stage, pieces } = this.#table;
    const [parent] = this.on(from);
    const shoot = /** @type {Figure} */ (this.#add({ cell, obstacle: parent.obstacle, layers: 1 }));
    Object.assign(shoot, pieces.centreOf(from));
    playEffect("grow");
    if (parent.figure) pulse(stage, parent.figure);
    await Promise.all([
      bloom(stage, shoot),
      slide(stage, shoot, pieces.centreOf(cell), { duration: GROW_MS }),
      pop(stage, pieces.take(cell), GROW_MS / 2),
    ]);
  }

  /** @param {Match3ObstacleAt} at */
  #add({ cell, obstacle, layers }) {
    const { stage, tray, pieces } = this.#table;
    const isUnder = OBSTACLES[obstacle].place === "under";
    const figure = isUnder ? undefined : figureAt(pieces.centreOf(cell), spriteOf(obstacle, layers));
    if (figure) stage.obstacles.add(figure);
    else tray.repaint(cell, partOf(obstacle, layers));
    this.#placed.push({ cell, obstacle, layers, figure });
    return figure;
  }
}
