/** Builds a game's toolbar: the buttons that every game has, followed by its own. */
import { repeatable } from "../shell/double-tap.js";
import { flashNotice } from "../shell/notices.js";
import { chooseNewGame, replaceGame } from "./sheets.js";
import { text } from "./text.js";
import { Tool, toolbar } from "./tools.js";

/**
 * @param {import("../modes/registry.js").RegisteredMode} mode
 * @param {import("../engine/session.js").Session<any, any, any, any>} session
 * @param {import("./pause.js").Pause} pause
 * @param {Tool[]} own
 * @param {() => void} showResult
 */
export function standardTools(mode, session, pause, own, showResult) {
  const start = (params = session.params) => session.inTurn(() => session.start(params));

  async function retry() {
    const setup = session.save?.setup;
    await session.retry();
    if (session.save?.setup !== setup) flashNotice("new", text.dealtAnew, 4);
  }

  const newGameTool = new Tool("new", text.new, "N", () => {
    if (mode.chooser) chooseNewGame(mode.chooser(session.params), mode.slot, start);
    else replaceGame(mode.slot, text.askNew, text.newGame, start);
  });
  const restart = new Tool("restart", text.restart, "R", () => {
    const question = session.retryDealsNewGame ? text.askRetry : text.askRestart;
    replaceGame(mode.slot, question, text.restart, () => session.inTurn(retry));
  });
  const result = new Tool("flag", text.result, "V", showResult);
  const pauseTool = new Tool("pause", text.pause, "P", () => pause.set(!pause.on));
  const undo = new Tool("undo", text.undo, "U", () => session.inTurn(() => session.undo()));
  const hint = new Tool("hint", text.hint, "H", () => session.inTurn(() => session.act({ type: "hint" })));

  repeatable(undo.element);
  result.element.classList.add("urged");

  const dealsAnew = mode.defaultParams && !mode.link && !mode.levels;
  const offered = [
    dealsAnew ? newGameTool : [],
    restart,
    pauseTool,
    result,
    mode.undoes ? undo : [],
    hint,
    own,
  ].flat();

  return {
    element: toolbar(text.controls, offered),

    /** @param {boolean} takingMoves */
    refresh(takingMoves) {
      newGameTool.enabled = session.connected;
      restart.enabled = session.connected && Boolean(session.reply);
      const hasEnded = Boolean(session.reply) && !session.playing;
      pauseTool.element.hidden = hasEnded;
      result.element.hidden = !hasEnded;
      pauseTool.enabled = session.playing;
      pauseTool.relabel(pause.on ? "play" : "pause", pause.on ? text.resume : text.pause);
      if (typeof mode.undoes === "function")
        undo.element.hidden = !(session.reply && mode.undoes(session.reply.view));
      undo.enabled = takingMoves && Boolean(session.reply?.can_undo);
      for (const tool of [hint, ...own]) tool.enabled = tool.worksAnyTime ? session.connected : takingMoves;
    },
  };
}
