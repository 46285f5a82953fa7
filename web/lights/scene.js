/**
 * The part of the game screen that is Lights Out's own: its board, stats and caption, updated from the engine's
 * replies.
 */
import { playEffect } from "../audio/effects.js";
import { Board } from "../board/board.js";
import { AutoComplete } from "../game/auto-complete.js";
import { spokenPlace } from "../game/figures.js";
import { Stat } from "../game/stat.js";
import { text as gameText } from "../game/text.js";
import { attainableStars } from "../levels/stars.js";
import { announce } from "../shell/notices.js";
import { Caption } from "./caption.js";
import { showMethod } from "./chase-table.js";
import { Lamps } from "./lamps.js";
import { parText } from "./par-text.js";
import { onPressMarksChange, showsPressMarks } from "./press-marks.js";
import { hasPreview, Preview } from "./preview.js";
import { Rings } from "./rings.js";
import { text } from "./text.js";
import { progress, reasonInWords, spokenLamp, spokenPresses } from "./wording.js";

/** @import { LightsAction } from "../types/LightsAction" */
/** @import { LightsEvent } from "../types/LightsEvent" */
/** @import { LightsParams } from "../types/LightsParams" */
/** @import { LightsView } from "../types/LightsView" */
/** @typedef {import("../engine/session.js").Session<LightsParams, LightsAction, LightsView, LightsEvent>} LightsSession */

/**
 * @param {LightsSession} session
 * @param {AbortSignal} signal
 * @param {import("../levels/stars.js").StarsStat} [starsStat] for puzzles with a par
 * @returns {import("../game/game.js").Scene<LightsView, LightsEvent>}
 */
export function lightsScene(session, signal, starsStat) {
  const board = new Board({
    label: text.title,
    rim: 0.025,
    largestCell: 150,
    describe,
    activate: press,
    aim,
  });
  const lamps = new Lamps(board);
  const preview = new Preview(session, board, lamps);
  const caption = new Caption(() => session.inTurn(() => showMethod(session)));
  const auto = new AutoComplete(session, board, () => caption.showRules());
  const progressStat = new Stat(text.litCount);
  const presses = new Stat(text.presses, { lead: true });
  const rings = new Rings(board);
  signal.addEventListener("abort", () => auto.stop());
  onPressMarksChange(markPresses, signal);

  /**
   * @param {number} cell
   * @returns {string}
   */
  function describe(cell) {
    const colours = session.reply?.view.puzzle?.colours ?? 2;
    const lamp = spokenLamp(lamps.digitAt(cell), lamps.wantedAt(cell), colours);
    return (
      lamp +
      spokenPresses(lamps.pressesAt(cell), colours) +
      (rings.cells.includes(cell) ? gameText.hinted : "")
    );
  }

  /** @type {Preview["aim"]} */
  function aim(cell, byKeys) {
    preview.aim(cell, byKeys);
  }

  /** @param {number} cell */
  function press(cell) {
    if (lamps.digitAt(cell) === undefined) return;
    board.ripple(cell);
    session.inTurn(() => session.act({ type: "press", cell }));
  }

  function markPresses() {
    lamps.showPresses(showsPressMarks() ? session.reply?.view.pressed : undefined);
    board.grid.refresh();
  }

  /** @type {(hint: Extract<LightsEvent, { type: "hint" }>, view: LightsView) => void} */
  function showHint(hint, view) {
    const { cell, reason } = hint;
    /** @param {number} cell */
    const placeOf = (cell) => spokenPlace(board.layout, cell);
    rings.show([cell], { reasons: reason.type === "last_to_reach" ? [reason.lamp] : [] });
    board.pointOut(cell);
    playEffect("hint");
    announce(`${gameText.hintAt(placeOf(cell))} ${reasonInWords(hint, view, placeOf)}`);
  }

  function hideHint() {
    rings.show([]);
    caption.showRules();
  }

  /**
   * @param {LightsEvent} event
   * @param {import("../types/Reply").Reply<LightsView, LightsEvent>} reply
   */
  function showEvent(event, { view, events }) {
    switch (event.type) {
      case "pressed": {
        const { pressed, count, all } = progress(view);
        hideHint();
        playEffect(lamps.digitAt(event.cell) ? "lampOn" : "lampOff");
        announce(pressed(spokenPlace(board.layout, event.cell), count, all));
        if (!auto.active) return;
        board.reveal(event.cell);
        return board.ripple(event.cell);
      }
      case "pressed_all":
        return hideHint();
      case "hint":
        return showHint(event, view);
      case "solution": {
        const hint = events.find((other) => other.type === "hint");
        const toGo = text.toGo(event.presses_left, event.proven_fewest);
        if (hint) caption.say(reasonInWords(hint, view), toGo);
        else caption.say(toGo, auto.active ? text.takeOver : "");
      }
    }
  }

  return {
    board,
    stats: [progressStat.element, presses.element, ...(starsStat ? [starsStat.element] : [])],
    withoutBest: Boolean(starsStat),
    tools: [auto.starter],
    extras: [caption.element, auto.element],

    deal(view) {
      const { puzzle } = view;
      auto.stop();
      hideHint();
      caption.introduce(view);
      lamps.reset(view.rows, puzzle?.colours, Array.isArray(puzzle?.goal) ? puzzle.goal : []);
      preview.reset();
      board.aiming = hasPreview(puzzle);
      board.arrange(view, puzzle?.shape ? { name: puzzle.shape, cells: view.rows.join("") } : undefined);
    },

    update(reply, cause) {
      const { view, events, status, helped } = reply;
      const allAtOnce = events.some(({ type }) => type === "pressed_all");
      lamps.switchTo(view.rows, allAtOnce);
      if (cause === "undo") hideHint();
      for (const event of events) showEvent(event, reply);
      markPresses();
      if (cause === "resume" && !view.pressed)
        session.inTurn(() => session.act({ type: "recount", log: session.save?.log ?? [] }));
      const { label, count, all } = progress(view);
      progressStat.label = label;
      progressStat.value = `${count}/${all}`;
      presses.value = view.presses;
      if (view.challenge)
        starsStat?.show(parText.par(view.challenge.par), attainableStars(view.challenge.stars, helped));
      if (status !== "won") return;
      auto.stop();
      preview.reset();
      caption.showEnding();
      lamps.cheer();
    },
  };
}
