/** The sheet that takes a puzzle as text, and asks about whatever the text leaves open. */

import { Refusal } from "../engine/transport.js";
import { button } from "../shell/controls.js";
import { html } from "../shell/dom.js";
import { language } from "../shell/language.js";
import { openSheet } from "../shell/sheet.js";
import { text } from "./paste-text.js";
import { withLights } from "./sketch.js";

/** @import { Reading } from "../types/Reading" */
/** @import { Sketch } from "../types/Sketch" */
/** @import { Child } from "../shell/dom.js" */

const EXAMPLE = "01010\n11011\n00100";

/** Keeps its text and its list of puzzles while it is closed, so that the next one can be picked. */
export class PasteSheet {
  #field = html("textarea", {
    class: "long-text",
    "aria-label": text.field,
    placeholder: EXAMPLE,
    autofocus: true,
    autocapitalize: "off",
    spellcheck: "false",
    wrap: "off",
  });
  #news = html("div", { class: "paste-news", "aria-live": "polite" });
  #submit = button(text.solve, () => this.#read(), { primary: true });
  #job = new AbortController();
  /** The answers given so far about this text. @type {{ colours?: number, lit?: string }} */
  #answers = {};
  /** @type {HTMLDialogElement | undefined} */
  #sheet;
  #bench;
  #jobs;

  /**
   * @param {import("./bench.js").Bench} bench
   * @param {import("../engine/jobs.js").Jobs} jobs
   */
  constructor(bench, jobs) {
    this.#bench = bench;
    this.#jobs = jobs;
    this.#field.addEventListener("input", () => this.#startOver());
    this.#startOver();
  }

  /** @param {string} [pasted] is read at once */
  open(pasted) {
    this.#sheet = openSheet(text.title, this.#field, this.#news, this.#submit);
    this.#sheet.addEventListener("close", () => this.#job.abort());
    this.#field.select();
    if (pasted === undefined) return;
    this.#field.value = pasted;
    this.#startOver();
    this.#read();
  }

  #startOver() {
    this.#job.abort();
    this.#answers = {};
    this.#tell(html("p", { class: "aside" }, text.forms));
  }

  /** @param {{ colours?: number, lit?: string }} answer */
  async #read(answer = {}) {
    this.#job.abort();
    this.#job = new AbortController();
    const { signal } = this.#job;
    const { colours = this.#bench.sketch.colours, lit = null } = Object.assign(this.#answers, answer);
    try {
      this.#show(await this.#jobs.run({ read: { text: this.#field.value, colours, lit } }, signal));
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Refusal)) throw error;
      if (error.code === "too_large") this.#complain(text.tooLarge, text.tooLong);
      else this.#complain(text.refused);
    }
  }

  /** @param {Reading} reading */
  #show(reading) {
    switch (reading.type) {
      case "puzzles":
        return reading.sketches.length === 1
          ? this.#take(reading.sketches[0])
          : this.#offer(reading.sketches);
      case "unreadable":
        return this.#explain(reading);
      case "too_many":
        return this.#complain(text.tooLarge, text.tooMany(reading.most));
      case "too_wide":
        return this.#complain(text.tooLarge, text.tooWide(reading));
      case "too_large":
        return this.#complain(text.tooLarge, text.tooManyCells(reading));
    }
  }

  /** @param {Extract<Reading, { type: "unreadable" }>} reading */
  #explain({ line, column, fault, cause }) {
    const place = text.place(line, column);
    if (fault.type === "which_is_lit") {
      const answers = fault.symbols.map((lit) => button(text.isLit(lit), () => this.#read({ lit })));
      return this.#ask(text.whichIsLit, html("div", { class: "actions" }, ...answers));
    }
    if (fault.type === "needs_colours") {
      const { colours } = fault;
      const more = button(text.useColours(colours), () => this.#read({ colours }), { primary: true });
      return this.#ask(`${place}${text.needsColours(colours)}`, more);
    }
    this.#pointAt(line, column);
    if (fault.type === "unknown_symbol") return this.#complain(place, text.unknownSymbol(fault.symbol));
    // The engine's own words say a little more, but only in English.
    const hasDetail = ["malformed", "too_large"].includes(fault.type) && language() === "en";
    this.#complain(place, text.faults[fault.type], hasDetail ? ` (${cause})` : "");
  }

  /** @param {Sketch[]} sketches */
  #offer(sketches) {
    const items = sketches.map((sketch, index) => {
      const label = text.entry(index + 1, sketch);
      return html(
        "li",
        {},
        button(label, () => this.#take(sketch)),
      );
    });
    this.#ask(text.whichPuzzle(sketches.length), html("ol", {}, ...items));
  }

  /** @param {Sketch} sketch */
  #take(sketch) {
    this.#sheet?.close();
    if (!this.#news.querySelector("ol")) this.#startOver();
    this.#bench.load(sketch.buttons ? sketch : withLights(this.#bench.sketch, sketch));
  }

  /** @type {(line: number, column: number) => void} selects that character, counted from 1 */
  #pointAt(line, column) {
    const lines = this.#field.value.split("\n");
    const characters = [...(lines[line - 1] ?? "")];
    const start = [...lines.slice(0, line - 1), characters.slice(0, column - 1).join("")].join("\n").length;
    this.#field.setSelectionRange(start, start + (characters[column - 1]?.length ?? 0));
    this.#field.focus();
  }

  /** @type {(heading: string, ...cause: Child[]) => void} */
  #complain(heading, ...cause) {
    this.#tell(html("p", { class: "fault" }, html("b", {}, heading), ...cause));
  }

  /** @type {(question: string, answers: HTMLElement) => void} */
  #ask(question, answers) {
    this.#tell(html("p", {}, question), answers);
    this.#submit.hidden = true;
    this.#news.querySelector("button")?.focus();
  }

  /** @param {Child[]} news */
  #tell(...news) {
    this.#news.replaceChildren(...news);
    this.#submit.hidden = false;
  }
}
