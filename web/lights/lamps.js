/**
 * Draws and animates a board of lamps on a canvas, which stays fast with ten thousand of them. It knows no rules. Rows
 * are strings as the engine writes them: one digit for each lamp, and `_` for a hole.
 */

import { html } from "../shell/dom.js";
import { prefersReducedMotion } from "../shell/motion.js";
import { clamp } from "../shell/numbers.js";
import { LampPainter } from "./lamp-painter.js";

/** @import { Mark } from "./lamp-sprites.js" */

const SWITCH_MS = 220;
const CHEER_MS = 420;
const SWEEP_MS = 550;
/** Lamps smaller than this many pixels are plain squares. */
const DETAILED_FROM = 14;

export class Lamps {
  #canvas = html("canvas", { class: "lamps", "aria-hidden": "true" });
  #painter = new LampPainter(this.#canvas);
  #colours = 2;
  #firstState = 0;
  /** The lamps' states, one digit for each cell. */
  #digits = "";
  /** The goal in the same form, or "" if none is shown. */
  #goal = "";
  /** The presses on each cell in the same form, or "" if none are marked. */
  #pressed = "";
  /** The digit that each lamp fades from. */
  #earlier = new Uint8Array();
  /** @type {Map<number, Mark>} */
  #marks = new Map();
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
    board.addEventListener("viewchange", () => this.#redraw());
  }

  /**
   * A lamp's digit, or undefined for a hole.
   * @param {number} cell
   */
  digitAt(cell) {
    return this.#digits[cell] === "_" ? undefined : Number(this.#digits[cell]);
  }

  /**
   * The digit that the shown goal wants on a cell, or undefined if the lamp has it already or no goal is shown.
   * @param {number} cell
   */
  wantedAt(cell) {
    return this.#goal && this.#goal[cell] !== this.#digits[cell] ? Number(this.#goal[cell]) : undefined;
  }

  /**
   * How many presses are marked on a cell.
   * @param {number} cell
   */
  pressesAt(cell) {
    return Number(this.#pressed[cell]) || 0;
  }

  /**
   * Shows a new board at once, with no marks. The `Board` must be arranged to its size.
   * @param {string[]} rows
   * @param {number} colours from 2 to 10; with more than two, each lamp shows its digit
   * @param {string[]} goal rows: each lamp that differs gets a dot of its colour there
   * @param {number} firstState the number that a lamp shows for the digit 0
   */
  reset(rows, colours = 2, goal = [], firstState = 0) {
    this.#firstState = firstState;
    this.#goal = goal.join("");
    this.#digits = rows.join("");
    this.#pressed = "";
    this.#colours = colours;
    this.#earlier = new Uint8Array(this.#digits.length);
    this.#switchedAt = new Float64Array(this.#digits.length).fill(-Infinity);
    this.mark(new Map());
  }

  /**
   * Replaces all marks with these, which are given by cell.
   * @param {Map<number, Mark>} marks
   */
  mark(marks) {
    this.#marks = marks;
    this.#redraw();
  }

  /**
   * Marks presses on the lamps. `rows` has a digit for each lamp: how often it was pressed.
   * @param {string[]} rows
   */
  showPresses(rows = []) {
    this.#pressed = rows.join("");
    this.#redraw();
  }

  /**
   * Fades the lamps to new states.
   * @param {string[]} rows the new states
   * @param {boolean} sweeping whether the change sweeps from corner to corner, instead of happening all at once
   */
  switchTo(rows, sweeping = false) {
    const digits = rows.join("");
    if (digits === this.#digits) return;
    // Plain squares do not fade, so one frame shows their change.
    const fade = this.#board.camera.cell < DETAILED_FROM ? 0 : SWITCH_MS;
    const start = performance.now() - SWITCH_MS + fade;
    for (let cell = 0; cell < digits.length; cell++) {
      if (digits[cell] === this.#digits[cell]) continue;
      this.#earlier[cell] = this.digitAt(cell) ?? 0;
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

  /**
   * How long a sweep takes to reach a cell.
   * @param {number} cell
   */
  #lag(cell) {
    const { width, height } = this.#board.layout;
    return (SWEEP_MS * (Math.floor(cell / width) + (cell % width))) / (width + height);
  }

  /**
   * Redraws on the next frame, and keeps redrawing for `duration` milliseconds.
   * @param {number} duration
   */
  #redraw(duration = 0) {
    this.#movingUntil = Math.max(this.#movingUntil, performance.now() + duration);
    this.#frame ||= requestAnimationFrame(() => {
      const now = prefersReducedMotion() ? Infinity : performance.now();
      this.#frame = 0;
      this.#draw(now);
      if (now < this.#movingUntil) this.#redraw();
    });
  }

  /** @param {number} now */
  #draw(now) {
    // The board may be fitted to its room before the engine has dealt.
    if (!this.#digits) return;
    const { camera } = this.#board;
    const [width, height] = [camera.width, camera.height].map((side) => Math.round(side * devicePixelRatio));
    if (this.#canvas.width !== width || this.#canvas.height !== height)
      Object.assign(this.#canvas, { width, height });
    const side = camera.cell * devicePixelRatio;
    if (camera.cell < DETAILED_FROM) this.#painter.plain(this.#inView(now), side);
    else
      this.#painter.detailed(this.#inView(now), side, {
        numbered: this.#colours > 2,
        firstState: this.#firstState,
        isRound: this.#board.layout.isRound,
      });
  }

  /**
   * @param {number} now
   * @returns {import("./lamp-painter.js").Cells}
   */
  #inView(now) {
    const { camera, layout } = this.#board;
    // Skip the lamps outside the view, except in a shape, whose lamps are not drawn at their rows and columns.
    const margin = layout.shape ? Infinity : camera.cell;
    const first = camera.placeAt({ x: -margin, y: -margin });
    const last = camera.placeAt({ x: camera.width + margin, y: camera.height + margin });
    const ratio = devicePixelRatio;
    const lamps = [];
    const holes = [];
    for (let row = Math.max(first.row, 0); row <= Math.min(last.row, layout.rows - 1); row++) {
      for (
        let column = Math.max(first.column, 0);
        column <= Math.min(last.column, layout.columns - 1);
        column++
      ) {
        const cell = row * layout.width + column;
        if (!layout.has(cell)) continue;
        const digit = this.digitAt(cell);
        const { x, y } = camera.centreOf(layout.spotOf(cell));
        if (digit === undefined) {
          holes.push({ x: x * ratio, y: y * ratio });
          continue;
        }
        const switched = clamp((now - this.#switchedAt[cell]) / SWITCH_MS, 0, 1);
        const cheered = clamp((now - this.#cheeredAt - this.#lag(cell)) / CHEER_MS, 0, 1);
        const faded = 1 - (1 - switched) ** 3;
        const scale = 1 - 0.1 * Math.sin(Math.PI * switched) - 0.28 * Math.sin(Math.PI * cheered);
        const [earlier, wanted, mark] = [this.#earlier[cell], this.wantedAt(cell), this.#marks.get(cell)];
        const pressed = this.pressesAt(cell);
        lamps.push({ x: x * ratio, y: y * ratio, digit, earlier, faded, scale, wanted, pressed, mark });
      }
    }
    return { lamps, holes };
  }
}
