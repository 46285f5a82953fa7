/**
 * The Lights Out board of a lesson, which waits for the presses that the lesson asks for. The engine plays them, and
 * nothing is saved or counted as help.
 */
import { playEffect } from "../../audio/effects.js";
import { Board } from "../../board/board.js";
import { withConnectionNotice } from "../../engine/connection-notice.js";
import { ask } from "../../engine/requests.js";
import { spokenPlace } from "../../game/figures.js";
import { text as gameText } from "../../game/text.js";
import { animate, wait } from "../../shell/motion.js";
import { announce, flashNotice } from "../../shell/notices.js";
import { Lamps } from "../lamps.js";
import { onPressMarksChange, showsPressMarks } from "../press-marks.js";
import { Rings } from "../rings.js";
import { text } from "../text.js";
import { progress, spokenLamp, spokenPresses } from "../wording.js";
import { courseText } from "./text.js";

/** @import { LightsAction } from "../../types/LightsAction" */
/** @import { LightsEvent } from "../../types/LightsEvent" */
/** @typedef {import("../../types/Reply").Reply<import("../../types/LightsView").LightsView, LightsEvent>} Reply */

/**
 * @typedef {object} PromptOptions
 * @property {boolean} [ringed] whether the wanted lamps are ringed at once; otherwise only after a wrong tap or a hint
 * @property {boolean} [inOrder]
 * @property {boolean} [chasing] whether to mark the lamp above each wanted one as the reason for pressing it
 * @property {boolean} [allowsOtherPresses] whether another lamp can be pressed, which ends the wait
 */

const CHEER_MS = 1200;

/** Fires `deal` when it has a new puzzle. */
export class LessonBoard extends EventTarget {
  board = new Board({
    label: text.title,
    rim: 0.025,
    largestCell: 150,
    describe: (cell) => this.#describe(cell),
    activate: (cell) => this.#tap(cell),
  });
  #lamps = new Lamps(this.board);
  #rings = new Rings(this.board);
  /** @type {Reply | undefined} */
  #reply;
  /** Taps wait here while the engine answers, so that quick ones are not lost. @type {number[]} */
  #taps = [];
  #onTap = () => {};
  /** The presses that are asked for and not yet made. @type {number[]} */
  #wanted = [];
  /** @type {PromptOptions} */
  #options = {};
  #marksPresses = false;
  /** Dots that stand for a solution instead of the player's presses. @type {number[] | undefined} */
  #solutionDots;
  #signal;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    super();
    this.#signal = signal;
    onPressMarksChange(() => this.#reply && this.#drawMarks(), signal);
  }

