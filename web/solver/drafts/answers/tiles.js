/** The Solver's answer for a board of tiles: the steps that clear it, or else the moves that can be made now. */

import { playEffect } from "../../../audio/effects.js";
import { Refusal } from "../../../engine/requests.js";
import { spokenPlace } from "../../../game/figures.js";
import { Tool } from "../../../game/tools.js";
import { choices } from "../../../shell/controls.js";
import { html } from "../../../shell/dom.js";
import { flashNotice } from "../../../shell/notices.js";
import { Card, sheetChip } from "../../card.js";
import { ROUNDS } from "../../solving.js";
import { Stepper } from "../../stepper.js";
import { text as solverText } from "../../text.js";
import { facesOf, nameOf } from "../faces.js";
import { text } from "../text.js";
import { afterMoves, drawCount, drawMove, firstCleared, isSwap, playMove, tilesCleared } from "./moves.js";
import { choosePairsRules, pairsRulesSummary } from "./pairs-rules.js";

/** @import { TileAnswer as Answer } from "../../../types/TileAnswer" */
/** @import { TileMove } from "../../../types/TileMove" */
/** @import { TileQuestion } from "../../../types/TileQuestion" */
/** @import { DraftScreen } from "../screen.js" */

/** @typedef {{ draft: import("../draft.js").Draft, question: TileQuestion, answer: Answer, position: number }} Progress */

/** Of the moves that can be made now, this many are drawn at once. */
const MOVES_DRAWN = 3;

/**
 * Whether a longer search may find a better answer.
 * @param {Answer} answer
 */
const isOpen = ({ outcome }) =>
  outcome.type === "unknown" || (outcome.type === "cleared" && outcome.can_improve);

/** @param {Answer | undefined} answer */
const stepCount = (answer) => (answer?.outcome.type === "cleared" ? answer.outcome.steps.length : Infinity);

export class TileAnswer {
  /** @type {Answer | undefined} */
  #answer;
  /** @type {TileQuestion} */
  #question;
  /** The round of a longer search that is under way, or 0. */
  #round = 0;
  #isRefused = false;
  /**
   * The bookmark that the page was opened with, until an answer begins with its moves or the player moves on.
   * @type {import("../state.js").Bookmark | undefined}
   */
  #toResume;
  /** What the cells hold at the present step. @type {(number | null)[]} */
  #cells = [];
  #job = new AbortController();
  #animation = new AbortController();
  #card = new Card();
  #stepper;
  #screen;

  /**
   * @param {DraftScreen} screen
   * @param {AbortSignal} signal
   */
  constructor(screen, signal) {
    this.#screen = screen;
    this.#stepper = new Stepper(
      text.step,
      new Tool("eraser", text.edit, "E", () => screen.check()),
      (isAdvance) => {
        this.#toResume = undefined;
        this.#saveBookmark();
        // Stop searching, because a better answer would replace the steps that the player is following.
        if (this.#steps && this.#round) this.#stopSearch();
        if (isAdvance && this.#steps) this.#playLastStep(this.#steps);
        else this.show();
      },
    );
    const isPairs = screen.draft.game === "pairs";
    const { draft, draftState } = screen;
    const progress = draftState.progress?.draft === draft ? draftState.progress : undefined;
    this.#toResume = draftState.bookmark;
    const aim = this.#toResume?.clearsBoard ? { fewest_swaps: {} } : { best_swaps: {} };
    this.#question = progress?.question ?? (isPairs ? { clear_pairs: draftState.pairsRules } : aim);
    this.chips = [isPairs ? this.#rulesChip() : this.#aimChoice()];
    this.row = this.#stepper.row;
    this.card = this.#card.element;
    this.tools = this.#stepper.tools;
    signal.addEventListener("abort", () => {
      this.#job.abort();
      this.#animation.abort();
      screen.setBookmark(undefined);
      const { position } = this.#stepper;
      draftState.progress = this.#answer && {
        draft,
        question: this.#question,
        answer: this.#answer,
        position,
      };
    });
    screen.view.board.zoom(0);
    if (progress) this.#keep(progress.answer, progress.position);
    else this.#search(0);
  }

  show() {
    this.#showTiles(this.#taken);
    this.#showMove();
    this.#showCard();
  }

  /** @param {number} cell */
  describe(cell) {
    const mark = this.#move?.cells.includes(cell) ? text.moveMark : "";
    return nameOf(this.#screen.draft, this.#cells[cell]) + mark;
  }

  /**
   * Makes the current move if this cell is one of its tiles.
   * @param {number} cell
   */
  tap(cell) {
    if (this.#steps && this.#move?.cells.includes(cell)) this.#stepper.advance();
  }

  get #steps() {
    return this.#answer?.outcome.type === "cleared" ? this.#answer.outcome.steps : undefined;
  }

  /** How many steps have been made. */
  get #taken() {
    return this.#steps ? this.#stepper.position : 0;
  }

  /** The move to make now. */
  get #move() {
    return (this.#steps ?? this.#answer?.moves_now)?.at(this.#stepper.position);
  }

  #rulesChip() {
    const screen = this.#screen;
    const summary = html("span", {}, pairsRulesSummary(screen.draftState.pairsRules));
    return sheetChip(solverText.rules, summary, () =>
      choosePairsRules(screen.draftState.pairsRules, Boolean(screen.draft.scan), (rules) => {
        summary.textContent = pairsRulesSummary(rules);
        screen.setPairsRules(rules);
        this.#ask({ clear_pairs: rules });
      }),
    );
  }

