/** Shows a picture with four corners that the player drags onto the board, and the grid between them in perspective. */

import { preventFlings } from "../../board/gestures.js";
import { html, svg } from "../../shell/dom.js";
import { repeatable } from "../../shell/double-tap.js";
import { announce } from "../../shell/notices.js";
import { clamp } from "../../shell/numbers.js";
import { distance, homography, isConvex } from "./perspective.js";
import { text } from "./text.js";

/** @import { Corners, Vector } from "./perspective.js" */

/**
 * The margin around the picture, so that a handle at its edge can be held. This and the next three are in CSS pixels.
 */
const MARGIN = 24;
const MAGNIFIER_SIDE = 104;
const KEY_STEP = 1;
const SHIFTED_KEY_STEP = 10;
const MAGNIFICATION = 3;

/** @type {Record<string, Vector | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class CornerEditor {
  #lattice = svg("path");
  #outline = svg("polygon");
  #magnifier = html("canvas", { class: "magnifier", hidden: true });
  #handles;
  #picture;
  /** The part of the picture that is fitted to the screen: its left, top, right and bottom. @type {number[]} */
  #shown;
  /** A point of the picture is drawn at `scale` times itself, plus `x` and `y`. */
  #view = { scale: 1, x: 0, y: 0 };
  #size = [1, 1];

  /**
   * @param {HTMLCanvasElement} picture
   * @param {Corners} corners
   * @param {AbortSignal} signal
   */
  constructor(picture, corners, signal) {
    this.corners = corners;
    this.#picture = picture;
    this.#shown = [0, 0, picture.width, picture.height];
    this.#handles = text.corners.map((label, index) => {
      const handle = html("button", { type: "button", class: "handle", "aria-label": label });
      handle.addEventListener("keydown", (event) => this.#onKey(index, event));
      handle.addEventListener("blur", () => this.#magnify(undefined));
      return handle;
    });
    this.element = html(
      "div",
      { class: "corner-editor", role: "group", "aria-label": text.cornersByKeys },
      html("div", { class: "photo" }, picture),
      svg("svg", { "aria-hidden": "true" }, this.#lattice, this.#outline),
      ...this.#handles,
      this.#magnifier,
    );
    repeatable(this.element).addEventListener("pointerdown", (event) => this.#grab(event));
    preventFlings(this.element);
    const observer = new ResizeObserver(() => this.#fit());
    observer.observe(this.element);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /** @param {number[]} size the columns and rows of the lattice */
  set size(size) {
    this.#size = size;
    this.#draw();
  }

  /** @param {boolean} isClose whether to fit the corners as they are now, or the whole picture */
  zoom(isClose) {
    const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
      const values = this.corners.map((corner) => corner[axis]);
      const [least, most] = [Math.min(...values), Math.max(...values)];
      return [least - (most - least) / 12, most + (most - least) / 12];
    });
    this.#shown = isClose ? [left, top, right, bottom] : [0, 0, this.#picture.width, this.#picture.height];
    this.#fit();
  }

  #fit() {
    const [left, top, right, bottom] = this.#shown;
    const { clientWidth: width, clientHeight: height } = this.element;
    const scale = Math.min((width - 2 * MARGIN) / (right - left), (height - 2 * MARGIN) / (bottom - top));
    const [x, y] = [(width - scale * (left + right)) / 2, (height - scale * (top + bottom)) / 2];
    this.#view = { scale, x, y };
    const photo = /** @type {HTMLElement} */ (this.element.firstElementChild);
    Object.assign(photo.style, { width: `${scale * this.#picture.width}px`, translate: `${x}px ${y}px` });
    this.#draw();
  }

  /** @type {(point: Vector) => Vector} */
  #onScreen([x, y]) {
    const view = this.#view;
    return [view.x + view.scale * x, view.y + view.scale * y];
  }

  #draw() {
    const corners = /** @type {Corners} */ (this.corners.map((corner) => this.#onScreen(corner)));
    const at = homography(corners);
    const [columns, rows] = this.#size.map((count) =>
      Array.from({ length: count - 1 }, (_, line) => (line + 1) / count),
    );
    const lines = [
      ...columns.map((share) => `M${at(share, 0)}L${at(share, 1)}`),
      ...rows.map((share) => `M${at(0, share)}L${at(1, share)}`),
    ];
    this.#lattice.setAttribute("d", lines.join(""));
    this.#outline.setAttribute("points", corners.join(" "));
    for (const [index, [x, y]] of corners.entries()) this.#handles[index].style.translate = `${x}px ${y}px`;
  }

  /**
   * Starts dragging the corner nearest to a press, wherever that is, so that the finger need not cover the corner.
   * @param {PointerEvent} press
   */
  #grab(press) {
    if (!press.isPrimary || press.button !== 0) return;
    const { left, top } = this.element.getBoundingClientRect();
    const distances = this.corners.map((corner) =>
      distance(this.#onScreen(corner), [press.clientX - left, press.clientY - top]),
    );
    const index = distances.indexOf(Math.min(...distances));
    const start = this.corners[index];
    const drag = new AbortController();
    /** @type {(type: "pointermove" | "lostpointercapture", act: (event: PointerEvent) => void) => void} */
    const on = (type, act) =>
      this.element.addEventListener(type, (event) => event.pointerId === press.pointerId && act(event), {
        signal: drag.signal,
      });
    this.element.setPointerCapture(press.pointerId);
    on("pointermove", ({ clientX, clientY }) =>
      this.#move(index, start, [clientX - press.clientX, clientY - press.clientY]),
    );
    on("lostpointercapture", () => {
      drag.abort();
      this.#magnify(undefined);
    });
    this.#magnify(index);
  }

  /** @type {(index: number, event: KeyboardEvent) => void} */
  #onKey(index, event) {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const step = event.shiftKey ? SHIFTED_KEY_STEP : KEY_STEP;
    this.#move(index, this.corners[index], [arrow[0] * step, arrow[1] * step]);
    const [x, y] = this.corners[index];
    announce(
      text.cornerAt(
        Math.round((100 * x) / this.#picture.width),
        Math.round((100 * y) / this.#picture.height),
      ),
    );
  }

  /** @type {(index: number, from: Vector, screenShift: Vector) => void} */
  #move(index, [x, y], [right, down]) {
    const { scale, x: left, y: top } = this.#view;
    const { clientWidth, clientHeight } = this.element;
    const corners = /** @type {Corners} */ ([...this.corners]);
    corners[index] = [
      clamp(clamp(x + right / scale, -left / scale, (clientWidth - left) / scale), 0, this.#picture.width),
      clamp(clamp(y + down / scale, -top / scale, (clientHeight - top) / scale), 0, this.#picture.height),
    ];
    if (isConvex(corners)) this.corners = corners;
    this.#draw();
    this.#magnify(index);
  }

  /**
   * Shows a corner in the magnifier, on the far side of the screen. Undefined hides the magnifier.
   * @param {number | undefined} held
   */
  #magnify(held) {
    const magnifier = this.#magnifier;
    magnifier.hidden = held === undefined;
    for (const [index, handle] of this.#handles.entries()) handle.classList.toggle("held", index === held);
    if (held === undefined) return;
    const [x, y] = this.corners[held];
    magnifier.classList.toggle("right", this.#onScreen([x, y])[0] < this.element.clientWidth / 2);
    magnifier.width = magnifier.height = MAGNIFIER_SIDE * devicePixelRatio;
    const context = /** @type {CanvasRenderingContext2D} */ (magnifier.getContext("2d"));
    const [scale, middle] = [this.#view.scale * MAGNIFICATION * devicePixelRatio, magnifier.width / 2];
    context.setTransform(scale, 0, 0, scale, middle - scale * x, middle - scale * y);
    context.drawImage(this.#picture, 0, 0);
    const edges = new Path2D(`M${this.corners.join("L")}Z`);
    for (const [strokeStyle, width] of Object.entries({ "#0a102c": 4, "#6fe6ff": 2 })) {
      Object.assign(context, { strokeStyle, lineWidth: (width * devicePixelRatio) / scale });
      context.stroke(edges);
    }
  }
}
