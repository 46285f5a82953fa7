/**
 * The board that every game uses. It fits a grid of cells into the available space, zooms and pans it, and takes touch,
 * mouse and keyboard input.
 *
 * Its elements, from the outside in: `room` is the available space, `frame` the board's background, `window` the area
 * that clips, and `plane` the zoomed surface on which games draw.
 */
import { html, setVariables } from "../shell/dom.js";
import { ignoreSecondTap, repeatable } from "../shell/double-tap.js";
import { animate } from "../shell/motion.js";
import { Camera, COMFORTABLE_CELL } from "./camera.js";
import { listenForGestures } from "./gestures.js";
import { Grid } from "./grid.js";
import { CELL, Layout } from "./layout.js";
import { ShapeLayout } from "./shape-layout.js";

/** @import { Point } from "./layout.js" */

/**
 * @typedef {object} BoardOwner
 * @property {string} label
 * @property {number} rim the margin around the cells, as a share of the room's shorter side
 * @property {number} largestCell in pixels
 * @property {boolean} [zooms] false if small cells are not to be zoomed
 * @property {boolean} [turns] whether the board may be transposed to fit the screen better
 * @property {boolean} [takesPointers] whether the owner handles touch and mouse input itself
 * @property {(cell: number) => string} describe a cell's label for a screen reader
 * @property {(cell: number) => void} activate
 * @property {(from: number, to: number) => void} [swipe]
 * @property {(cell: number | undefined, byKeys: boolean) => void} [aim] called with the cell under the pointer or the
 *   cursor, while `aiming` is set
 */

/** A cell smaller than this many pixels is too hard to hit, so a tap on it zooms in instead. */
const SMALLEST_TARGET = { touch: 20, mouse: 6 };
/** A mark on a smaller cell than this is hard to see. */
const SMALLEST_MARKED_CELL = 14;

/**
 * Fires `arrange` when cells have new places, `viewchange` when the camera has moved, and `pick` when the player taps
 * or chooses a cell, even if that only zooms in on it.
 */
export class Board extends EventTarget {
  plane = html("div", { class: "plane" });
  window = repeatable(html("div", { class: "window" }, this.plane));
  frame = html("div", { class: "board" }, this.window);
  room = html("div", { class: "room" }, this.frame);
  layout = new Layout(1, 1);
  /** Whether input is ignored. */
  locked = true;
  /** Whether resting on a cell previews its press. A press then counts only on release. */
  aiming = false;
  #owner;
  /**
   * The starting point of the last drag that made a swipe, so that one drag makes only one.
   * @type {Point | undefined}
   */
  #swiped;

