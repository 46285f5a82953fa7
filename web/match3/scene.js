/** The Match-3 board: what the player picks, and the engine's events in order. */
import { tileNames } from "../art/tile-names.js";
import { playEffect } from "../audio/effects.js";
import { Board } from "../board/board.js";
import { Tiles } from "../board/tiles.js";
import { spokenPlace, spokenTile } from "../game/figures.js";
import { text as gameText } from "../game/text.js";
import { Stat } from "../game/tools.js";
import { language } from "../shell/language.js";
import { shake } from "../shell/motion.js";
import { announce, flashNotice } from "../shell/notices.js";
import { clear, fall } from "./motions.js";
import { text } from "./text.js";
import { timeBar } from "./time-bar.js";

/** @import { Match3Action } from "../types/Match3Action" */
/** @import { Match3Event } from "../types/Match3Event" */
/** @import { Match3View } from "../types/Match3View" */
/** @typedef {import("../engine/session.js").Session<{}, Match3Action, Match3View, Match3Event>} Match3Session */

const SWAP_MS = 160;
const RESHUFFLE_MS = 700;

/**
 * @param {Match3Session} session
 * @param {AbortSignal} left
 * @returns {import("../game/game.js").Scene<Match3View, Match3Event>}
 */
export function match3Scene(session, left) {
  const board = new Board({
    label: text.title,
    rim: 0.018,
    largestCell: 110,
    describe,
    activate: pick,
    swipe: swap,
  });
  const tiles = new Tiles(board, "match3");
  const bar = timeBar(session, left);
  const scoreStat = new Stat(text.score, { lead: true });
  let score = 0;
  /** Falls that have begun, for the `dropped` event to wait for. @type {Promise<void>[]} */
  let falls = [];

  /**
   * @param {number} cell
   * @returns {string}
   */
  function describe(cell) {
    return spokenTile(tileNames.match3[language()][tiles.kindAt(cell) - 1] ?? text.empty, tiles.at(cell));
  }

  /** @param {number} cell */
  function pick(cell) {
    const [selected] = tiles.marked("selected");
    if (selected === cell) return tiles.mark("selected");
    if (selected !== undefined && board.layout.areNeighbours(selected, cell)) return swap(selected, cell);
    tiles.mark("selected", cell);
    playEffect("select");
  }

  /**
   * Queues a swap. It is made only if both tiles are still in place when its turn comes.
   * @param {number} from
   * @param {number} to
   */
  function swap(from, to) {
    const pair = [tiles.at(from), tiles.at(to)];
    tiles.mark("selected");
    for (const tile of pair) tile?.classList.add("queued");
    session.inTurn(() => {
      for (const tile of pair) tile?.classList.remove("queued");
      if (pair[0] === tiles.at(from) && pair[1] === tiles.at(to))
        return session.act({ type: "swap", from, to });
      for (const cell of [from, to]) shake(tiles.at(cell));
      playEffect("refuse");
      return announce(text.swapDropped);
    });
  }

  /** @param {{ from: number, to: number }} pair */
  function exchange({ from, to }) {
    return tiles.slide(
      [
        { from, to },
        { from: to, to: from },
      ],
      SWAP_MS,
    );
  }

  /** @param {Match3Event} event */
  async function showEvent(event) {
    switch (event.type) {
      case "swapped":
        playEffect("swap");
        return exchange(event);
      case "swapped_back":
        playEffect("refuse");
        announce(text.noLine);
        return exchange(event);
      case "cleared":
        session.clock.hold("falling", true);
        tiles.mark("hinted");
        score += event.points;
        scoreStat.value = score;
        return clear(board, tiles, event);
      case "fell":
        falls = tiles.move(event.moves).map((tile, index) => {
          const { from, to } = event.moves[index];
          return fall(board, tile, to, (to - from) / board.layout.width);
        });
        return;
      case "dropped":
        falls.push(
          ...event.tiles.map(({ cell, kind, rows }) => fall(board, tiles.add(cell, kind), cell, rows)),
        );
        await Promise.all(falls.splice(0));
        return playEffect("land");
      case "reshuffled":
        playEffect("shuffle");
        flashNotice("shuffle", text.reshuffled);
        return tiles.slide(event.moves, RESHUFFLE_MS);
      case "hint":
        playEffect("hint");
        tiles.mark("hinted", event.from, event.to);
        board.pointOut(event.from);
        return announce(
          gameText.hintAt(spokenPlace(board.layout, event.from), spokenPlace(board.layout, event.to)),
        );
    }
  }

  return {
    board,
    stats: [bar.stat.element, scoreStat.element],
    tools: [],
    extras: [bar.element],

    async deal(view, cause) {
      tiles.clear();
      board.arrange(view);
      scoreStat.value = score = view.score;
      const cells = tiles.match(view.tiles);
      if (cause === "resume") return;
      session.clock.hold("falling", true);
      const lag = (/** @type {number} */ cell) => (cell % view.width) * 25 + (cells.length - cell) * 3;
      await Promise.all(cells.map((cell) => fall(board, tiles.at(cell), cell, view.height + 1, lag(cell))));
    },

    async update({ view, events, status }) {
      const before = score;
      bar.draw();
      for (const event of events) if (!left.aborted) await showEvent(event);
      session.clock.hold("falling", false);
      tiles.match(view.tiles);
      scoreStat.value = score = view.score;
      if (score > before) announce(text.scored(score - before, score));
      tiles.element.classList.toggle("spent", status === "over");
    },
  };
}
