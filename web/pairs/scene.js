/** The part of the game screen that is Link Pairs' own. It turns taps into links, and animates the engine's replies. */

import { playEffect } from "../audio/effects.js";
import { Board } from "../board/board.js";
import { Tiles, tilePicture } from "../board/tiles.js";
import { AutoComplete } from "../game/auto-complete.js";
import { spokenPlace } from "../game/figures.js";
import { text as gameText } from "../game/text.js";
import { Tool } from "../game/tools.js";
import { shake } from "../shell/motion.js";
import { announce, flashNotice } from "../shell/notices.js";
import { Background } from "./background.js";
import { Briefing } from "./briefing.js";
import { brightnessOf, ComboMeter } from "./combo.js";
import { pairsFigures } from "./figures.js";
import { Guide } from "./guide.js";
import { LostCard } from "./lost-card.js";
import { guideText } from "./mode-text.js";
import { dealIn, fall, popIn, popOut, sweepAway } from "./motions.js";
import { NearMissMarks } from "./near-miss.js";
import { flashPath } from "./path.js";
import { text } from "./text.js";
import { tileText } from "./tile-text.js";

/** @import { PairsAction } from "../types/PairsAction" */
/** @import { PairsEvent } from "../types/PairsEvent" */
/** @import { PairsParams } from "../types/PairsParams" */
/** @import { PairsView } from "../types/PairsView" */
/** @import { Slide } from "../types/Slide" */
/** @typedef {import("../engine/session.js").Session<PairsParams, PairsAction, PairsView, PairsEvent>} PairsSession */

const SHUFFLE_MS = 520;
const SLIDE_BACK_MS = 200;
/** A board with gravity or a shape is transposed only if its cells would otherwise be smaller than this. */
const SMALLEST_UPRIGHT_CELL = 28;

/** @param {PairsView} view */
const hasTop = ({ gravity, layout }) => gravity !== "none" || Boolean(layout);

/**
 * @param {PairsSession} session
 * @param {AbortSignal} signal
 * @param {{ starsStat?: import("../levels/stars.js").StarsStat, teaches?: boolean }} forStages
 * @returns {import("../game/game.js").Scene<PairsView, PairsEvent>}
 */
