/** Draws the lamps on a canvas, which stays quick with ten thousand of them. */
import { clamp } from "../board/camera.js";
import { html } from "../shell/dom.js";
import { prefersStillness } from "../shell/motion.js";
import { lampSprites } from "./lamp-sprites.js";

const SWITCH_MS = 220;
const CHEER_MS = 420;
const SWEEP_MS = 550;
/** Lamps smaller than this many pixels are plain squares. */
const DETAILED_FROM = 14;

export class Lamps {
  #canvas = html("canvas", { class: "lamps", "aria-hidden": "true" });
  #pen = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d"));
  #sprites = lampSprites(1);
  /** A digit a cell. */
  #digits = "";
  /** When each lamp last switched, or will. */
  #switchedAt = new Float64Array();
  #cheeredAt = -Infinity;
  #movingUntil = 0;
  #frame = 0;
  #board;

  /** @param {import("../board/board.js").Board} board */
  constructor(board) {
    this.#board = board;
    board.window.prepend(this.#canvas);
    board.addEventListener("look", () => this.#redraw());
  }

  /** @param {number} cell */
  isLit(cell) {
    return this.#digits[cell] === "1";
  }

  /** @param {string[]} rows shown at once */
  reset(rows) {
    this.#digits = rows.join("");
    this.#switchedAt = new Float64Array(this.#digits.length).fill(-Infinity);
    this.#redraw();
  }

  /**
   * @param {string[]} rows the lamps that differ fade over
   * @param {boolean} sweeping from corner to corner, not all at once
   */
  switchTo(rows, sweeping) {
    const digits = rows.join("");
    if (digits === this.#digits) return;
    // Plain squares do not fade, so one frame shows their change.
    const fade = this.#board.camera.cell < DETAILED_FROM ? 0 : SWITCH_MS;
    const start = performance.now() - SWITCH_MS + fade;
    for (let cell = 0; cell < digits.length; cell++) {
      if (digits[cell] !== this.#digits[cell])
        this.#switchedAt[cell] = start + (sweeping ? this.#lag(cell) : 0);
    }
    this.#digits = digits;
    this.#redraw(fade + (sweeping ? SWEEP_MS : 0));
  }

  /** Sends a wave across the board. */
  cheer() {
    this.#cheeredAt = performance.now() + SWITCH_MS;
    this.#redraw(SWITCH_MS + SWEEP_MS + CHEER_MS);
  }

  /** @param {number} cell how long a sweep takes to reach it */
  #lag(cell) {
    const { width, height } = this.#board.layout;
    return (SWEEP_MS * (Math.floor(cell / width) + (cell % width))) / (width + height);
  }

  /** @param {number} duration of the motion that begins now */
  #redraw(duration = 0) {
    this.#movingUntil = Math.max(this.#movingUntil, performance.now() + duration);
    this.#frame ||= requestAnimationFrame(() => {
      const now = prefersStillness() ? Infinity : performance.now();
      this.#frame = 0;
      this.#draw(now);
      if (now < this.#movingUntil) this.#redraw();
    });
  }

  /** @param {number} now */
  #draw(now) {
    const { camera } = this.#board;
    const [width, height] = [camera.width, camera.height].map((side) => Math.round(side * devicePixelRatio));
    if (this.#canvas.width !== width || this.#canvas.height !== height)
      Object.assign(this.#canvas, { width, height });
    this.#pen.clearRect(0, 0, width, height);
    const side = camera.cell * devicePixelRatio;
    if (camera.cell < DETAILED_FROM) this.#drawPlain(this.#inView(now), side);
    else this.#drawDetailed(this.#inView(now), side);
  }

  /**
   * The lamps in view: the centre in device pixels, the brightness from 0 to 1, and the squash.
   * @param {number} now
   */
  #inView(now) {
    const { camera, layout } = this.#board;
    const first = camera.placeAt({ x: -camera.cell, y: -camera.cell });
    const last = camera.placeAt({ x: camera.width + camera.cell, y: camera.height + camera.cell });
    const ratio = devicePixelRatio;
    const lamps = [];
    for (let row = Math.max(first.row, 0); row <= Math.min(last.row, layout.rows - 1); row++) {
      for (
        let column = Math.max(first.column, 0);
        column <= Math.min(last.column, layout.columns - 1);
        column++
      ) {
        const cell = row * layout.width + column;
        const { x, y } = camera.centreOf({ row, column });
        const switched = clamp((now - this.#switchedAt[cell]) / SWITCH_MS, 0, 1);
        const cheered = clamp((now - this.#cheeredAt - this.#lag(cell)) / CHEER_MS, 0, 1);
        const faded = 1 - (1 - switched) ** 3;
        const scale = 1 - 0.1 * Math.sin(Math.PI * switched) - 0.28 * Math.sin(Math.PI * cheered);
        lamps.push({ x: x * ratio, y: y * ratio, brightness: this.isLit(cell) ? faded : 1 - faded, scale });
      }
    }
    return lamps;
  }

  /** @typedef {{ x: number, y: number, brightness: number, scale: number }} Lamp */

  /** @type {(lamps: Lamp[], side: number) => void} */
  #drawPlain(lamps, side) {
    const gap = Math.max(1, Math.round(side / 10));
    this.#pen.globalAlpha = 1;
    for (const lit of [false, true]) {
      this.#pen.fillStyle = lit ? "#ffd04d" : "#04060f";
      for (const { x, y, brightness } of lamps) {
        if (brightness > 0.5 !== lit) continue;
        const [left, top] = [Math.round(x - side / 2), Math.round(y - side / 2)];
        this.#pen.fillRect(
          left,
          top,
          Math.round(x + side / 2) - left - gap,
          Math.round(y + side / 2) - top - gap,
        );
      }
    }
  }

  /** @type {(lamps: Lamp[], side: number) => void} */
  #drawDetailed(lamps, side) {
    if (this.#sprites.side !== Math.ceil(side)) this.#sprites = lampSprites(Math.ceil(side));
    const { dark, glow, lit } = this.#sprites;
    /** @type {(sprite: HTMLCanvasElement, lamp: Lamp, opacity: number, spread?: number) => void} */
    const stamp = (sprite, { x, y, scale }, opacity, spread = 1) => {
      if (opacity === 0) return;
      const size = side * scale * spread;
      this.#pen.globalAlpha = opacity;
      this.#pen.drawImage(sprite, x - size / 2, y - size / 2, size, size);
    };
    for (const lamp of lamps) stamp(dark, lamp, lamp.brightness < 1 ? 1 : 0);
    for (const lamp of lamps) stamp(glow, lamp, lamp.brightness, 1.9);
    for (const lamp of lamps) stamp(lit, lamp, lamp.brightness);
  }
}
