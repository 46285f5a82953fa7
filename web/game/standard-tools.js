/** The tools that every game has, with a game's own among them. */
import { chooseNewGame, replaceGame } from "./sheets.js";
import { text } from "./text.js";
import { Tool, toolbar } from "./tools.js";

/**
 * @template Params, Action, View, Event
 * @param {import("../modes/placed.js").PlacedMode} mode
 * @param {import("../engine/session.js").Session<Params, Action, View, Event>} session
 * @param {import("./pause.js").Pause} pause
 * @param {Tool[]} own
 */
export function standardTools(mode, session, pause, own) {
  const start = (params = session.params) => session.inTurn(() => session.start(params));
  const again = () => session.inTurn(() => session.restart());

  const deal = new Tool("new", text.new, "N", () => {
    if (mode.chooser) chooseNewGame(mode.chooser(session.params), mode.slot, start);
    else replaceGame(mode.slot, text.askNew, text.newGame, start);
  });
  const restart = new Tool("restart", text.restart, "R", () =>
    replaceGame(mode.slot, text.askRestart, text.restart, again),
  );
  const rest = new Tool("pause", text.pause, "P", () => pause.set(!pause.on));
  const undo = new Tool("undo", text.undo, "U", () => session.inTurn(() => session.undo()));
  const hint = new Tool("hint", text.hint, "H", () => session.inTurn(() => session.act({ type: "hint" })));

  const dealsAnew = mode.defaultParams && !mode.link && !mode.levels;
  const offered = [...(dealsAnew ? [deal] : []), restart, rest, ...(mode.undoes ? [undo] : []), hint, ...own];

  return {
    element: toolbar(text.controls, offered),

    /** @param {boolean} takingMoves */
    refresh(takingMoves) {
      deal.enabled = session.inReach;
      restart.enabled = session.inReach && Boolean(session.reply);
      rest.enabled = session.playing;
      rest.relabel(pause.on ? "play" : "pause", pause.on ? text.resume : text.pause);
      if (typeof mode.undoes === "function")
        undo.element.hidden = !(session.reply && mode.undoes(session.reply.view));
      undo.enabled = takingMoves && Boolean(session.reply?.can_undo);
      for (const tool of [hint, ...own]) tool.enabled = takingMoves;
    },
  };
}
