/**
 * The Solver's screen for a puzzle of lights: the player edits it (as a "sketch"), sees its answer, and can step
 * through that.
 */
import { playEffect } from "../audio/effects.js";
import { choices } from "../shell/controls.js";
import { html, icon } from "../shell/dom.js";
import { announce } from "../shell/notices.js";
import { GALLERY_ADDRESS } from "./address.js";
import { sheetChip } from "./card.js";
import { PuzzleView, positiveDigits } from "./puzzle-view.js";
import { chooseNames } from "./sheets/names.js";
import { chooseRules, rulesSummary } from "./sheets/rules.js";
import { chooseSize, sizeSummary } from "./sheets/size.js";
import { teach } from "./sheets/teach.js";
import { cleared, goalCells, goalKind, hasButtonList, hasDials, tapped } from "./sketch.js";
import { Solving } from "./solving.js";
import { Stepping } from "./stepping.js";
import { text } from "./text.js";
import { Verdict } from "./verdict.js";

/** @import { Brush, Sketch } from "./sketch.js" */

/**
 * @typedef {object} Engine
 * @property {import("../engine/jobs.js").Jobs} jobs
 * @property {import("../types/Catalogue").Catalogue} catalogue the engine's choices and limits
 * @property {AbortSignal} signal is aborted when the page is left
 */

const UNDO_DEPTH = 500;
/** A summary of the rules with more characters than this may need two lines. */
const LONG_SUMMARY = 14;

/**
 * The brush to start with. A button list that starts all off has a goal worth showing, so it starts on the goal.
 * @type {(sketch: Sketch) => Brush}
 */
const firstBrush = (sketch) =>
  hasButtonList(sketch) && goalKind(sketch) === "drawn" && !/[1-9]/.test(sketch.start) ? "goal" : "lights";

