/** The Solver's mode in which the player checks a board of tiles against its picture, or taps one in. */
import { spokenPlace } from "../../../game/figures.js";
import { announce } from "../../../shell/notices.js";
import { Card } from "../../card.js";
import { kindCounts, merged, withCell } from "../draft.js";
import { facesOf, labelOf, nameOf } from "../faces.js";
import { text } from "../text.js";
import { checkingControls } from "./controls.js";
import { Palette } from "./palette.js";

/** @import { Content, Draft } from "../draft.js" */
/** @import { DraftScreen } from "../screen.js" */

/** The step in hue between kinds, which keeps consecutive kinds far apart. */
const GOLDEN_ANGLE = 137.5;

export class TileChecking {
  /** The cell that the palette sets. @type {number | undefined} */
  #cell;
  /**
   * The kind that is highlighted.
   * @type {number | undefined}
   */
  #kind;
  #isMerging = false;
  /** @type {number[]} */
  #oddKinds = [];
  /** The draft that was last shown. @type {Draft | undefined} */
  #shown;
  #counting = new AbortController();
  #card = new Card();
  #palette = new Palette((content, byKeys) => this.#choose(content, byKeys));
  #controls;
  #screen;

  /**
   * @param {DraftScreen} screen
   * @param {AbortSignal} signal
   */
  constructor(screen, signal) {
    this.#screen = screen;
    this.#controls = checkingControls(screen);
    this.chips = this.#controls.chips;
    this.row = this.#palette.element;
    this.card = this.#card.element;
    this.tools = this.#controls.tools;
    if (!screen.draft.scan && !screen.draft.cells.some(Boolean)) this.#cell = 0;
    signal.addEventListener("abort", () => this.#counting.abort());
  }

  show() {
    const { draft, view } = this.#screen;
    if (draft !== this.#shown) this.#takeDraft(draft);
    const [selected, litKind, oddKinds] = [this.#cell, this.#kind, this.#oddKinds];
    view.showFaces(draft.scan ? undefined : facesOf(draft));
    view.annotate((cell) => {
      const content = draft.cells[cell];
      const isLit = content === litKind || cell === selected;
      const isOdd = oddKinds.includes(Number(content));
      return {
        classes: [
          content === null ? "wall" : content === 0 && "empty",
          draft.doubtful.includes(cell) && "doubtful",
          isOdd && "odd",
          litKind !== undefined && (isLit ? "lit-up" : "dimmed"),
          cell === selected && "selected",
        ],
        label: content && (draft.scan || isOdd) ? labelOf(draft, content) : "",
        hue: Number(content) * GOLDEN_ANGLE,
      };
    });
    this.#palette.show(draft, { cell: this.#isMerging ? undefined : selected, kind: litKind, oddKinds });
    this.#controls.show();
    this.#showCard(draft);
  }

  /** @param {number} cell */
  describe(cell) {
    const { draft } = this.#screen;
    return [
      nameOf(draft, draft.cells[cell]),
      draft.doubtful.includes(cell) ? text.doubtMark : "",
      this.#oddKinds.includes(Number(draft.cells[cell])) ? text.oddMark : "",
      cell === this.#cell ? text.selectedMark : "",
    ].join("");
  }

  /** @param {number} cell */
  tap(cell) {
    if (this.#isMerging) this.#merge(this.#screen.draft.cells[cell]);
    else this.#select(cell === this.#cell ? undefined : cell);
  }

  /** @param {number | undefined} cell */
  #select(cell) {
    this.#cell = cell;
    this.#kind = (cell !== undefined && this.#screen.draft.cells[cell]) || undefined;
    this.show();
  }

  /**
   * Selects a cell, and zooms in far enough to judge it.
   * @param {number | undefined} cell
   */
  #goTo(cell) {
    if (cell !== undefined) this.#screen.view.focusOn(cell);
    this.#select(cell);
  }

  /** @type {(content: Content, byKeys: boolean) => void} */
  #choose(content, byKeys) {
    const [screen, cell] = [this.#screen, this.#cell];
    if (this.#isMerging) return this.#merge(content);
    if (cell === undefined) return this.#lightUp(content === this.#kind ? undefined : Number(content));
    const before = screen.draft;
    const draft = withCell(before, cell, content);
    screen.edit(draft);
    announce(nameOf(draft, content));
    if (draft.scan) {
      this.#goTo(before.doubtful.includes(cell) ? draft.doubtful[0] : undefined);
      if (byKeys) screen.view.board.grid.element.focus();
    } else {
      // Go on to the next cell, so that entering a board takes one tap per cell, and dim none of the others.
      this.#cell = cell + 1 < draft.cells.length ? cell + 1 : undefined;
      this.#kind = undefined;
      screen.view.board.pointOut(this.#cell ?? cell);
      this.show();
    }
  }

  /** @param {number | undefined} kind */
  #lightUp(kind) {
    this.#cell = undefined;
    this.#kind = kind;
    this.#screen.view.board.zoom(0);
    this.show();
  }

  /**
   * Turns every tile of the highlighted kind into `other`.
   * @param {Content} other
   */
  #merge(other) {
    const { draft } = this.#screen;
    const kind = Number(this.#kind);
    if (!other || other === kind) return;
    this.#cell = undefined;
    this.#kind = other;
    this.#screen.edit(merged(draft, kind, other));
  }

  /** @param {boolean} isMerging */
  #setMerging(isMerging) {
    this.#isMerging = isMerging;
    this.show();
  }

  /**
   * Switches to a new draft. One that comes from undo may lack the selected cell or kind.
   * @param {Draft} draft
   */
  #takeDraft(draft) {
    this.#shown = draft;
    this.#isMerging = false;
    if (Number(this.#cell) >= draft.cells.length) this.#cell = undefined;
    if (!draft.cells.includes(this.#kind ?? -1)) this.#kind = undefined;
    this.#counting.abort();
    this.#counting = new AbortController();
    if (draft.game === "pairs") this.#findOddKinds(draft, this.#counting.signal);
    else this.#oddKinds = [];
  }

  /**
   * Asks the engine which kinds have an odd number of tiles, by a search with a time limit of zero.
   * @type {(draft: Draft, signal: AbortSignal) => Promise<void>}
   */
  async #findOddKinds({ width, height, cells }, signal) {
    const { engine, draftState } = this.#screen;
    const solve_tiles = { board: { width, height, cells }, question: { clear_pairs: draftState.pairsRules } };
    try {
      /** @type {import("../../../types/TileAnswer").TileAnswer} */
      const { outcome } = await engine.jobs.run({ solve_tiles }, signal, 0);
      this.#oddKinds = outcome.type === "odd_kinds" ? outcome.kinds : [];
      this.show();
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  /** @param {Draft} draft */
  #showCard(draft) {
    const [card, cell, kind, oddKinds] = [this.#card, this.#cell, this.#kind, this.#oddKinds];
    const counts = kindCounts(draft);
    const { doubtful, scan, width, height } = draft;
    if (kind && this.#isMerging) {
      card.fill("plain", text.mergeWith, text.tapTheSame);
      card.offer(text.cancel, () => this.#setMerging(false));
    } else if (kind || cell !== undefined) {
      const count = kind ? text.kindCount(nameOf(draft, kind), counts.get(kind) ?? 0) : "";
      const place = cell === undefined ? "" : spokenPlace(this.#screen.view.board.layout, cell);
      const advice =
        cell !== undefined
          ? text.pickContent
          : oddKinds.includes(Number(kind))
            ? text.oddAdvice
            : text.kindAdvice;
      card.fill("plain", count || place, advice);
      card.offer(kind && counts.size > 1 ? text.merge : "", () => this.#setMerging(true));
    } else if (doubtful.length > 0) {
      card.fill("doubt", text.toCheck(doubtful.length), text.doubtAdvice);
      card.offer(text.check, () => this.#goTo(doubtful[0]));
    } else if (oddKinds.length > 0) {
      card.fill("doubt", text.oddKinds(oddKinds.length), text.oddWhy);
      card.offer(text.showMe, () => this.#lightUp(oddKinds[0]));
    } else
      card.say("plain", text.summary(width, height, counts.size), scan ? text.readAdvice : text.tapAdvice);
  }
}
