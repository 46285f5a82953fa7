/**
 * The Solver's screen for a board from a picture, or for a board of tiles. It shows one mode at a time: waiting for the
 * picture, adjusting its corners, checking the cells, or the answer.
 */
import { Refusal } from "../../engine/requests.js";
import { zoomButtons } from "../../game/header.js";
import { boardKeys, listenForShortcuts } from "../../game/shortcuts.js";
import { html } from "../../shell/dom.js";
import { announce, flashNotice } from "../../shell/notices.js";
import { adjusting } from "../picture/adjusting.js";
import { decode, PictureError } from "../picture/decode.js";
import { straighten } from "../picture/straighten.js";
import { waiting } from "../picture/waiting.js";
import { lampAnswer } from "./answers/lamps.js";
import { TileAnswer } from "./answers/tiles.js";
import { lampChecking } from "./checking/lamps.js";
import { TileChecking } from "./checking/tiles.js";
import { draftOfReading } from "./draft.js";
import { text } from "./text.js";
import { DraftView } from "./view.js";

/** @import { Draft } from "./draft.js" */
/** @import { Hints, DraftState } from "./state.js" */

/**
 * @typedef {object} Mode
 * @property {HTMLElement} [content] shown in place of the board
 * @property {HTMLElement[]} chips the buttons above the board
 * @property {HTMLElement | string} row the controls below the board
 * @property {HTMLElement} card
 * @property {HTMLElement} tools
 * @property {() => void} show is called once the mode is on the screen, and whenever the draft changes
 * @property {(cell: number) => void} [tap]
 * @property {(cell: number) => string} [describe] a cell's label for a screen reader
 */

const UNDO_DEPTH = 500;

/** Fires `change` when the draft, its rules or the bookmark in its answer have changed. */
export class DraftScreen extends EventTarget {
  view = new DraftView({
    tap: (cell) => this.#mode?.tap?.(cell),
    describe: (cell) => this.#mode?.describe?.(cell) ?? "",
  });
  /** @type {Mode | undefined} */
  #mode;
  #modeEnd = new AbortController();
  #chips = html("div", { class: "chips" });
  #workbench = html("div", { class: "workbench" });
  #row = html("div", { class: "modes" });
  #card = html("div");
  #toolbox = html("div", { class: "toolbox" });
  #zoom = zoomButtons(this.view.board);
  #element;