  get reply() {
    if (!this.#reply) throw new Error("the lesson has dealt no board");
    return this.#reply;
  }

  get view() {
    return this.reply.view;
  }

  get isWon() {
    return this.reply.status === "won";
  }

  /**
   * Deals the puzzle that has this ID.
   * @param {string} puzzle
   */
  async deal(puzzle, { marksPresses = false } = {}) {
    this.#reply = await this.#ask({ start: { params: { puzzle }, seed: "" } });
    this.#marksPresses = marksPresses;
    this.#taps = [];
    this.#lamps.reset(this.view.rows);
    this.board.arrange(this.view);
    this.#drawMarks();
    this.dispatchEvent(new Event("deal"));
  }

  /**
   * Marks these cells with a dot each.
   * @param {number[]} cells
   */
  dot(cells) {
    this.#solutionDots = cells;
    this.#drawMarks();
  }

  async chaseHint() {
    const { events } = await this.#act({ type: "chase_hint" });
    return events.flatMap((event) => (event.type === "chase_hint" ? event.cells : []));
  }

  async chaseTable() {
    const [table] = (await this.#act({ type: "chase_table" })).events;
    if (table.type !== "chase_table") throw new Error("the engine sent no table");
    return table;
  }

  /**
   * Resolves once all these cells are pressed. A tap on another presses nothing, and shows the rings.
   * @param {number[]} cells
   * @param {PromptOptions} options
   */
  async waitForPresses(cells, options = {}) {
    this.#wanted = cells;
    this.#options = { ringed: true, ...options };
    this.board.locked = false;
    this.#drawRings();
    if (this.#options.ringed) announce(this.#spokenHint());
    while (this.#wanted.length > 0) {
      const cell = await this.#nextTap();
      const isWanted = options.inOrder ? cell === this.#wanted[0] : this.#wanted.includes(cell);
      if (isWanted)
        await this.#press(
          cell,
          this.#wanted.filter((other) => other !== cell),
        );
      else if (options.allowsOtherPresses) await this.#press(cell, []);
      else this.#refuse();
    }
  }

  hint() {
    if (this.#wanted.length === 0) return;
    this.#revealRings();
    this.board.pointOut(this.#wanted[0]);
    playEffect("hint");
    announce(this.#spokenHint());
  }

  /** Takes no more taps, and resolves when a wave has crossed the board. */
  async cheer() {
    this.board.locked = true;
    this.#lamps.cheer();
    playEffect("goal");
    await wait(CHEER_MS);
  }

  /** @param {number} cell */
  #tap(cell) {
    this.#taps.push(cell);
    this.#onTap();
  }

  /** @returns {Promise<number>} */
  async #nextTap() {
    if (this.#taps.length === 0) {
      this.board.frame.ariaBusy = "false";
      await new Promise((resolve) => {
        this.#onTap = () => resolve(undefined);
      });
    }
    this.board.frame.ariaBusy = "true";
    return /** @type {number} */ (this.#taps.shift());
  }

  /** @type {(cell: number, stillWanted: number[]) => Promise<void>} */
  async #press(cell, stillWanted) {
    this.board.ripple(cell);
    this.#reply = await this.#act({ type: "press", cell });
    this.#wanted = stillWanted;
    this.#lamps.switchTo(this.view.rows);
    this.#drawMarks();
    this.#drawRings();
    const { pressed, count, all } = progress(this.view);
    playEffect(this.#lamps.digitAt(cell) ? "lampOn" : "lampOff");
    announce(pressed(spokenPlace(this.board.layout, cell), count, all));
  }

  #refuse() {
    this.#revealRings();
    animate(this.board.frame, { translate: ["0", "-5px", "4px", "-2px", "0"] }, { duration: 260 });
    playEffect("refuse");
    flashNotice("hint", courseText.notThere, 2);
    announce(this.#spokenHint());
  }

  #revealRings() {
    this.#options.ringed = true;
    this.#drawRings();
  }

  #drawRings() {
    const { ringed, chasing, inOrder } = this.#options;
    const cells = ringed ? this.#wanted : [];
    const above = cells.map((cell) => cell - this.view.width).filter((cell) => cell >= 0);
    this.#rings.show(cells, {
      reasons: chasing ? above : [],
      firstNumber: inOrder ? this.view.presses + 1 : undefined,
    });
    this.board.grid.refresh();
  }

  #drawMarks() {
    const dots =
      this.#solutionDots &&
      [...this.view.rows.join("")].map((_, cell) => (this.#solutionDots?.includes(cell) ? "1" : "0"));
    this.#lamps.showPresses(
      dots ?? (this.#marksPresses || showsPressMarks() ? this.view.pressed : undefined),
    );
    this.board.grid.refresh();
  }

  #spokenHint() {
    return gameText.hintAt(...this.#wanted.map((cell) => spokenPlace(this.board.layout, cell)));
  }

  /** @type {(cell: number) => string} */
  #describe(cell) {
    const times = this.#lamps.pressesAt(cell);
    return (
      spokenLamp(this.#lamps.digitAt(cell), undefined, 2) +
      (this.#solutionDots && times > 0 ? courseText.longWay : spokenPresses(times, 2)) +
      (this.#rings.cells.includes(cell) ? gameText.hinted : "")
    );
  }

  /** @param {LightsAction} action */
  #act(action) {
    return this.#ask({ act: { position: this.reply.position, action, elapsed_ms: 0 } });
  }

  /** @type {(request: object) => Promise<Reply>} */
  #ask(request) {
    return withConnectionNotice((warn) => ask({ lights: request }, this.#signal, warn));
  }
}