  #aimChoice() {
    /** @type {[TileQuestion, string][]} */
    const aims = [
      [{ best_swaps: {} }, text.bestSwaps],
      [{ fewest_swaps: {} }, text.clearBoard],
    ];
    const [chosen] = aims["best_swaps" in this.#question ? 0 : 1];
    return choices(text.aim, aims, chosen, (question) => this.#ask(question));
  }

  /** @param {TileQuestion} question */
  #ask(question) {
    this.#question = question;
    this.#toResume = undefined;
    this.#take(undefined);
    this.#search(0);
  }

  /**
   * Searches from round `first`. Round 0 is the quick first search; from round 1 it goes through all the longer ones.
   * @param {number} first
   */
  async #search(first) {
    this.#job.abort();
    this.#job = new AbortController();
    const { signal } = this.#job;
    const { draft, engine } = this.#screen;
    const board = { width: draft.width, height: draft.height, cells: draft.cells };
    const request = { solve_tiles: { board, question: this.#question } };
    try {
      for (let round = first; round < (first === 0 ? 1 : ROUNDS.length); round++) {
        this.#round = round;
        if (round > 0) this.#showCard();
        /** @type {Answer} */
        const answer = await engine.jobs.run(request, signal, ROUNDS[round]);
        if (round === 0 || !isOpen(answer)) return this.#take(answer);
        if (stepCount(answer) < stepCount(this.#answer)) this.#take(answer);
      }
      this.#stopSearch();
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Refusal)) throw error;
      this.#isRefused = true;
      this.#take(undefined);
    }
  }

  #stopSearch() {
    this.#job.abort();
    this.#round = 0;
    this.#showCard();
  }

  /** @param {Answer | undefined} answer */
  #take(answer) {
    if (answer?.is_unsettled && !this.#answer) flashNotice("warning", text.unsettled, 6);
    this.#keep(answer, 0);
    this.#resume();
    this.show();
  }

  /** Goes to the step that the page was opened with, if this answer reaches it by the same moves. */
  #resume() {
    if (!this.#toResume || !this.#answer) return;
    const { step, moves } = this.#toResume;
    if (this.#movesBefore(step) === moves) {
      this.#toResume = undefined;
      this.#keep(this.#answer, step);
    } else if (this.#steps) flashNotice("warning", text.otherAnswer, 6);
  }

  /**
   * The cells of the moves that lead to a step, as in `0_5-1_4`.
   * @param {number} step
   */
  #movesBefore(step) {
    return (this.#steps?.slice(0, step) ?? []).map(({ cells }) => cells.join("_")).join("-");
  }

  #saveBookmark() {
    const [step, clearsBoard] = [this.#stepper.position, "fewest_swaps" in this.#question];
    this.#screen.setBookmark(this.#toResume ?? { clearsBoard, step, moves: this.#movesBefore(step) });
  }

  /** @type {(answer: Answer | undefined, position: number) => void} */
  #keep(answer, position) {
    this.#answer = answer;
    this.#round = 0;
    this.#stepper.reset(this.#steps?.length ?? Math.max((answer?.moves_now.length ?? 0) - 1, 0), position);
    this.#saveBookmark();
  }

