/**
 * Runs all of Match-3's animations, and draws them on one canvas. With a DOM element for each tile and spark, a slow
 * phone would spend several frames just starting a large blast.
 *
 * Lengths are in cells, with cell centres at whole coordinates. Times are in milliseconds.
 */
import { prefersReducedMotion, wait } from "../../shell/motion.js";
import { warmUp } from "../sprites.js";
import { PiecePainter } from "./piece-painter.js";
import { AdaptiveResolution, coarseRatio } from "./resolution.js";
import { Surface } from "./surface.js";

/** @import { Drawable, Piece } from "./piece-painter.js" */
/** @typedef {{ duration?: number, delay?: number }} Timing */
/** @typedef {(progress: number) => void} Step called with the progress from 0 to 1, and always with 1 at the end */
/** @typedef {{ step: Step, start: number, duration: number, done?: () => void }} Run */

const REDUCED_MOTION_PAUSE_MS = 160;
const WARM_UP_GAP_MS = 20;

export class Animator {
  surface = new Surface("tiles");
  /** @type {Set<Piece>} */
  pieces = new Set();
  /** @type {Set<Drawable>} */
  obstacles = new Set();
  /** @type {Set<Drawable>} */
  fixtures = new Set();
  /** @type {Set<Drawable>} */
  flying = new Set();
  /**
   * The layers from back to front. Each is drawn in the order of insertion.
   * @type {Set<Drawable>[]}
   */
  #layers = [this.pieces, this.obstacles, this.fixtures, this.flying];
  /** Divides every delay and duration that is given from now on. */
  speed = 1;
  #painter = new PiecePainter(this.surface);
  /** @type {Set<Run>} */
  #motions = new Set();
  /** @type {Set<Run>} */
  #flashes = new Set();
  #frameDue = false;
  #resolution;
  /** @type {Iterator<unknown> | undefined} */
  #warmUp;
  #warmUpTimer = 0;

  /** @param {import("../../board/board.js").Board} board */
  constructor(board) {
    board.plane.before(this.surface.canvas);
    const fit = () => {
      this.surface.fit(board.camera, this.#resolution.ratio);
      this.#painter.markAllDirty();
      this.#painter.paint(this.#layers);
    };
    this.#resolution = new AdaptiveResolution(fit);
    board.addEventListener("arrange", () => {
      fit();
      this.#warmUp = warmUp([coarseRatio(), devicePixelRatio].map((ratio) => board.camera.cell * ratio));
    });
  }

  /** Whether the device has dropped frames, so that effects should be cheaper. */
  get isSlow() {
    return this.#resolution.isSlow;
  }

  /**
   * Changes a piece over time, or at once if the player prefers reduced motion.
   * @type {(piece: Drawable, timing: Timing, step: Step) => Promise<void>}
   */
  animate(piece, timing, step) {
    return this.run(timing, (t) => {
      this.#painter.markDirtyUnder(piece);
      step(t);
      this.#painter.markDirtyUnder(piece);
    });
  }

  /**
   * Runs a step function on the same clock as the pieces, without redrawing any.
   * @type {(timing: Timing, step: Step) => Promise<void>}
   */
  async run(timing, step) {
    if (!prefersReducedMotion()) return new Promise((done) => this.#begin(this.#motions, timing, step, done));
    step(1);
    this.#requestFrame();
  }

  /** @type {(delay: number, then: () => void) => Promise<void>} */
  after(delay, then) {
    return this.run({ delay }, then);
  }

  /**
   * Paints over the pieces, in every frame for a while.
   * @param {import("./piece-painter.js").Area} area the area that the painting stays within
   * @param {Timing} timing
   * @param {(context: CanvasRenderingContext2D, progress: number) => void} paint
   */
  flash(area, timing, paint) {
    if (prefersReducedMotion()) return;
    this.#begin(this.#flashes, timing, (t) => {
      if (t < 1) paint(this.surface.context, t);
      this.#painter.markDirty(area);
    });
  }

  /**
   * With reduced motion a move is a series of still pictures. This waits long enough for the current one to be seen.
   */
  async pauseIfReducedMotion() {
    if (prefersReducedMotion()) await wait(REDUCED_MOTION_PAUSE_MS);
  }

  /** @type {(piece: Drawable, mark: Drawable["mark"]) => void} */
  mark(piece, mark) {
    piece.mark = mark;
    this.#painter.markDirtyUnder(piece);
    this.#requestFrame();
  }

  /** @param {Drawable} drawable */
  remove(drawable) {
    for (const layer of this.#layers) layer.delete(drawable);
  }

  /** Drops every animation where it is. Their promises never resolve. */
  stop() {
    for (const set of [this.#motions, this.#flashes, this.flying]) set.clear();
    this.redraw();
  }

  /** Shows changes that were made outside an animation. */
  redraw() {
    this.#painter.markAllDirty();
    this.#requestFrame();
  }

  /** @type {(runs: Set<Run>, timing: Timing, step: Step, done?: () => void) => void} */
  #begin(runs, { duration = 0, delay = 0 }, step, done) {
    runs.add({ step, start: performance.now() + delay / this.speed, duration: duration / this.speed, done });
    this.#resolution.onAnimationStart(this.#motions.size + this.#flashes.size);
    this.#requestFrame();
  }

  #requestFrame() {
    if (this.#frameDue) return;
    this.#frameDue = true;
    requestAnimationFrame((now) => {
      advance(this.#motions, now);
      this.#painter.paint(this.#layers);
      this.surface.measureInCells();
      advance(this.#flashes, now);
      this.#frameDue = false;
      const isLast = this.#motions.size + this.#flashes.size === 0;
      this.#resolution.countFrame(now, isLast);
      if (isLast) this.#warmUpSoon();
      else this.#requestFrame();
    });
  }

  #warmUpSoon() {
    clearTimeout(this.#warmUpTimer);
    if (!this.#warmUp || prefersReducedMotion()) return;
    this.#warmUpTimer = setTimeout(() => {
      if (this.#frameDue || !this.surface.canvas.isConnected) return;
      if (this.#warmUp?.next().done) this.#warmUp = undefined;
      this.#warmUpSoon();
    }, WARM_UP_GAP_MS);
  }
}

/** @type {(runs: Set<Run>, now: number) => void} */
function advance(runs, now) {
  for (const run of runs) {
    if (now < run.start) continue;
    const progress = now >= run.start + run.duration ? 1 : (now - run.start) / run.duration;
    run.step(progress);
    if (progress < 1) continue;
    runs.delete(run);
    run.done?.();
  }
}