export function pairsScene(session, signal, { starsStat, teaches = false } = {}) {
  const board = new Board({
    label: text.title,
    rim: 0.036,
    largestCell: 104,
    get turns() {
      return mayTurn();
    },
    describe,
    activate,
  });
  const tiles = new Tiles(board, (kind) => tilePicture("pairs", kind));
  const background = new Background(board);
  const briefing = new Briefing(board);
  const lostCard = new LostCard(session, board);
  const auto = new AutoComplete(session, board);
  const figures = pairsFigures(session, signal, starsStat);
  const combo = new ComboMeter(session, board, signal);
  const nearMiss = new NearMissMarks(board);
  const guide = teaches ? new Guide(session.clock, board, tiles) : undefined;
  const shuffle = new Tool("shuffle", text.shuffle, "S", () => {
    if (session.reply?.view.lost) lostCard.take("shuffle");
    else session.inTurn(() => session.act({ type: "shuffle" }));
  });
  /** The slides that have led to each board, for an undo to play backwards. @type {Map<string, Slide[]>} */
  const slidesTo = new Map();
  let shownBoard = "";
  /** What a screen reader has yet to be told of a new deal. @type {string | undefined} */
  let introduction;
  /** In a race, the progress that the rival made before their clock started. */
  let rivalHeadStart = 0;
  signal.addEventListener("abort", () => {
    auto.stop();
    nearMiss.clear();
  });

  /** @returns {boolean} */
  function mayTurn() {
    const view = session.reply?.view;
    if (!view || !hasTop(view)) return true;
    const { clientWidth, clientHeight } = board.room;
    return Math.min(clientWidth / view.width, clientHeight / view.height) < SMALLEST_UPRIGHT_CELL;
  }

  /** @param {number} cell */
  function nameAt(cell) {
    if (background.view?.walls.includes(cell)) return text.wall;
    return tileText.names[tiles.kindAt(cell) - 1] ?? text.empty;
  }

  /**
   * @param {number} cell
   * @returns {string}
   */
  function describe(cell) {
    const marks = /** @type {const} */ (["selected", "hinted"]).filter((mark) =>
      tiles.at(cell)?.classList.contains(mark),
    );
    const guided = tiles.at(cell)?.classList.contains("guided") ? guideText.guided : "";
    return nameAt(cell) + marks.map((mark) => gameText[mark]).join("") + guided;
  }

  /**
   * Handles a tap. It waits for the reply to the previous tap, and follows its tile if that slides meanwhile.
   * @param {number} cell
   */
  function activate(cell) {
    const tile = tiles.at(cell);
    session.inTurn(async () => {
      const [from] = tiles.marked("selected");
      const to = tiles.marked("tile").find((place) => tiles.at(place) === tile);
      if (to === undefined || to === from) return select();
      if (from !== undefined) return session.act({ type: "link", from, to });
      select(to);
      playEffect("select");
      announce(describe(to));
      // On a zoomed board the other tile of a hint may be out of sight.
      const hinted = tiles.marked("hinted");
      if (hinted.includes(to)) board.reveal(hinted[1 - hinted.indexOf(to)]);
    });
  }

  /**
   * Selects the tile on one cell, or none.
   * @param {number[]} cells
   */
  function select(...cells) {
    tiles.mark("selected", ...cells);
    guide?.point();
  }

  function unmark() {
    nearMiss.clear();
    tiles.mark("selected");
    tiles.mark("hinted");
  }

  async function slideBack() {
    const slides = slidesTo.get(shownBoard)?.map(({ from, to }) => ({ from: to, to: from }));
    unmark();
    if (slides) await tiles.slide(slides, SLIDE_BACK_MS);
  }

  /**
   * @param {PairsEvent} event
   * @param {PairsView} view
   * @returns {Promise<string | void>} what a screen reader is told
   */
  async function showEvent(event, view) {
    switch (event.type) {
      case "linked": {
        const name = nameAt(event.from);
        const brightness = brightnessOf(combo.count);
        const praise = combo.celebratePair();
        if (auto.active) board.reveal(event.from);
        flashPath(board, event.path, "link", brightness);
        for (const cell of [event.from, event.to]) popOut(board, tiles, cell, brightness);
        unmark();
        return text.paragraph(text.linked(name, view.pairs_left), ...(praise ? [praise] : []));
      }
      case "slid":
        await fall(board, tiles, event.moves);
        return text.slid(event.moves.length);
      case "refused":
        playEffect(event.near_miss ? "refuse" : "select");
        tiles.mark("selected", event.to);
        if (!event.near_miss) return `${text.different} ${describe(event.to)}`;
        for (const cell of [event.from, event.to]) shake(tiles.at(cell));
        return nearMiss.show(event.near_miss, view);
      case "hint":
        playEffect("hint");
        nearMiss.clear();
        tiles.mark("selected");
        tiles.mark("hinted", event.from, event.to);
        if (!event.clearable && !view.lost) flashNotice("warning", text.noWayKnown, 5);
        for (const cell of [event.to, event.from]) board.reveal(cell);
        board.grid.moveTo(event.from);
        flashPath(board, event.path, "hint");
        return gameText.hintAt(spokenPlace(board.layout, event.from), spokenPlace(board.layout, event.to));
      case "shuffled":
        playEffect("shuffle");
        unmark();
        tiles.slide(event.moves, SHUFFLE_MS);
        return text.shuffled;
      case "went_back":
        playEffect("undo");
        unmark();
        flashNotice("undo", text.wentBack(event.pairs));
        return;
    }
  }

  /**
   * Shows or hides the card for a lost position. Once closed, it returns with the next move or hint, but not with a
   * tick.
   * @param {PairsView} view
   * @param {boolean} isNewEvent
   */
  function showVerdict(view, isNewEvent) {
    const lost = view.lost && session.playing;
    shuffle.element.classList.toggle("urged", lost && !view.can_go_back);
    if (!lost) return lostCard.hide();
    if (isNewEvent) return lostCard.show(view);
  }

  return {
    board,
    stats: figures.stats,
    withoutBest: Boolean(starsStat),
    tools: [shuffle, auto.starter],
    extras: [figures.bar.element, briefing.caption, combo.element, auto.element, lostCard.element],

    setRival({ moves }) {
      rivalHeadStart = moves.findLast(({ ms }) => ms === 0)?.done ?? 0;
    },

    deal(view, cause) {
      auto.stop();
      tiles.clear();
      slidesTo.clear();
      guide?.begin(view);
      background.view = briefing.view = view;
      board.room.classList.toggle("tall", hasTop(view) && view.height > view.width);
      figures.draw();
      board.arrange(view);
      tiles.match(view.tiles);
      dealIn(tiles);
      introduction = briefing.introduce(view, teaches && cause !== "resume");
    },

    async update(reply, cause) {
      const { view, events } = reply;
      const allAtOnce = view.pairs_left === 0 && events.length > 1;
      const said = [];
      // The first stage's tutorial stops the clock. If it did so for the rival, the player gets the same pairs untimed.
      session.clock.hold("head start", view.stage?.number === 1 && reply.progress.done < rivalHeadStart);
      figures.draw();
      combo.draw();
      if (cause === "undo") await slideBack();
      shownBoard = `${view.tiles}`;
      for (const event of events) if ("moves" in event) slidesTo.set(shownBoard, event.moves);
      if (allAtOnce) sweepAway(board, tiles);
      else for (const event of events) said.push(await showEvent(event, view));
      for (const cell of tiles.match(view.tiles)) popIn(tiles.at(cell));
      if (!session.playing) auto.stop();
      said.push(guide?.update(reply) ?? introduction);
      introduction = undefined;
      briefing.showLesson(guide?.sentence);
      const isNewEvent = session.action !== "tick" && events[0]?.type !== "refused";
      said.push(showVerdict(view, isNewEvent));
      if (said.some(Boolean)) announce(said.filter(Boolean).join(" "));
    },
  };
}