  /** @param {BoardOwner} owner */
  constructor(owner) {
    super();
    this.#owner = owner;
    this.camera = new Camera(this.layout, { width: 0, height: 0 }, owner);
    this.grid = new Grid({
      ...owner,
      activate: (cell) => this.#activate(cell),
      swipe: (from, to) => this.locked || owner.swipe?.(from, to),
      reveal: (cell) => {
        this.pointOut(cell);
        this.#aim(cell, true);
      },
    });
    this.plane.append(this.grid.element, this.grid.ring);
    this.frame.hidden = true;
    if (!owner.takesPointers) this.#listenForGestures();
    this.window.addEventListener("focusout", () => this.#aim(undefined));
    for (const type of ["keydown", "focusout"]) {
      this.window.addEventListener(type, () => this.window.classList.remove("pointed"));
    }
    new ResizeObserver(() => this.frame.hidden || !this.room.isConnected || this.#refit()).observe(this.room);
  }

  /**
   * Lays out a board of this size in cells, and resets the zoom.
   * @param {{ width: number, height: number, aspect?: number }} size
   * @param {import("./shape-layout.js").Shape} [shape]
   */
  arrange({ width, height, aspect }, shape) {
    const room = { width: this.room.clientWidth, height: this.room.clientHeight };
    const turned = Boolean(this.#owner.turns) && (width - height) * (room.width - room.height) < 0;
    this.layout = shape ? new ShapeLayout(width, height, shape) : new Layout(width, height, turned, aspect);
    this.camera = new Camera(this.layout, room, this.#owner);
    setVariables(this.plane, { columns: this.layout.across, rows: this.layout.down });
    this.plane.classList.toggle("round", this.layout.isRound);
    this.frame.hidden = false;
    this.grid.arrange(this.layout);
    this.dispatchEvent(new Event("arrange"));
    this.#applyCamera();
  }

  /**
   * @param {number} cell the size wanted, in pixels
   * @param {Point} [about]
   */
  zoom(cell, about) {
    this.camera.zoom(cell, about);
    this.#applyCamera();
  }

  /**
   * Pans a cell into view.
   * @param {number} cell
   */
  reveal(cell) {
    if (!this.camera.zoomed) return;
    this.camera.reveal(this.layout.spotOf(cell));
    this.#applyCamera();
  }

  /**
   * Moves the cursor to a cell, and zooms and pans until the cell is easy to see.
   * @param {number} cell
   */
  pointOut(cell) {
    this.grid.moveTo(cell);
    const centre = this.camera.centreOf(this.layout.spotOf(cell));
    if (this.camera.cell < SMALLEST_MARKED_CELL) this.zoom(COMFORTABLE_CELL, centre);
    this.reveal(cell);
  }

  /**
   * Shows a ring that spreads from a cell and fades, as feedback for a touch.
   * @param {number} cell
   */
  async ripple(cell) {
    const ring = html("div", { class: "mark ripple" });
    ring.style.translate = this.layout.translation(cell);
    this.plane.append(ring);
    // However small the cell, the ring grows large enough to be seen.
    const spread = Math.max(1.25, COMFORTABLE_CELL / this.camera.cell);
    await animate(ring, { opacity: [0.9, 0], scale: [0.8, spread] }, { duration: 380, easing: "ease-out" });
    ring.remove();
  }

  #listenForGestures() {
    listenForGestures(this.window, {
      press: (point, byTouch) => this.#press(point, byTouch),
      tap: (point, byTouch) => this.#tap(point, byTouch),
      drag: (...drag) => this.#drag(...drag),
      // Where dragging does nothing, a finger may slip by half a cell and still tap.
      slop: () => (this.camera.zoomed || this.#owner.swipe ? 0 : this.camera.cell / 2),
      previews: () => this.aiming,
      pinch: (factor, about) => this.zoom(this.camera.cell * factor, about),
      hover: (point) => this.#aim(point && this.#cellAt(point)),
    });
  }

  /** Fits the board again after a resize. A player who had zoomed in keeps their place. */
  #refit() {
    const { zoomed, cell, width, height } = this.camera;
    const middle = this.#cellAt({ x: width / 2, y: height / 2 });
    this.arrange(this.layout, this.layout.shape);
    if (!zoomed || middle === undefined) return;
    this.camera.zoom(cell);
    this.camera.centreOn(this.layout.spotOf(middle));
    this.#applyCamera();
  }

  #applyCamera() {
    const { x, y, cell, width, height } = this.camera;
    setVariables(this.frame, { width: `${width}px`, height: `${height}px` });
    this.plane.style.transform = `translate(${x}px, ${y}px) scale(${cell / CELL})`;
    this.dispatchEvent(new Event("viewchange"));
  }

  /**
   * Whether a press counts only on release, because it could still become a pinch, a pan, a swipe or a preview.
   * @param {boolean} byTouch
   */
  #waitsForRelease(byTouch) {
    return byTouch || this.camera.zoomable || this.aiming || Boolean(this.#owner.swipe);
  }

  /** @param {Point} point */
  #cellAt(point) {
    return this.layout.cellUnder(this.camera.spotAt(point));
  }

  /** @param {number | undefined} cell */
  #aim(cell, byKeys = false) {
    if (this.aiming) this.#owner.aim?.(this.locked ? undefined : cell, byKeys);
  }

  /** @param {number | undefined} cell */
  #activate(cell) {
    if (cell === undefined || this.locked) return;
    this.grid.moveTo(cell);
    this.dispatchEvent(new Event("pick"));
    this.#owner.activate(cell);
  }

  /** @type {import("./gestures.js").Gestures["press"]} */
  #press(point, byTouch) {
    const cell = this.#cellAt(point);
    this.window.classList.add("pointed");
    if (!this.#waitsForRelease(byTouch)) this.#activate(cell);
    else if (cell !== undefined && !this.locked && !this.camera.zoomable && !this.aiming) this.ripple(cell);
  }

  /**
   * @param {Point} point
   * @param {boolean} byTouch
   */
  #tap(point, byTouch) {
    if (this.camera.zoomable && this.camera.cell < SMALLEST_TARGET[byTouch ? "touch" : "mouse"]) {
      this.zoom(COMFORTABLE_CELL, point);
      ignoreSecondTap();
      this.dispatchEvent(new Event("pick"));
    } else if (this.#waitsForRelease(byTouch)) this.#activate(this.#cellAt(point));
  }

  /** @type {import("./gestures.js").Gestures["drag"]} */
  #drag(start, now, shift, pinching) {
    if (this.camera.zoomed) {
      this.camera.pan(shift);
      return this.#applyCamera();
    }
    const from = this.#cellAt(start);
    if (from === undefined || pinching || this.locked || start === this.#swiped) return;
    this.#swiped = start;
    const [x, y] = [now.x - start.x, now.y - start.y];
    const step =
      Math.abs(x) > Math.abs(y) ? { row: 0, column: Math.sign(x) } : { row: Math.sign(y), column: 0 };
    const to = this.layout.beside(from, step);
    if (to !== undefined) this.#owner.swipe?.(from, to);
  }
}
