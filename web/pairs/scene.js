/** The Link Pairs board: what the player picks, and what the engine makes of it. */
import { tileNames } from "../art/tile-names.js";
import { playEffect } from "../audio/effects.js";
import { Board } from "../board/board.js";
import { burst } from "../board/sparks.js";
import { Tiles } from "../board/tiles.js";
import { clockTime, spokenPlace, spokenTile } from "../game/figures.js";
import { text as gameText } from "../game/text.js";
import { Stat, Tool } from "../game/tools.js";
import { language } from "../shell/language.js";
import { animate, every, shake } from "../shell/motion.js";
import { announce, flashNotice, postNotice } from "../shell/notices.js";
import { flashPath } from "./path.js";
import { text } from "./text.js";

/** @import { PairsAction } from "../types/PairsAction" */
/** @import { PairsEvent } from "../types/PairsEvent" */
/** @import { PairsView } from "../types/PairsView" */
/** @import { Params } from "./board-chooser.js" */

const SHUFFLE_MS = 520;
const ARRIVAL = { scale: [0.3, 1], opacity: [0, 1] };
const EXIT = [{ scale: 1 }, { scale: 1.1, opacity: 1, offset: 0.5 }, { scale: 0.2, opacity: 0 }];

/**
 * @param {import("../engine/session.js").Session<Params, PairsAction, PairsView, PairsEvent>} session
 * @param {AbortSignal} left
 * @returns {import("../game/game.js").Scene<PairsView, PairsEvent>}
 */
export function pairsScene(session, left) {
  const board = new Board({
    label: text.title,
    rim: 0.036,
    largestCell: 104,
    turns: true,
    describe,
    activate,
  });
  const tiles = new Tiles(board, "pairs");
  const time = new Stat(gameText.time);
  const pairsLeft = new Stat(text.pairsLeft, { lead: true });
  const shuffle = new Tool("shuffle", text.shuffle, "S", () =>
    session.inTurn(() => session.act({ type: "shuffle" })),
  );
  /** @type {(() => void) | undefined} */
  let withdrawStuck;
  every(200, showTime, left);
  left.addEventListener("abort", () => showStuck(false));

  /** @param {number} cell */
  function nameAt(cell) {
    return tileNames.pairs[language()][tiles.kindAt(cell) - 1] ?? text.empty;
  }

  /**
   * @param {number} cell
   * @returns {string}
   */
  function describe(cell) {
    return spokenTile(nameAt(cell), tiles.at(cell));
  }

  /** @param {number} cell each tap waits for the verdict on the one before, so no tile is used twice */
  function activate(cell) {
    session.inTurn(async () => {
      const [from] = tiles.marked("selected");
      if (!tiles.at(cell) || cell === from) return tiles.mark("selected");
      if (from !== undefined) return session.act({ type: "link", from, to: cell });
      tiles.mark("selected", cell);
      playEffect("select");
    });
  }

  function showTime() {
    time.value = clockTime((session.reply?.played_ms ?? 0) + session.clock.elapsed);
  }

  /** @param {boolean} stuck */
  function showStuck(stuck) {
    if (stuck === Boolean(withdrawStuck)) return;
    withdrawStuck?.();
    withdrawStuck = stuck ? postNotice("shuffle", text.stuck) : undefined;
    shuffle.element.classList.toggle("urged", stuck);
    if (stuck) playEffect("warning");
  }

  function unmark() {
    tiles.mark("selected");
    tiles.mark("hinted");
  }

  /**
   * @param {PairsEvent} event
   * @param {PairsView} view
   */
  function showEvent(event, view) {
    switch (event.type) {
      case "linked":
        playEffect("link");
        announce(text.linked(nameAt(event.from), view.pairs_left));
        flashPath(board, event.path);
        for (const cell of [event.from, event.to]) {
          tiles.at(cell)?.classList.add("selected");
          tiles.remove(cell, EXIT, { duration: 340, easing: "ease-in" });
          burst(board, cell, "var(--lamp)", 200);
        }
        return unmark();
      case "refused":
        playEffect(event.reason === "no_path" ? "refuse" : "select");
        tiles.mark("selected", event.to);
        if (event.reason !== "no_path") return announce(text.different);
        for (const cell of [event.from, event.to]) shake(tiles.at(cell));
        return flashNotice("warning", text.noPath, 2);
      case "hint":
        playEffect("hint");
        tiles.mark("selected");
        tiles.mark("hinted", event.from, event.to);
        if (!event.clearable) flashNotice("warning", text.noWayKnown, 5);
        board.zoom(0);
        board.grid.moveTo(event.from);
        return announce(
          gameText.hintAt(spokenPlace(board.layout, event.from), spokenPlace(board.layout, event.to)),
        );
      case "shuffled":
        playEffect("shuffle");
        announce(text.shuffled);
        unmark();
        tiles.slide(event.moves, SHUFFLE_MS);
    }
  }

  return {
    board,
    stats: [time.element, pairsLeft.element],
    tools: [shuffle],
    extras: [],

    deal(view) {
      tiles.clear();
      board.arrange(view);
      tiles.match(view.tiles);
      animate(
        tiles.element,
        { opacity: [0, 1], translate: ["0 16px", "0 0"] },
        { duration: 320, easing: "ease-out" },
      );
    },

    update({ view, events }, cause) {
      if (cause === "undo") unmark();
      for (const event of events) showEvent(event, view);
      for (const cell of tiles.match(view.tiles))
        animate(tiles.at(cell), ARRIVAL, { duration: 200, easing: "ease-out" });
      pairsLeft.value = view.pairs_left;
      showTime();
      showStuck(view.stuck);
    },
  };
}
