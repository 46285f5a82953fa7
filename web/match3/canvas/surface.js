/** A canvas that exactly covers the visible area of a board, and converts between cells and its own pixels. */
import { html } from "../../shell/dom.js";

/** @import { Point } from "../../board/layout.js" */

export class Surface {
  /** The side of a cell in pixels, and where the first cell's centre is. */
  cell = 1;
  #origin = { x: 0, y: 0 };

  /** @param {string} className */
  constructor(className) {
    this.canvas = html("canvas", { class: className, "aria-hidden": "true" });
    this.context = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
  }

  /**
   * @param {import("../../board/camera.js").Camera} camera
   * @param {number} ratio canvas pixels per CSS pixel
   */
  fit({ width, height, x, y, cell }, ratio = devicePixelRatio) {
    Object.assign(this.canvas, { width: Math.round(width * ratio), height: Math.round(height * ratio) });
    this.cell = cell * ratio;
    this.#origin = { x: (x + cell / 2) * ratio, y: (y + cell / 2) * ratio };
  }

  /** Transforms the context so that it measures in cells, with their centres at whole coordinates. */
  measureInCells() {
    this.context.setTransform(this.cell, 0, 0, this.cell, this.#origin.x, this.#origin.y);
  }

  /**
   * The nearest whole pixel. Placed there at its own size, a bitmap is copied instead of resampled.
   * @type {(x: number, y: number) => Point}
   */
  pixelAt(x, y) {
    return { x: Math.round(this.#origin.x + x * this.cell), y: Math.round(this.#origin.y + y * this.cell) };
  }
}
