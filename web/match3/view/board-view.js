/** Displays the Match-3 board: shows a position, and plays the engine's events in order, with their sounds. */

import { playEffect } from "../../audio/effects.js";
import { spokenPlace } from "../../game/figures.js";
import { text as gameText } from "../../game/text.js";
import { announce, flashNotice } from "../../shell/notices.js";
import { Animator } from "../canvas/animator.js";
import { Background } from "../canvas/background.js";
import { fall, popIn, pulse, slide, wiggle } from "../canvas/motions.js";
import { Pieces } from "../canvas/pieces.js";
import { OBSTACLES } from "../obstacles.js";
import { text } from "../text.js";
import { tileText } from "../tile-text.js";
import { showClearing } from "./clearing.js";
import { showFall } from "./falling.js";
import { Fixtures } from "./fixtures.js";
import { Marks } from "./marks.js";
import { ObstacleLayers } from "./obstacle-layers.js";
import { floatPoints } from "./points.js";
import { Praise, rankOf } from "./praise.js";
import { roundOf, stepsOf } from "./steps.js";

/** @import { Match3Event } from "../../types/Match3Event" */
/** @import { Match3View } from "../../types/Match3View" */
/** @import { Slide } from "../../types/Slide" */
/** @import { EventOf, Round } from "./clearing.js" */

/**
 * Something that a move has cleared, broken, delivered, made or fired, `delay` milliseconds from now.
 * @typedef {{ type: import("../level/goals.js").Goal["type"], cell: number, face: import("../faces.js").Look,
 *   delay: number }} Collected
 */

/**
 * Is told of points and collected items at the moment when the animation shows them.
 * @typedef {object} ScoreListener
 * @property {(points: number) => void} score
 * @property {(left: number[], collected: Collected[], delay?: number) => void} collect `left` is what each goal still
 *   needs afterwards; `delay` applies to a goal that none of the items counts towards
 */

const SWAP_MS = 150;
const RESHUFFLE_MS = 700;

export class BoardView {
  /** The rank of the highest word of praise that the last move earned, or 0. */
  praiseRank = 0;
  /** @type {number[]} */
  #holes = [];
  /** The pieces that existed before the last move. */
  #older = new Set();
  #board;

  /** @param {import("../../board/board.js").Board} board */
  constructor(board) {
    this.#board = board;
    this.background = new Background(board);
    this.animator = new Animator(board);
    this.pieces = new Pieces(board, this.animator);
    this.marks = new Marks(board);
    this.obstacles = new ObstacleLayers(this);
    this.fixtures = new Fixtures(this);
    this.praise = new Praise(board, this.animator);
  }

  /** @param {number} cell */
  isHole(cell) {
    return this.#holes.includes(cell);
  }

  /**
   * Whether a cell has a piece that is free to be swapped.
   * @param {number} cell
   */
  canSwap(cell) {
    return Boolean(this.pieces.at(cell)) && !this.obstacles.blocks(cell);
  }

  /**
   * A cell's label for a screen reader.
   * @param {number} cell
   */
  describe(cell) {
    if (this.isHole(cell)) return text.hole;
    const piece = this.pieces.at(cell);
    const name = [
      piece && tileText.names[piece.kind - 1],
      piece?.special && text.powers[piece.special],
      !piece && !this.obstacles.blocks(cell) && text.empty,
      ...this.obstacles.on(cell).map(({ obstacle, layers }) => OBSTACLES[obstacle].words.layers[layers - 1]),
      ...this.fixtures.labelsOf(cell),
    ];
    const selected = piece?.mark === "selected" ? gameText.selected : "";
    const hinted = this.marks.pointedAt.includes(cell) ? gameText.hinted : "";
    return name.filter(Boolean).join(text.comma) + selected + hinted;
  }

