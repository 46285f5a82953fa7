/** The Solver's dialog for pasting a puzzle as text. It asks about anything that the text leaves ambiguous. */

import { Refusal } from "../../engine/requests.js";
import { button, choices } from "../../shell/controls.js";
import { counter } from "../../shell/counter.js";
import { html } from "../../shell/dom.js";
import { flashNotice } from "../../shell/notices.js";
import { isSheetOpen, openSheet } from "../../shell/sheet.js";
import { goalCells, withLights } from "../sketch.js";
import { reasonInWords, text } from "./paste-text.js";

/** @import { Note } from "../../types/Note" */
/** @import { Origin } from "../../types/Origin" */
/** @import { PastedText } from "../../types/PastedText" */
/** @import { Reading } from "../../types/Reading" */
/** @import { Sketch } from "../sketch.js" */
/** @import { Child } from "../../shell/dom.js" */
/** @typedef {Partial<Pick<PastedText, "colours" | "lit" | "first_state">>} Answers */

const EXAMPLE = "01010\n11011\n00100";

/** A notice names this many notes, and counts the rest. */
const MAX_NOTES = 3;

/** The dialog keeps its text and its list of puzzles while it is closed, so that the player can pick the next one. */
export class PasteSheet {
  #field = textField(EXAMPLE);
  #forms;
  #feedback = html("div", { class: "paste-news", "aria-live": "polite" });
  #submit = button(text.solve, () => this.#read(), { primary: true });
  #job = new AbortController();
  /** @type {PastedText["form"]} */
  #form;
  /** The answers given so far about this text. Nothing of the puzzle before it is assumed. @type {Answers} */
  #answers = {};
  /** @type {HTMLDialogElement | undefined} */
  #sheet;
  #jobs;
  #current;
  #load;
  #otherGames;