/** Fires `change` whenever the sketch, its answer or the stepping has changed. */
export class PuzzleScreen extends EventTarget {
  view = new PuzzleView({
    tapLight: (cell) => this.#tap(cell),
    tapButton: (button) => (this.stepping ? this.stepping.tap(button) : this.teach(button)),
    rename: () => chooseNames(this.sketch, this.#editor()),
  });
  brushes = html("div", { class: "brushes" });
  /** @type {Stepping | undefined} */
  stepping;
  /** @type {Brush} */
  #brush = "lights";
  /** @type {Sketch[]} */
  #earlier = [];
  #size = html("span");
  #rules = html("span");
  #engine;

  /**
   * @param {Sketch} sketch
   * @param {Engine} engine
   */
  constructor(sketch, engine) {
    super();
    this.sketch = sketch;
    this.#engine = engine;
    this.solving = new Solving(engine.jobs, () => this.#show(), engine.signal);
    this.verdict = new Verdict(this.solving);
    /** @type {(label: string, value: HTMLElement, choose: typeof chooseSize) => HTMLElement} */
    const chip = (label, value, choose) =>
      sheetChip(label, value, () => choose(this.sketch, this.#editor(), engine));
    this.chips = html(
      "div",
      { class: "chips" },
      html(
        "a",
        { class: "chip plain", href: GALLERY_ADDRESS, title: text.anotherKind },
        icon("plus"),
        html("small", {}, text.newPuzzle),
      ),
      chip(text.size, this.#size, (...given) => (hasButtonList(this.sketch) ? teach : chooseSize)(...given)),
      chip(text.rules, this.#rules, chooseRules),
    );
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  /**
   * Draws and solves the first sketch, once the screen is in the document.
   * @param {{ step?: number, presses?: string }} place the solution and the step to resume at
   */
  begin({ step, presses } = {}) {
    this.#pickBrush(firstBrush(this.sketch));
    this.#take(this.sketch, presses);
    if (step !== undefined) this.beginStepping(step);
  }

  /**
   * Replaces the puzzle with a different one.
   * @param {Sketch} sketch
   */
  load(sketch) {
    this.#editor()(sketch);
    this.#pickBrush(firstBrush(sketch));
    this.#show();
  }

  /**
   * Opens the dialog that asks what the buttons do, or what one `button` does.
   * @param {number} [button]
   */
  teach(button) {
    teach(this.sketch, this.#editor(), this.#engine, button);
  }

  clear() {
    this.#editor()(cleared(this.sketch, this.#brush));
  }

  undo() {
    this.#take(this.#earlier.pop() ?? this.sketch);
  }

  /** @param {number} taken the presses that have been made already */
  async beginStepping(taken = 0) {
    const outcome = (await this.solving.current())?.outcome;
    if (outcome?.type !== "solved" || outcome.count === 0) return;
    this.solving.stopSearch();
    this.stepping = new Stepping(this.sketch, outcome.steps, this, () => {
      this.stepping = undefined;
      this.#show();
    });
    this.#show();
    this.stepping.begin(taken);
  }

  /** Returns a function that applies changes. One undo takes back all the changes made through it. */
  #editor() {
    const before = this.sketch;
    return (/** @type {Sketch} */ sketch) => {
      if (this.#earlier.at(-1) !== before) this.#earlier = [...this.#earlier.slice(-UNDO_DEPTH), before];
      if (goalKind(sketch) !== goalKind(this.sketch))
        this.#pickBrush(goalKind(sketch) === "drawn" ? "goal" : "lights");
      this.#take(sketch);
    };
  }

  /** @type {(sketch: Sketch, presses?: string) => void} */
  #take(sketch, presses) {
    const hasNewButtons =
      Boolean(sketch.buttons) !== Boolean(this.sketch.buttons) || sketch.shape !== this.sketch.shape;
    this.sketch = sketch;
    this.stepping = undefined;
    if (hasNewButtons) this.#pickBrush("lights");
    this.solving.solve(sketch, presses);
    this.#show();
  }

  /** @param {number} cell */
  #tap(cell) {
    if (this.stepping) return hasButtonList(this.sketch) || this.stepping.tap(cell);
    const sketch = tapped(this.sketch, this.#brush, cell);
    if (sketch === this.sketch) return;
    this.#editor()(sketch);
    this.view.ripple(cell);
    playEffect(Number(this.#cells[cell]) > 0 ? "lampOn" : "lampOff");
    announce(this.view.nameOf(cell));
  }

  /**
   * Chooses a brush, and redraws the row of brushes. A shape, or a puzzle with its own buttons, cannot have holes.
   * @param {Brush} brush
   */
  #pickBrush(brush) {
    /** @type {Brush[]} */
    const kinds = this.sketch.buttons || this.sketch.shape ? ["lights", "goal"] : ["lights", "holes", "goal"];
    const options = kinds.map(
      (kind) =>
        /** @type {[Brush, string]} */ ([
          kind,
          kind === "lights" && hasDials(this.sketch) ? text.now : text.brushes[kind],
        ]),
    );
    this.#brush = brush;
    const row = choices(text.brush, options, brush, (chosen) => {
      this.#brush = chosen;
      this.#show();
    });
    this.brushes.replaceChildren(row);
  }

  get #cells() {
    return this.#brush === "goal" ? goalCells(this.sketch) : this.sketch.start;
  }

  #show() {
    const { sketch } = this;
    this.dispatchEvent(new Event("change"));
    if (this.stepping) return;
    const outcome = this.solving.shown?.outcome;
    // Do not draw presses on the goal, where they would look like presses to make from the goal.
    const showsPresses = outcome?.type === "solved" && (this.#brush !== "goal" || hasButtonList(sketch));
    this.#size.textContent = sizeSummary(sketch);
    this.#rules.textContent = rulesSummary(sketch);
    this.#rules.classList.toggle("long", this.#rules.textContent.length > LONG_SUMMARY);
    this.verdict.showAnswer(sketch);
    this.view.show(sketch, {
      cells: this.#cells,
      presses: showsPresses ? positiveDigits(outcome.presses) : undefined,
      weights: outcome?.type === "unsolvable" ? positiveDigits(outcome.certificate) : undefined,
    });
  }
}