  /**
   * @param {HTMLElement} element has the header already
   * @param {DraftState} draftState
   * @param {import("../screen.js").Engine} engine
   */
  constructor(element, draftState, engine) {
    super();
    this.#element = element;
    this.draftState = draftState;
    this.engine = engine;
    element.classList.add("draft");
    element.querySelector("h1")?.after(this.#zoom);
    element.append(this.#chips, this.#workbench, this.#row, this.#card, this.#toolbox);
    // Arrow keys in these controls must not also move the focus to the board.
    for (const part of [this.#chips, this.#row])
      part.addEventListener("keydown", (event) => event.key.startsWith("Arrow") && event.stopPropagation());
    const onAnyKey = boardKeys(this.view.board);
    listenForShortcuts(element, (key) => this.#mode?.content || onAnyKey(key), engine.signal);
    engine.signal.addEventListener("abort", () => this.#modeEnd.abort());
  }

  get draft() {
    return /** @type {Draft} */ (this.draftState.drafts.at(-1));
  }

  get canUndo() {
    return this.draftState.drafts.length > 1;
  }

  begin() {
    const { drafts, bookmark, hints } = this.draftState;
    if (bookmark) this.answer();
    else if (drafts.length > 0) this.check();
    else this.read(hints);
  }

  /** Shows the board for the player to check and correct. */
  check() {
    const isLamps = this.draft.game === "lights";
    this.#enter((signal) => (isLamps ? lampChecking(this) : new TileChecking(this, signal)));
  }

  answer() {
    const isLamps = this.draft.game === "lights";
    this.#enter((signal) => (isLamps ? lampAnswer(this, signal) : new TileAnswer(this, signal)));
  }

  /** @param {import("../../types/PictureFault").PictureFault} [fault] */
  adjust(fault) {
    this.#enter((signal) => adjusting(this, signal, fault));
  }

  /**
   * Reads the board from the picture, as a change that can be undone.
   * @type {(hints: Hints) => Promise<void>}
   */
  async read(hints) {
    const { draftState, engine } = this;
    const signal = this.#enter(() => waiting(this));
    draftState.hints = hints;
    draftState.limits = engine.catalogue.picture;
    try {
      draftState.picture ??= await decode(/** @type {File} */ (draftState.file), draftState.limits);
      signal.throwIfAborted();
      this.#mode?.show();
      const { canvas, pixels } = draftState.picture;
      const header = { width: canvas.width, height: canvas.height, ...hints };
      const reading = await engine.jobs.readPicture(header, pixels, signal);
      if (reading.type === "unreadable") {
        const found = draftState.drafts.at(-1);
        if (hints.corners || !hints.game || !found?.scan) return this.adjust(reading.code);
        // The board was found before, so only the chosen game does not fit. Warn, and read it as that game anyway.
        flashNotice("warning", text.notThisGame(text.games[hints.game]), 6);
        return this.read({ ...hints, corners: found.scan.corners, size: [found.width, found.height] });
      }
      const image = await straighten(canvas, reading);
      draftState.imageUrls.push(image.url);
      draftState.drafts.push(draftOfReading(reading, image));
      signal.throwIfAborted();
      this.check();
    } catch (error) {
      if (signal.aborted) return;
      this.#enter(() => waiting(this, /** @type {Error} */ (error)));
      if (!(error instanceof PictureError || error instanceof Refusal)) throw error;
    }
  }

  /**
   * @param {Draft} draft
   * @param {Draft} [before] the draft that undo brings back, if not the present one
   */
  edit(draft, before = this.draft) {
    const { drafts } = this.draftState;
    this.#take([...drafts.slice(0, drafts.lastIndexOf(before) + 1).slice(-UNDO_DEPTH), draft]);
  }

  undo() {
    if (this.canUndo) this.#take(this.draftState.drafts.slice(0, -1));
  }

  /** @param {import("./state.js").PairsRules} rules */
  setPairsRules(rules) {
    this.draftState.pairsRules = rules;
    this.dispatchEvent(new Event("change"));
  }

  /** @param {import("./state.js").Bookmark | undefined} bookmark */
  setBookmark(bookmark) {
    this.draftState.bookmark = bookmark;
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Draft[]} drafts */
  #take(drafts) {
    const before = this.draft;
    this.draftState.drafts = drafts;
    this.dispatchEvent(new Event("change"));
    if (this.draft.scan === before.scan) this.#show();
    else this.check();
  }

  /**
   * Switches to a new mode, and returns the signal that is aborted when that mode is left.
   * @param {(signal: AbortSignal) => Mode} makeMode
   */
  #enter(makeMode) {
    this.#modeEnd.abort();
    this.#modeEnd = new AbortController();
    const { signal } = this.#modeEnd;
    const hadFocus = this.#element.contains(document.activeElement);
    const mode = makeMode(signal);
    this.#mode = mode;
    this.#zoom.hidden = Boolean(mode.content);
    this.#chips.replaceChildren(...mode.chips);
    const content = mode.content ?? this.view.board.room;
    if (!content.isConnected) this.#workbench.replaceChildren(content);
    this.#row.replaceChildren(mode.row);
    this.#card.replaceWith(mode.card);
    this.#card = /** @type {HTMLDivElement} */ (mode.card);
    this.#toolbox.replaceChildren(mode.tools);
    this.view.draw(() => []);
    this.#show();
    // A screen reader does not read a live region that has just been added, so announce its text.
    announce(Array.from(mode.card.querySelectorAll("h2, p"), (part) => part.textContent).join(" "));
    if (hadFocus && !this.#element.contains(document.activeElement))
      /** @type {HTMLElement} */ (mode.tools.lastElementChild).focus();
    return signal;
  }

  #show() {
    if (!this.#mode?.content) this.view.arrange(this.draft);
    this.#mode?.show();
  }
}