  /**
   * @param {import("../../engine/jobs.js").Jobs} jobs
   * @param {() => Sketch} current the puzzle on the page
   * @param {(sketch: Sketch) => unknown} load
   * @param {(pasted: string) => HTMLElement[]} otherGames buttons that read the text as a board of tiles, offered if it
   *   is not a board of lights
   */
  constructor(jobs, current, load, otherGames) {
    this.#jobs = jobs;
    this.#current = current;
    this.#load = load;
    this.#otherGames = otherGames;
    /** @type {[PastedText["form"], string][]} */
    const forms = [
      [undefined, text.asBoard],
      ["graph", text.asGraph],
      ["matrix", text.asMatrix],
    ];
    this.#forms = choices(text.readAs, forms, undefined, (form) => {
      this.#form = form;
      this.#startOver();
    });
    this.#field.addEventListener("input", () => this.#startOver());
    this.#startOver();
  }

  /**
   * Opens the dialog. If text is given, it is read at once.
   * @param {string} [pasted]
   */
  open(pasted) {
    this.#sheet = openSheet(text.title, this.#field, this.#forms, this.#feedback, this.#submit);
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
    if (this.#form === "matrix_by_columns") this.#form = "matrix";
    const advice = html("p", { class: "aside" }, text.forms[this.#form === undefined ? "board" : this.#form]);
    const byColumns = () => {
      this.#form = "matrix_by_columns";
      this.#read();
    };
    this.#showFeedback(advice, this.#form === "matrix" ? button(text.byColumns, byColumns) : "");
  }

  /** @param {Answers} answer */
  async #read(answer = {}) {
    this.#job.abort();
    this.#job = new AbortController();
    const { signal } = this.#job;
    const request = { text: this.#field.value, colours: 2, lit: null, form: this.#form };
    Object.assign(request, Object.assign(this.#answers, answer));
    /** @type {(shape?: string) => Promise<Reading>} */
    const read = (shape) => this.#jobs.run({ read: { ...request, shape } }, signal);
    try {
      // If the lights fit the shape on the page, they are its starting state. Anything else is a new puzzle.
      const { shape } = this.#current();
      const inShape = shape && !this.#form ? await read(shape) : undefined;
      const fits = inShape && !(inShape.type === "unreadable" && inShape.reason.type === "wrong_size");
      this.#show(fits ? inShape : await read(), fits ? shape : undefined);
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Refusal)) throw error;
      if (error.code === "too_large") this.#showError(text.tooLarge, text.tooLong);
      else this.#showError(text.refused);
    }
  }

  /** @type {(reading: Reading, shape?: string) => void} */
  #show(reading, shape) {
    switch (reading.type) {
      case "puzzles":
        return this.#offer(reading, shape);
      case "unreadable":
        this.#explain(reading);
        return this.#offerOtherGames();
      case "too_many":
        return this.#showError(text.tooLarge, text.tooMany(reading.most));
      case "too_wide":
        return this.#showError(text.tooLarge, text.tooWide(reading));
      case "too_large":
        return this.#showError(text.tooLarge, text.tooManyCells(reading));
    }
  }

  #offerOtherGames() {
    const { value } = this.#field;
    const buttons = this.#form || !value.trim() || value.includes("(") ? [] : this.#otherGames(value);
    if (buttons.length > 0)
      this.#feedback.append(html("p", {}, text.orTiles), html("div", { class: "actions" }, ...buttons));
  }

  /** @param {Extract<Reading, { type: "unreadable" }>} reading */
  #explain({ line, column, reason, cause }) {
    const place = text.place(line, column);
    if (reason.type === "which_is_lit") {
      const answers = reason.symbols.map((lit) => button(text.isLit(lit), () => this.#read({ lit })));
      return this.#ask(text.whichIsLit, ...answers);
    }
    if (reason.type === "needs_colours") {
      const colours = reason.needed;
      // The dials of a button list may well have states that its pattern does not show.
      if (this.#field.value.includes("(")) return void this.#askStates(colours);
      const fromOne = button(text.useStates(colours - 1), () =>
        this.#read({ colours: colours - 1, first_state: 1 }),
      );
      const more = button(text.useColours(colours), () => this.#read({ colours }), { primary: true });
      return this.#ask(
        place + text.needsColours(colours),
        ...(this.#field.value.includes("0") ? [] : [fromOne]),
        more,
      );
    }
    selectCharacter(this.#field, line, column);
    this.#showError(place, reasonInWords(reason, cause));
  }

  /** @type {(reading: Extract<Reading, { type: "puzzles" }>, shape?: string) => void} */
  #offer({ sketches, origins, notes }, shape) {
    if (this.#answers.colours === undefined && notes.some(({ kind }) => kind === "steps_in_two_states"))
      return void this.#askStates(3);
    /** @param {number} index */
    const take = (index) => {
      const isBoard = origins[index].type === "board";
      const has = (/** @type {Note["kind"]} */ wanted) => notes.some(({ kind }) => kind === wanted);
      const isFromZero = (has("bracket_is_goal") || has("no_pattern")) && !has("counted_from_one");
      const sketch = {
        ...sketches[index],
        firstState: this.#answers.first_state,
        firstLight: isFromZero ? 0 : 1,
      };
      this.#askRemainingQuestions(isBoard && shape ? { ...sketch, shape } : sketch, origins[index], notes);
    };
    if (sketches.length === 1) return take(0);
    const items = sketches.map((sketch, index) =>
      html(
        "li",
        {},
        button(text.entry(index + 1, sketch), () => take(index)),
      ),
    );
    this.#showFeedback(html("p", {}, text.whichPuzzle(sketches.length)), html("ol", {}, ...items));
    this.#submit.hidden = true;
    this.#feedback.querySelector("button")?.focus();
  }

  /**
   * Asks how many states a light has, and suggests `least`.
   * @param {number} least
   */
  async #askStates(least) {
    const catalogue = await this.#jobs.run({ catalogue: {} }, this.#job.signal).catch(() => undefined);
    if (!catalogue) return;
    const [min, max] = catalogue.colours;
    let colours = least;
    const states = counter(text.states, { min, max }, colours, (count) => {
      colours = count;
    });
    this.#ask(
      text.howManyStates,
      button(text.solve, () => this.#read({ colours }), { primary: true }),
    );
    this.#feedback.lastElementChild?.before(states.element);
  }

  /**
   * Asks about anything that is still ambiguous, and then loads the puzzle.
   * @type {(sketch: Sketch, origin: Origin, notes: Note[]) => void}
   */
  #askRemainingQuestions(sketch, origin, notes) {
    const list = this.#feedback.querySelector("ol") ? [...this.#feedback.children] : undefined;
    /** @param {Sketch} settled */
    const take = (settled) => {
      this.#sheet?.close();
      if (list) this.#feedback.replaceChildren(...list);
      else this.#startOver();
      this.#load(origin.type === "board" ? withLights(this.#current(), settled) : settled);
      reportNotes(notes);
    };
    /** @type {(label: string, settled: Sketch) => HTMLElement} */
    const answer = (label, settled) => button(label, () => take(settled));
    const side = Math.sqrt(sketch.width);
    if (origin.type === "graph") take({ ...sketch, names: origin.labels });
    else if (
      origin.type === "board" &&
      !sketch.shape &&
      sketch.height === 1 &&
      side > 2 &&
      Number.isInteger(side)
    ) {
      const square = { ...sketch, width: side, height: side };
      this.#ask(
        text.rowOrSquare(sketch.width),
        answer(text.oneRow, sketch),
        answer(`${side} × ${side}`, square),
      );
    } else if (
      sketch.buttons &&
      /^0+$/.test(sketch.start) &&
      notes.some(({ kind }) => kind === "bracket_is_goal")
    ) {
      const started = { ...sketch, start: goalCells(sketch), goal: /** @type {const} */ ("off") };
      this.#ask(text.goalOrStart, answer(text.isStart, started), answer(text.isGoal, sketch));
    } else take(sketch);
  }

  /** @type {(heading: string, ...cause: Child[]) => void} */
  #showError(heading, ...cause) {
    this.#showFeedback(html("p", { class: "fault" }, html("b", {}, heading), ...cause));
  }

  /** @type {(question: string, ...answers: HTMLElement[]) => void} */
  #ask(question, ...answers) {
    this.#showFeedback(html("p", {}, question), html("div", { class: "actions" }, ...answers));
    this.#submit.hidden = true;
    answers[0].focus();
  }

  /** @param {Child[]} feedback */
  #showFeedback(...feedback) {
    this.#feedback.replaceChildren(...feedback);
    this.#submit.hidden = false;
  }
}

