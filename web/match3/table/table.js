/** The Match-3 board as it is seen and heard: a position, and the engine's events in order. */

import { playEffect } from "../../audio/effects.js";
import { spokenPlace } from "../../game/figures.js";
import { text as gameText } from "../../game/text.js";
import { announce, flashNotice } from "../../shell/notices.js";
import { bloom, fall, pulse, slide } from "../canvas/motions.js";
import { Pieces } from "../canvas/pieces.js";
import { Stage } from "../canvas/stage.js";
import { Tray } from "../canvas/tray.js";
import { text } from "../text.js";
import { tileText } from "../tile-text.js";
import { showClearing } from "./clearing.js";
import { Marks } from "./marks.js";
import { floatPoints } from "./points.js";

/** @import { Match3Event } from "../../types/Match3Event" */
/** @import { Match3View } from "../../types/Match3View" */
/** @import { Slide } from "../../types/Slide" */
/** @import { EventOf, Round } from "./clearing.js" */

const SWAP_MS = 150;
const RESHUFFLE_MS = 700;

export class Table {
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
  }

  /** @param {number} cell */
  isHole(cell) {
    return this.#holes.includes(cell);
  }

  /** @param {number} cell for a screen reader */
  describe(cell) {
    const piece = this.pieces.at(cell);
    if (!piece) return this.isHole(cell) ? text.hole : text.empty;
    const name = [
      tileText.names[piece.kind - 1],
      piece.special && text.powers[piece.special],
      text.onIce[this.tray.ice[cell]],
    ];
    const selected = piece.mark === "selected" ? gameText.selected : "";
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
    this.pieces.clear();
    this.tray.lay(view);
    this.#board.arrange(view);
    const dealt = this.pieces.match(view);
    this.#board.grid.refresh();
    if (!poured) return;
    const falls = dealt.map((piece) => {
      const { x, y } = piece;
      piece.y -= view.height;
      return fall(this.stage, piece, y, this.tray, 25 * x + 24 * (view.height - y));
    });
    await Promise.all(falls);
  }

  /** @param {Match3View} view an earlier position of the same board */
  async rewind(view) {
    this.marks.clear();
    this.tray.lay(view);
    this.#board.arrange(view);
    await Promise.all(this.pieces.match(view).map((piece) => bloom(this.stage, piece)));
  }

  /**
   * @param {Match3Event[]} events
   * @param {(cleared: EventOf<"cleared">) => void} onCleared is told of each round as its last tile is hit
   * @param {AbortSignal} left
   */
  async play(events, onCleared, left) {
    this.#older = new Set(this.stage.pieces);
    let first = 0;
    for (const [index, event] of events.entries()) {
      if (left.aborted) return;
      if (event.type !== "dropped") {
        await this.#show(event);
        continue;
      }
      const round = events.slice(first, index);
      first = index;
      await this.stage.linger();
      await this.#clear(roundOf(round), onCleared);
      await this.stage.linger();
      await this.#refill(ofType(round, "fell")[0]?.moves ?? [], event);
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

  /** @param {Match3Event} event is shown if it is no part of a cascade */
  async #show(event) {
    switch (event.type) {
      case "swapped":
        playEffect("swap");
        return this.#exchange(event);
      case "swapped_back":
        await this.stage.linger();
        playEffect("refuse");
        announce(text.noLine);
        return this.#exchange(event);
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

  /**
   * @param {Round} round
   * @param {(cleared: EventOf<"cleared">) => void} onCleared
   */
  #clear(round, onCleared) {
    this.marks.clear();
    const { climax, shown } = showClearing(this, round);
    const tallied = this.stage.after(climax, () => {
      floatPoints(this.stage, this.#board.layout, round.cleared);
      onCleared(round.cleared);
    });
    return Promise.all([shown, tallied]);
  }

  /**
   * @param {Slide[]} moves
   * @param {EventOf<"dropped">} dropped
   */
  async #refill(moves, { tiles }) {
    const falls = this.pieces.move(moves).map(({ piece, to }) => fall(this.stage, piece, to.y, this.tray));
    const drops = tiles.map(({ cell, kind, rows }) => {
      const piece = this.pieces.add(cell, { kind, special: null });
      piece.y -= rows;
      return fall(this.stage, piece, piece.y + rows, this.tray);
    });
    await Promise.all([...falls, ...drops]);
    playEffect("land");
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

/**
 * @template {Match3Event["type"]} Type
 * @param {Match3Event[]} events
 * @param {Type} type
 */
export function ofType(events, type) {
  return /** @type {EventOf<Type>[]} */ (events.filter((event) => event.type === type));
}

/** @type {(events: Match3Event[]) => Round} */
const roundOf = (events) => ({
  fired: ofType(events, "fired"),
  charged: ofType(events, "charged"),
  cleared: ofType(events, "cleared")[0],
  born: ofType(events, "born"),
});