  /**
   * @param {Match3View} view
   * @param {boolean} fallIn whether the tiles fall in
   */
  async deal(view, fallIn) {
    this.#holes = view.holes;
    this.marks.clear();
    this.praise.clear();
    this.pieces.clear();
    this.background.lay(view);
    this.#board.arrange(view);
    this.fixtures.lay(view.level, this.#board.layout);
    this.obstacles.lay(view.obstacles);
    this.pieces.match(view);
    this.#board.grid.refresh();
    if (!fallIn) return;
    const falls = view.tiles.map((_, cell) => {
      const piece = this.pieces.at(cell);
      if (!piece || this.obstacles.blocks(cell)) return undefined;
      const { x, y } = piece;
      piece.y -= view.height;
      return fall(this.animator, piece, y, this.background, 25 * x + 24 * (view.height - y));
    });
    await Promise.all(falls);
  }

  /**
   * Shows an earlier position of the same board, after an undo.
   * @param {Match3View} view
   */
  async rewind(view) {
    this.marks.clear();
    this.praise.clear();
    this.obstacles.lay(view.obstacles);
    await Promise.all(this.pieces.match(view).map((piece) => popIn(this.animator, piece)));
  }

  /**
   * Stops all animations, and shows the board as it is after the finale.
   * @param {EventOf<"finale">} finale
   */
  jumpTo(finale) {
    this.animator.stop();
    this.praise.clear();
    this.pieces.clear();
    this.obstacles.lay(finale.obstacles);
    this.pieces.match(finale);
  }

  /**
   * Shows all events but a finale.
   * @param {Match3Event[]} events
   * @param {ScoreListener} scoreListener
   * @param {AbortSignal} signal
   */
  async play(events, scoreListener, signal) {
    this.#older = new Set(this.animator.pieces);
    this.praiseRank = 0;
    for (const step of stepsOf(events)) {
      if (signal.aborted) return;
      if (step.phase) await this.animator.pauseIfReducedMotion();
      if (step.phase === "clearing") await this.#clear(roundOf(step.events), scoreListener);
      else if (step.phase === "falling") await showFall(this, step.events, scoreListener);
      else await this.#show(step.events[0], scoreListener);
    }
  }

  /** The specials that the last events made and left on the board. */
  newSpecials() {
    return this.pieces
      .cellsWhere((piece) => !this.#older.has(piece))
      .flatMap((cell) => {
        const special = this.pieces.at(cell)?.special;
        return special ? [{ cell, special }] : [];
      });
  }

  /** @param {boolean} dimmed */
  dim(dimmed) {
    this.animator.surface.canvas.classList.toggle("spent", dimmed);
  }

  /** Sends a wave of pulses across the board. */
  cheer() {
    for (const piece of this.animator.pieces) pulse(this.animator, piece, 45 * (piece.x + piece.y));
  }

  /**
   * Shows an event that is not part of a cascade.
   * @type {(event: Match3Event, scoreListener: ScoreListener) => Promise<unknown>}
   */
  async #show(event, scoreListener) {
    switch (event.type) {
      case "swapped":
        playEffect("swap");
        return this.#exchange(event);
      case "swapped_back":
        await this.animator.pauseIfReducedMotion();
        playEffect("refuse");
        announce(text.noLine);
        return this.#exchange(event);
      case "grew":
        await this.animator.pauseIfReducedMotion();
        await this.obstacles.grow(event);
        return scoreListener.collect(event.left, []);
      case "stuck":
        playEffect("refuse");
        return Promise.all([...this.animator.pieces].map((piece) => wiggle(this.animator, piece)));
      case "reshuffled":
        playEffect("shuffle");
        flashNotice("shuffle", text.reshuffled);
        await this.#slide(event.moves, RESHUFFLE_MS);
        return Promise.all(this.pieces.match(event).map((piece) => popIn(this.animator, piece)));
      case "hint": {
        const { layout } = this.#board;
        playEffect("hint");
        this.marks.hint(event);
        for (const piece of [event.from, event.to].map((cell) => this.pieces.at(cell)))
          if (piece) pulse(this.animator, piece);
        this.#board.pointOut(event.from);
        return announce(gameText.hintAt(spokenPlace(layout, event.from), spokenPlace(layout, event.to)));
      }
    }
  }

  /** @type {(round: Round, scoreListener: ScoreListener) => Promise<unknown>} */
  #clear(round, scoreListener) {
    const { cleared } = round;
    this.marks.clear();
    const { lastHitMs, collected, shown } = showClearing(this, round);
    scoreListener.collect(cleared.left, collected, lastHitMs);
    const tallied = this.animator.after(lastHitMs, () => {
      if (cleared.points > 0) floatPoints(this.animator, this.#board.layout, cleared);
      scoreListener.score(cleared.points);
      if (rankOf(round) <= this.praiseRank) return;
      this.praiseRank = rankOf(round);
      this.praise.give(this.praiseRank);
    });
    return Promise.all([shown, tallied]);
  }

  /** @param {Slide} pair */
  #exchange({ from, to }) {
    return this.#slide(
      [
        { from, to },
        { from: to, to: from },
      ],
      SWAP_MS,
    );
  }

  /**
   * @param {Slide[]} moves
   * @param {number} duration
   */
  #slide(moves, duration) {
    return Promise.all(
      this.pieces.move(moves).map(({ piece, to }) => slide(this.animator, piece, to, { duration })),
    );
  }
}
