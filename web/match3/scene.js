/** A Match-3 screen: the board, and around it the time bar, the score or a level's goals. */
import { Board } from "../board/board.js";
import { spokenPlace } from "../game/figures.js";
import { Stat } from "../game/stat.js";
import { text as gameText } from "../game/text.js";
import { Tool } from "../game/tools.js";
import { language } from "../shell/language.js";
import { announce } from "../shell/notices.js";
import { LevelPanel, spokenProgress } from "./level/panel.js";
import { chooseLevelFile } from "./level-file.js";
import { swapping } from "./swapping.js";
import { ofType, Table } from "./table/table.js";
import { text } from "./text.js";
import { timeBar } from "./time-bar.js";

/** @import { Match3Action } from "../types/Match3Action" */
/** @import { Match3Event } from "../types/Match3Event" */
/** @import { Match3Params } from "../types/Match3Params" */
/** @import { Match3View } from "../types/Match3View" */
/** @typedef {import("../engine/session.js").Session<Match3Params, Match3Action, Match3View, Match3Event>} Match3Session */

/**
 * @param {"classic" | "relaxed" | "levels" | "file"} mode
 * @param {Match3Session} session
 * @param {AbortSignal} left
 * @returns {import("../game/game.js").Scene<Match3View, Match3Event>}
 */
export function match3Scene(mode, session, left) {
  /** @type {Board} */
  const board = new Board({
    label: text.title,
    rim: 0.018,
    largestCell: 110,
    zooms: false,
    describe: (cell) => table.describe(cell),
    activate: (cell) => input.pick(cell),
    swipe: (from, to) => input.swap(from, to),
  });
  const table = new Table(board);
  const input = swapping(session, board, table);
  const bar = mode === "classic" ? timeBar(session, left) : undefined;
  const panel = mode === "levels" || mode === "file" ? new LevelPanel() : undefined;
  const scoreStat = new Stat(text.score, { lead: true });
  let score = 0;

  /** @param {import("./table/clearing.js").EventOf<"cleared">} cleared */
  function tally(cleared) {
    scoreStat.value = score += cleared.points;
    panel?.runDown(cleared.left, table.stage);
  }

  /**
   * @param {Match3Event[]} events of a swap that cleared
   * @param {Match3View} view
   */
  function spokenOutcome(events, view) {
    const fired = new Set(ofType(events, "fired").map(({ power }) => text.powers[power]));
    const points = ofType(events, "cleared").reduce((sum, { points }) => sum + points, 0);
    // A special may have fallen since it was born, so each is named where it lies now.
    const made = table
      .newSpecials()
      .map(({ cell, special }) => text.made(text.powers[special], spokenPlace(board.layout, cell)));
    return [
      fired.size > 0 ? text.fired([...fired].join(text.comma)) : "",
      text.scored(points, view.score),
      ...made,
      view.level ? spokenProgress(view.level) : "",
    ]
      .join(" ")
      .trim();
  }

  /** @param {import("../types/Match3Level").Match3Level} level */
  function spokenOpening(level) {
    const places =
      level.guide && [level.guide.from, level.guide.to].map((cell) => spokenPlace(board.layout, cell));
    const guide = places && gameText.hintAt(places[0], places[1]);
    return [level.tip?.[language()], spokenProgress(level), guide].filter(Boolean).join(" ");
  }

  return {
    board,
    stats: panel?.stats ?? [...(bar ? [bar.stat.element] : []), scoreStat.element],
    withoutBest: Boolean(panel),
    tools: mode === "file" ? [openTool()] : [],
    extras: panel?.extras ?? (bar ? [bar.element] : []),

    async deal(view, cause) {
      scoreStat.value = score = view.score;
      table.dim(false);
      if (view.level) panel?.deal(view.level, Boolean(session.reply?.helped));
      session.clock.hold("falling", true);
      await table.deal(view, cause !== "resume");
      if (view.level) announce(spokenOpening(view.level));
    },

    async update({ view, events, status, helped }, cause) {
      const clears = events.some(({ type }) => type === "cleared");
      bar?.draw();
      if (view.level) panel?.showMoves(view.level, { won: status === "won", helped });
      if (clears) session.clock.hold("falling", true);
      if (cause === "undo") await table.rewind(view);
      await table.play(events, tally, left);
      session.clock.hold("falling", false);

      scoreStat.value = score = view.score;
      if (view.level && cause === "undo") panel?.showGoals(view.level);
      if (view.level?.guide && cause !== "act") table.marks.guide(view.level.guide);
      board.grid.refresh();
      if (clears) announce(spokenOutcome(events, view));
      if (status === "won") table.cheer();
      table.dim(status === "over");
    },
  };
}

function openTool() {
  const tool = new Tool("upload", text.open, "O", chooseLevelFile);
  tool.worksAnyTime = true;
  return tool;
}
