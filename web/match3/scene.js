/** The part of the game screen that is Match-3's own: the board, and the time bar, the score or a level's goals. */
import { Board } from "../board/board.js";
import { Stat } from "../game/stat.js";
import { Tool } from "../game/tools.js";
import { announce } from "../shell/notices.js";
import { editLevel } from "./editor/entry.js";
import { playFinale } from "./level/finale.js";
import { Nudge } from "./level/nudge.js";
import { LevelPanel } from "./level/panel.js";
import { chooseLevelToPlay } from "./level-file.js";
import { spokenOpening, spokenOutcome } from "./speech.js";
import { swapping } from "./swapping.js";
import { text } from "./text.js";
import { timeBar } from "./time-bar.js";
import { BoardView } from "./view/board-view.js";
import { ofType } from "./view/steps.js";

/** @import { Match3Action } from "../types/Match3Action" */
/** @import { Match3Event } from "../types/Match3Event" */
/** @import { Match3Params } from "../types/Match3Params" */
/** @import { Match3View } from "../types/Match3View" */
/** @typedef {import("../engine/session.js").Session<Match3Params, Match3Action, Match3View, Match3Event>} Match3Session */

/** After a finale, the result dialog follows sooner than usual. */
const AFTER_FINALE_MS = 500;

/**
 * @param {"classic" | "relaxed" | "levels" | "file"} mode
 * @param {Match3Session} session
 * @param {AbortSignal} signal
 * @returns {import("../game/game.js").Scene<Match3View, Match3Event>}
 */
export function match3Scene(mode, session, signal) {
  /** @type {Board} */
  const board = new Board({
    label: text.title,
    rim: 0.018,
    largestCell: 110,
    zooms: false,
    describe: (cell) => boardView.describe(cell),
    activate: (cell) => input.pick(cell),
    swipe: (from, to) => input.swap(from, to),
  });
  const boardView = new BoardView(board);
  const input = swapping(session, board, boardView);
  const bar = mode === "classic" ? timeBar(session, signal) : undefined;
  const panel = mode === "levels" || mode === "file" ? new LevelPanel(board, boardView.animator) : undefined;
  const nudge = panel && new Nudge(session, board, boardView, signal);
  const scoreStat = new Stat(text.score, { lead: true });
  let score = 0;
  let hadFinale = false;

  /** @type {import("./view/board-view.js").ScoreListener} */
  const scoreListener = {
    score(points) {
      scoreStat.value = score += points;
    },
    collect: (...args) => panel?.collect(...args),
  };

  return {
    board,
    stats: panel?.stats ?? [...(bar ? [bar.stat.element] : []), scoreStat.element],
    withoutBest: Boolean(panel),
    tools: mode === "file" ? fileTools(session) : [],
    extras: panel?.extras ?? (bar ? [bar.element] : []),
    resultDelayMs: () => (hadFinale ? AFTER_FINALE_MS : undefined),

    async deal(view, cause) {
      nudge?.stop();
      scoreStat.value = score = view.score;
      boardView.dim(false);
      if (view.level) panel?.deal(view.level, Boolean(session.reply?.helped), Boolean(session.occasion.date));
      session.clock.hold("falling", true);
      await boardView.deal(view, cause !== "resume");
      if (view.level) announce(spokenOpening(view.level, board.layout));
    },

    async update({ view, events, status, helped }, cause) {
      const clears = events.some(({ type }) => type === "cleared");
      nudge?.stop();
      bar?.draw();
      if (view.level) panel?.showMoves(view.level, { won: status === "won", helped });
      if (clears) session.clock.hold("falling", true);
      if (cause === "undo") await boardView.rewind(view);
      await boardView.play(events, scoreListener, signal);
      session.clock.hold("falling", false);

      scoreStat.value = score = view.score;
      if (view.level) panel?.showGoals(view.level);
      if (view.level?.guide && cause !== "act") boardView.marks.guide(view.level.guide);
      board.grid.refresh();
      if (clears) announce(spokenOutcome(events, view, boardView, board.layout));
      const [finale] = ofType(events, "finale");
      hadFinale = Boolean(panel && finale && (await playFinale(boardView, panel, finale, signal)));
      if (hadFinale) board.grid.refresh();
      else if (status === "won") boardView.cheer();
      nudge?.restart();
      boardView.dim(status === "over");
    },
  };
}

/** @param {Match3Session} session */
function fileTools(session) {
  const edit = () => {
    const file = session.reply?.view.level?.file;
    if (file) editLevel(file);
  };
  const tools = [
    new Tool("upload", text.open, "O", chooseLevelToPlay),
    new Tool("edit", text.edit, "E", edit),
  ];
  for (const tool of tools) tool.worksAnyTime = true;
  return tools;
}
