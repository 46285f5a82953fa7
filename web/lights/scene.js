/** The Lights Out board, its figures and its caption, kept in step with the engine. */
import { playEffect } from "../audio/effects.js";
import { Board } from "../board/board.js";
import { AutoComplete } from "../game/auto-complete.js";
import { spokenPlace } from "../game/figures.js";
import { Stat } from "../game/stat.js";
import { text as gameText } from "../game/text.js";
import { starsAtStake } from "../levels/stars.js";
import { html } from "../shell/dom.js";
import { announce } from "../shell/notices.js";
import { Caption } from "./caption.js";
import { Lamps } from "./lamps.js";
import { parText } from "./par-text.js";
import { hasPreview, Preview } from "./preview.js";
import { text } from "./text.js";
import { progress, spokenLamp } from "./wording.js";

/** @import { LightsAction } from "../types/LightsAction" */
/** @import { LightsEvent } from "../types/LightsEvent" */
/** @import { LightsParams } from "../types/LightsParams" */
/** @import { LightsView } from "../types/LightsView" */
/** @typedef {import("../engine/session.js").Session<LightsParams, LightsAction, LightsView, LightsEvent>} LightsSession */

/**
 * @param {LightsSession} session
 * @param {AbortSignal} left
 * @param {import("../levels/stakes.js").Stakes} [stakes] for puzzles with a par
 * @returns {import("../game/game.js").Scene<LightsView, LightsEvent>}
 */
export function lightsScene(session, left, stakes) {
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
  const caption = new Caption();
  const auto = new AutoComplete(session, board, () => caption.showGoal());
  const nearness = new Stat(text.litCount);
  const presses = new Stat(text.presses, { lead: true });
  const hintRing = board.plane.appendChild(html("div", { class: "mark hint-ring", hidden: true }));
  /** @type {number | undefined} */
  let hinted;
  left.addEventListener("abort", () => auto.stop());

  /**
   * @param {number} cell
   * @returns {string}
   */
  function describe(cell) {
    const colours = session.reply?.view.puzzle?.colours ?? 2;
    const lamp = spokenLamp(lamps.digitAt(cell), lamps.wantedAt(cell), colours);
    return lamp + (cell === hinted ? gameText.hinted : "");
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

  /** @param {number} [cell] */
  function showHint(cell) {
    hinted = cell;
    hintRing.hidden = cell === undefined;
    if (cell === undefined) return caption.showGoal();
    hintRing.style.translate = board.layout.translation(cell);
    board.pointOut(cell);
    playEffect("hint");
    announce(gameText.hintAt(spokenPlace(board.layout, cell)));
  }

  /**
   * @param {LightsEvent} event
   * @param {LightsView} view
   */
  function showEvent(event, view) {
    switch (event.type) {
      case "pressed": {
        const { pressed, count, all } = progress(view);
        showHint();
        playEffect(lamps.digitAt(event.cell) ? "lampOn" : "lampOff");
        announce(pressed(spokenPlace(board.layout, event.cell), count, all));
        if (!auto.active) return;
        board.reveal(event.cell);
        return board.ripple(event.cell);
      }
      case "pressed_all":
        return showHint();
      case "hint":
        return showHint(event.cell);
      case "solution":
        caption.say(text.toGo(event.presses_left, event.proven_fewest), auto.active ? text.takeOver : "");
    }
  }

  return {
    board,
    stats: [nearness.element, presses.element, ...(stakes ? [stakes.element] : [])],
    withoutBest: Boolean(stakes),
    tools: [auto.starter],
    extras: [caption.element, auto.element],

    deal(view) {
      const { puzzle } = view;
      auto.stop();
      showHint();
      caption.introduce(puzzle, view.challenge?.news);
      lamps.reset(view.rows, puzzle?.colours, Array.isArray(puzzle?.goal) ? puzzle.goal : []);
      preview.reset();
      board.aiming = hasPreview(puzzle);
      board.arrange(view, puzzle?.shape ? { name: puzzle.shape, cells: view.rows.join("") } : undefined);
    },

    update({ view, events, status, helped }, cause) {
      const allAtOnce = events.some(({ type }) => type === "pressed_all");
      lamps.switchTo(view.rows, allAtOnce);
      if (cause === "undo") showHint();
      for (const event of events) showEvent(event, view);
      board.grid.refresh();
      const { label, count, all } = progress(view);
      nearness.label = label;
      nearness.value = `${count}/${all}`;
      presses.value = view.presses;
      if (view.challenge)
        stakes?.show(parText.par(view.challenge.par), starsAtStake(view.challenge.stars, helped));
      if (status !== "won") return;
      auto.stop();
      preview.reset();
      caption.showEnding();
      lamps.cheer();
    },
  };
}