/**
 * Shows the notes on how a text was read, except those that the page has asked about.
 * @param {Note[]} notes
 */
export function reportNotes(notes) {
  const lines = notes.flatMap((note) => text.notes[note.kind]?.(note) ?? []);
  const rest = lines.length > MAX_NOTES ? [text.moreNotes(lines.length - MAX_NOTES)] : [];
  if (lines.length > 0) flashNotice("paste", [...lines.slice(0, MAX_NOTES), ...rest].join(" "), 8);
}

/** @param {string} placeholder */
export const textField = (placeholder) =>
  html("textarea", {
    class: "long-text",
    "aria-label": text.field,
    placeholder,
    autofocus: true,
    autocapitalize: "off",
    spellcheck: "false",
    wrap: "off",
  });

/**
 * Selects the character at a line and a column, which both count from 1.
 * @type {(field: HTMLTextAreaElement, line: number, column: number) => void}
 */
export function selectCharacter(field, line, column) {
  const lines = field.value.split("\n");
  const characters = [...(lines[line - 1] ?? "")];
  const start = [...lines.slice(0, line - 1), characters.slice(0, column - 1).join("")].join("\n").length;
  field.setSelectionRange(start, start + (characters[column - 1]?.length ?? 0));
  field.focus();
}

/**
 * Calls `use` with text that is pasted anywhere on the page.
 * @type {(use: (pasted: string) => void, signal: AbortSignal) => void}
 */
export function listenForText(use, signal) {
  /** @param {ClipboardEvent} event */
  const onPaste = (event) => {
    const pasted = event.clipboardData?.getData("text");
    if (!pasted || isSheetOpen()) return;
    event.preventDefault();
    use(pasted);
  };
  document.addEventListener("paste", onPaste, { signal });
}