  /**
   * Animates the step that has just been made.
   * @param {TileMove[]} steps
   */
  async #playLastStep(steps) {
    const { view } = this.#screen;
    const taken = this.#taken;
    this.#showTiles(taken - 1);
    const { signal } = this.#animation;
    view.draw(() => []);
    view.annotate((cell) => ({ classes: [this.#cells[cell] === null && "wall"] }));
    this.#showCard();
    playEffect("tap");
    await playMove(view, steps[taken - 1], signal);
    if (!signal.aborted) this.show();
  }

  /**
   * Shows the tiles as they are after `taken` steps. The cells' labels go straight to the current step.
   * @param {number} taken
   */
  #showTiles(taken) {
    const { draft, view } = this.#screen;
    const steps = this.#steps ?? [];
    this.#animation.abort();
    this.#animation = new AbortController();
    this.#cells = afterMoves(draft.cells, steps.slice(0, this.#taken));
    view.showFaces(afterMoves(facesOf(draft), steps.slice(0, taken)));
  }

  #showMove() {
    const { view } = this.#screen;
    const move = this.#move;
    const others = this.#steps ? [] : (this.#answer?.moves_now.slice(0, MOVES_DRAWN) ?? []);
    const shown = move ? [...others.filter((other) => other !== move), move] : [];
    const bright = shown.flatMap((each) => each.cells).concat(move ? firstCleared(move) : []);
    if (move) view.reveal(move.cells);
    view.annotate((cell) => ({
      classes: [
        this.#cells[cell] === null && "wall",
        Boolean(move && this.#cells[cell]) && !bright.includes(cell) && "shaded",
        Boolean(move && firstCleared(move).includes(cell)) && "ringed",
      ],
    }));
    view.draw(() => [
      ...shown.map((each) => drawMove(view, each, each === move ? "present" : "other")),
      ...shown.filter(isSwap).map((swap) => drawCount(view, swap, `${tilesCleared(swap)}`)),
    ]);
  }

  #showCard() {
    const [card, answer, move, steps] = [this.#card, this.#answer, this.#move, this.#steps];
    const { draft, view } = this.#screen;
    if (!answer) return card.say("plain", this.#isRefused ? solverText.refused : solverText.solving);
    const words = draft.game === "pairs" ? text.pairs : text.swaps;
    const number = this.#stepper.position + 1;
    const [one, other] = move?.cells.map((cell) => spokenPlace(view.board.layout, cell)) ?? [];
    const places = words.move(one, other);
    if (steps) {
      if (!move) return card.say("done", text.cleared, words.clearedIn(steps.length, !isOpen(answer)));
      card.say("yes", words.stepOf(number, steps.length), places);
      return number === 1 && isOpen(answer) ? this.#offerSearch() : undefined;
    }
    if ("best_swaps" in this.#question) {
      if (!move) return card.say("no", text.noSwap, text.noSwapWhy);
      return card.say("yes", text.swapRank(number, tilesCleared(move)), places);
    }
    const { type } = answer.outcome;
    const detail = move
      ? [type === "lost" ? words.movesNow : words.meanwhile, html("span", { class: "spoken" }, places)]
      : [words.noMoves];
    if (type === "odd_kinds") return card.say("no", text.oddHeadline, ...detail);
    const mayLackRim =
      draft.scan && "clear_pairs" in this.#question && this.#question.clear_pairs.inside_only;
    if (type === "lost") return card.say("no", text.cannotClear, ...(mayLackRim ? [text.rimAdvice] : detail));
    card.fill("plain", this.#round ? text.searching : text.noAnswerYet, ...detail);
    this.#offerSearch();
  }

  #offerSearch() {
    const card = this.#card;
    if (this.#round) card.offer(solverText.stop, () => this.#stopSearch());
    else card.offer(solverText.searchLonger, () => this.#search(1));
    card.showRound(this.#round, ROUNDS.length - 1, text.searching);
  }
}
