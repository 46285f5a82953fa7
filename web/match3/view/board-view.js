/** The Match-3 board as it is seen and heard: a position, and the engine's events in order. */

import { playEffect } from "../../audio/effects.js";
import { spokenPlace } from "../../game/figures.js";
import { text as gameText } from "../../game/text.js";
import { announce, flashNotice } from "../../shell/notices.js";
import { Stage } from "../canvas/animator.js";
import { Tray } from "../canvas/background.js";
import { bloom, fall, pulse, shakeHead, slide } from "../canvas/motions.js";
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
 *   delay: number }} Loot
 */

/**
 * Is told what a move achieves, as it is shown.
 * @typedef {object} Scorer
 * @property {(points: number) => void} score
 * @property {(left: number[], loot: Loot[], delay?: number) => void} collect `left` is what each goal wants after it;
 *   `delay` is for a goal that none of the loot is for
 */

const SWAP_MS = 150;
const RESHUFFLE_MS = 700;

export class Table {
  /** The rank of the highest word of praise that the last move earned, or 0. */
  praiseRank = 0;
  /** @type {number[]} */
  #holes = [];
  /** The pieces from before the last events. */
  #older = new Set();
  #board;

  /** @param {import("../../board/board.js").Board} board */
  constructor(board) {
    this.#board = board;
    this.tray = new Tray(board);
    this.stage = new Stage(board);
    this.pieces = new Pieces(board, this.stage);
    this.marks = new Marks(board);
    this.obstacles = new ObstacleLayers(this);
    this.fixtures = new Fixtures(this);
    this.praise = new Praise(board, this.stage);
  }

  /** @param {number} cell */
  isHole(cell) {
    return this.#holes.includes(cell);
  }

  /** @param {number} cell whether it has a piece that is free to be swapped */
  canSwap(cell) {
    return Boolean(this.pieces.at(cell)) && !this.obstacles.blocks(cell);
  }

  /** @param {number} cell for a screen reader */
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
   * @param {boolean} poured whether the tiles fall in
   */
  async deal(view, poured) {
    this.#holes = view.holes;
    this.marks.clear();
    this.praise.clear();
    this.pieces.clear();
    this.tray.lay(view);
    this.#board.arrange(view);
    this.fixtures.lay(view.level, this.#board.layout);
    this.obstacles.lay(view.obstacles);
    this.pieces.match(view);
    this.#board.grid.refresh();
    if (!poured) return;
    const falls = view.tiles.map((_, cell) => {
      const piece = this.pieces.at(cell);
      if (!piece || this.obstacles.blocks(cell)) return undefined;
      const { x, y } = piece;
      piece.y -= view.height;
      return fall(this.stage, piece, y, this.tray, 25 * x + 24 * (view.height - y));
    });
    await Promise.all(falls);
  }

  /** @param {Match3View} view an earlier position of the same board */
  async rewind(view) {
    this.marks.clear();
    this.praise.clear();
    this.obstacles.lay(view.obstacles);
    await Promise.all(this.pieces.match(view).map((piece) => bloom(this.stage, piece)));
  }

  /** @param {EventOf<"finale">} finale all that moves is dropped, and the board after it is shown */
  jumpTo(finale) {
    this.stage.stop();
    this.praise.clear();
    this.pieces.clear();
    this.obstacles.lay(finale.obstacles);
    this.pieces.match(finale);
  }

  /**
   * Shows all events but a finale.
   * @param {Match3Event[]} events
   * @param {Scorer} scorer
   * @param {AbortSignal} left
   */
  async play(events, scorer, left) {
    this.#older = new Set(this.stage.pieces);
    this.praiseRank = 0;
    for (const step of stepsOf(events)) {
      if (left.aborted) return;
      if (step.phase) await this.stage.linger();
      if (step.phase === "clearing") await this.#clear(roundOf(step.events), scorer);
      else if (step.phase === "falling") await showFall(this, step.events, scorer);
      else await this.#show(step.events[0], scorer);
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
    this.stage.surface.canvas.classList.toggle("spent", dimmed);
  }

  /** A wave of joy runs across the board. */
  cheer() {
    for (const piece of this.stage.pieces) pulse(this.stage, piece, 45 * (piece.x + piece.y));
  }

  /** @type {(event: Match3Event, scorer: Scorer) => Promise<unknown>} one that is no part of a cascade */
  async #show(event, scorer) {
    switch (event.type) {
      case "swapped":
        playEffect("swap");
        return this.#exchange(event);
      case "swapped_back":
        await this.stage.linger();
        playEffect("refuse");
        announce(text.noLine);
        return this.#exchange(event);
      case "grew":
        await this.stage.linger();
        await this.obstacles.grow(event);
        return scorer.collect(event.left, []);
      case "stuck":
        playEffect("refuse");
        return Promise.all([...this.stage.pieces].map((piece) => shakeHead(this.stage, piece)));
      case "reshuffled":
        playEffect("shuffle");
        flashNotice("shuffle", text.reshuffled);
        await this.#slide(event.moves, RESHUFFLE_MS);
        return Promise.all(this.pieces.match(event).map((piece) => bloom(this.stage, piece)));
      case "hint": {
        const { layout } = this.#board;
        playEffect("hint");
        this.marks.hint(event);
        for (const piece of [event.from, event.to].map((cell) => this.pieces.at(cell)))
          if (piece) pulse(this.stage, piece);
        this.#board.pointOut(event.from);
        return announce(gameText.hintAt(spokenPlace(layout, event.from), spokenPlace(layout, event.to)));
      }
    }
  }

  /** @type {(round: Round, scorer: Scorer) => Promise<unknown>} */
  #clear(round, scorer) {
    const { cleared } = round;
    this.marks.clear();
    const { climax, loot, shown } = showClearing(this, round);
    scorer.collect(cleared.left, loot, climax);
    const tallied = this.stage.after(climax, () => {
      if (cleared.points > 0) floatPoints(this.stage, this.#board.layout, cleared);
      scorer.score(cleared.points);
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
      this.pieces.move(moves).map(({ piece, to }) => slide(this.stage, piece, to, { duration })),
    );
  }
}
