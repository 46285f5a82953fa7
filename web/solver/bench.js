/** The Solver's screen: a sketch being edited, its answer, and the walk through that answer. */
import { playEffect } from "../audio/effects.js";
import { choices } from "../shell/controls.js";
import { html, icon } from "../shell/dom.js";
import { announce } from "../shell/notices.js";
import { chooseRules, rulesSummary } from "./rules-sheet.js";
import { chooseSize } from "./size-sheet.js";
import { cleared, goalCells, goalKind, hasButtonList, tapped } from "./sketch.js";
import { Solving } from "./solving.js";
import { positiveDigits, Stage } from "./stage.js";
import { Stepping } from "./stepping.js";
import { text } from "./text.js";
import { Verdict } from "./verdict.js";

/** @import { Sketch } from "../types/Sketch" */
/** @import { Brush } from "./sketch.js" */

const UNDO_DEPTH = 500;
/** A summary of the rules with more characters than this may need two lines. */
const LONG_SUMMARY = 22;

/** Fires `change` whenever the sketch, its answer or the stepping has changed. */
export class Bench extends EventTarget {
  stage = new Stage((cell) => this.#tap(cell));
  brushes = html("div", { class: "brushes" });
  /** @type {Stepping | undefined} */
  stepping;
  /** @type {Brush} */
  #brush = "lights";
  /** @type {Sketch[]} */
  #earlier = [];
  #size = html("span");
  #rules = html("span");

  /**
   * @param {Sketch} sketch
   * @param {import("../engine/jobs.js").Jobs} jobs
   * @param {AbortSignal} left
   */
  constructor(sketch, jobs, left) {
    super();
    this.sketch = sketch;
    this.solving = new Solving(jobs, () => this.#show(), left);
    this.verdict = new Verdict(this.solving);
    /** @type {(label: string, value: HTMLElement, choose: typeof chooseSize) => HTMLElement} */
    const chip = (label, value, choose) => {
      const onclick = () => choose(this.sketch, this.#editor());
      const attributes = { type: "button", class: "chip", "aria-haspopup": "dialog", onclick };
      return html("button", attributes, html("small", {}, label), " ", value, icon("chevron-right"));
    };
    const chips = [chip(text.size, this.#size, chooseSize), chip(text.rules, this.#rules, chooseRules)];
    this.chips = html("div", { class: "chips" }, ...chips);
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  /** Draws and solves the first sketch, once the screen is in the document. */
  begin() {
    this.#pickBrush(hasButtonList(this.sketch) ? "goal" : "lights");
    this.#take(this.sketch);
  }

  /** @param {Sketch} sketch another puzzle altogether; a list of buttons comes with a goal to show */
  load(sketch) {
    this.#editor()(sketch);
    this.#pickBrush(hasButtonList(sketch) ? "goal" : "lights");
    this.#show();
  }

  clear() {
    this.#editor()(cleared(this.sketch, this.#brush));
  }

  undo() {
    this.#take(this.#earlier.pop() ?? this.sketch);
  }

  async beginStepping() {
    const outcome = (await this.solving.current())?.outcome;
    if (outcome?.type !== "solved" || outcome.count === 0) return;
    this.solving.stopSearch();
    this.stepping = new Stepping(this.sketch, outcome.steps, this, () => {
      this.stepping = undefined;
      this.#show();
    });
    this.#show();
    this.stepping.begin();
  }

  /** Takes any number of changes, which one undo takes back. */
  #editor() {
    const before = this.sketch;
    return (/** @type {Sketch} */ sketch) => {
      if (this.#earlier.at(-1) !== before) this.#earlier = [...this.#earlier.slice(-UNDO_DEPTH), before];
      if (goalKind(sketch) !== goalKind(this.sketch))
        this.#pickBrush(goalKind(sketch) === "drawn" ? "goal" : "lights");
      this.#take(sketch);
    };
  }

  /** @param {Sketch} sketch */
  #take(sketch) {
    const isRewired = sketch.buttons !== this.sketch.buttons;
    this.sketch = sketch;
    this.stepping = undefined;
    if (isRewired) this.#pickBrush("lights");
    this.solving.solve(sketch);
    this.#show();
  }

  /** @param {number} cell */
  #tap(cell) {
    if (this.stepping) return this.stepping.tap(cell);
    const sketch = tapped(this.sketch, this.#brush, cell);
    if (sketch === this.sketch) return;
    this.#editor()(sketch);
    this.stage.board.ripple(cell);
    playEffect(Number(this.#cells[cell]) > 0 ? "lampOn" : "lampOff");
    announce(this.stage.nameOf(cell));
  }

  /** @param {Brush} brush a puzzle with its own buttons has no room for holes */
  #pickBrush(brush) {
    /** @type {Brush[]} */
    const kinds = this.sketch.buttons ? ["lights", "goal"] : ["lights", "holes", "goal"];
    const options = kinds.map((kind) => /** @type {[Brush, string]} */ ([kind, text.brushes[kind]]));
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
    // Presses drawn on the goal would pass for presses to make from there.
    const showsPresses = outcome?.type === "solved" && (this.#brush !== "goal" || hasButtonList(sketch));
    this.#size.textContent = `${sketch.width} × ${sketch.height}`;
    this.#rules.textContent = rulesSummary(sketch);
    this.#rules.classList.toggle("long", this.#rules.textContent.length > LONG_SUMMARY);
    this.verdict.showAnswer(sketch);
    this.stage.show(sketch, {
      cells: this.#cells,
      presses: showsPresses ? positiveDigits(outcome.presses) : undefined,
      weights: outcome?.type === "unsolvable" ? positiveDigits(outcome.certificate) : undefined,
    });
  }
}
