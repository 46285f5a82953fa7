/** The Atlas's main canvas, which shows part of a solved board. Fires `viewchange` after it draws a new view. */
import { html } from "../shell/dom.js";
import { prefersReducedMotion } from "../shell/motion.js";
import { clearedContext, paint } from "./painter.js";
import { text } from "./text.js";
import { Tiles } from "./tiles.js";
import { interpolate } from "./view.js";
import { viewportOf } from "./viewport.js";

/** @import { Palette } from "./palettes.js" */
/** @import { View } from "./view.js" */

const GLIDE_MS = 260;

/** The smallest side at which a sample (one drawn cell) may appear, in CSS pixels and in device pixels. */
const FINEST = { css: 1.2, device: 2 };

export class Explorer extends EventTarget {
  canvas = html("canvas", { tabindex: 0, role: "img", "aria-description": text.keys });
  /**
   * Undefined until the board is solved.
   * @type {Tiles | undefined}
   */
  #tiles;
  /** @type {{ from: View, began: number } | undefined} */
  #glide;
  #drawing = 0;
  #moved = true;
  #palette;

  /**
   * @param {View} view
   * @param {Palette} palette
   * @param {AbortSignal} signal
   */
  constructor(view, palette, signal) {
    super();
    this.view = view;
    /** The view that the current animation ends at. */
    this.goal = view;
    this.#palette = palette;
    // Drawing at once keeps the old picture from showing stretched.
    const resizes = new ResizeObserver(() => {
      this.#moved = true;
      this.#draw();
    });
    resizes.observe(this.canvas);
    signal.addEventListener("abort", () => {
      resizes.disconnect();
      this.close();
      cancelAnimationFrame(this.#drawing);
    });
  }

  /** Forgets the board's tiles, and waits for `open`. */
  close() {
    this.#tiles?.want();
    this.#tiles = undefined;
    this.#redraw();
  }

  /**
   * @param {import("../engine/jobs.js").Jobs} jobs
   * @param {(error: unknown) => void} failed
   */
  open(jobs, failed) {
    this.#tiles = new Tiles(jobs, { arrived: () => this.#redraw(), failed });
    this.#redraw();
  }

  /** @param {Palette} palette */
  set palette(palette) {
    this.#palette = palette;
    this.#redraw();
  }

  /** @param {View} view */
  jumpTo(view) {
    this.view = this.goal = view;
    this.#glide = undefined;
    this.#moved = true;
    this.#redraw();
  }

  /** @param {View} goal */
  glideTo(goal) {
    if (prefersReducedMotion()) return this.jumpTo(goal);
    this.goal = goal;
    this.#glide = { from: this.view, began: performance.now() };
    this.#redraw();
  }

  /** @returns {import("./viewport.js").Frame} */
  get frame() {
    const finest = Math.max(FINEST.css * devicePixelRatio, FINEST.device);
    return { width: this.canvas.width, height: this.canvas.height, finest };
  }

  get viewport() {
    return viewportOf(this.view, this.frame);
  }

  #redraw() {
    this.canvas.ariaBusy = "true";
    this.#drawing ||= requestAnimationFrame(() => {
      this.#drawing = 0;
      this.#advanceGlide();
      this.#draw();
    });
  }

  #advanceGlide() {
    if (!this.#glide) return;
    const share = (performance.now() - this.#glide.began) / GLIDE_MS;
    this.#moved = true;
    this.view = share < 1 ? interpolate(this.#glide.from, this.goal, 1 - (1 - share) ** 3) : this.goal;
    if (share < 1) this.#redraw();
    else this.#glide = undefined;
  }

  #draw() {
    const { width, height } = this.canvas.getBoundingClientRect();
    const [across, down] = [width, height].map((side) => Math.max(Math.round(side * devicePixelRatio), 1));
    const context = clearedContext(this.canvas, across, down);
    const viewport = this.viewport;
    if (this.#tiles) {
      this.#tiles.want(viewport.samples);
      paint(context, this.#tiles.mosaic(viewport.samples, this.#palette), viewport, this.#palette);
    }
    if (this.#moved) this.dispatchEvent(new Event("viewchange"));
    this.#moved = false;
    const complete = this.#tiles && !this.#tiles.loading && !this.#glide;
    this.canvas.ariaBusy = `${!complete}`;
  }
}
