/** The Lights Out board, its figures and its caption, kept in step with the engine. */
import { playEffect } from "../audio/effects.js";
import { Board } from "../board/board.js";
import { spokenPlace } from "../game/figures.js";
import { text as gameText } from "../game/text.js";
import { Stat } from "../game/tools.js";
import { html } from "../shell/dom.js";
import { announce } from "../shell/notices.js";
import { AutoComplete } from "./auto-complete.js";
import { Lamps } from "./lamps.js";
import { text } from "./text.js";

/** @import { LightsAction } from "../types/LightsAction" */
/** @import { LightsEvent } from "../types/LightsEvent" */
/** @import { LightsView } from "../types/LightsView" */
/** @typedef {import("../engine/session.js").Session<{ size: number }, LightsAction, LightsView, LightsEvent>} LightsSession */

/**
 * @param {LightsSession} session
 * @param {AbortSignal} left
 * @returns {import("../game/game.js").Scene<LightsView, LightsEvent>}
 */
export function lightsScene(session, left) {
  const board = new Board({ label: text.title, rim: 0.025, largestCell: 150, describe, activate: press });
  const lamps = new Lamps(board);
  const auto = new AutoComplete(session, board, showGoal);
  const lit = new Stat(text.litCount);
  const presses = new Stat(text.presses, { lead: true });
  const caption = html("p", { class: "caption" }, text.goal);
  const hintRing = board.plane.appendChild(html("div", { class: "mark hint-ring", hidden: true }));
  /** @type {number | undefined} */
  let hinted;
  left.addEventListener("abort", () => auto.stop());

  /**
   * @param {number} cell
   * @returns {string}
   */
  function describe(cell) {
    return (lamps.digitAt(cell) ? text.lit : text.dark) + (cell === hinted ? gameText.hinted : "");
  }

  /** @param {number} cell */
  function press(cell) {
    auto.stop();
    board.ripple(cell);
    session.inTurn(() => session.act({ type: "press", cell }));
  }

  function showGoal() {
    caption.textContent = text.goal;
  }

  /** @param {number} [cell] */
  function showHint(cell) {
    hinted = cell;
    hintRing.hidden = cell === undefined;
    if (cell === undefined) return showGoal();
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
      case "pressed":
        showHint();
        playEffect(lamps.digitAt(event.cell) ? "lampOn" : "lampOff");
        announce(text.pressed(spokenPlace(board.layout, event.cell), view.lit, view.width * view.height));
        if (!auto.active) return;
        board.reveal(event.cell);
        return board.ripple(event.cell);
      case "pressed_all":
        return showHint();
      case "hint":
        return showHint(event.cell);
      case "solution":
        caption.replaceChildren(text.toGo(event.presses_left, event.proven_fewest));
        if (auto.active) caption.append(html("span", {}, text.takeOver));
    }
  }

  return {
    board,
    stats: [lit.element, presses.element],
    tools: [auto.starter],
    extras: [caption, auto.element],

    deal(view) {
      auto.stop();
      showHint();
      lamps.reset(view.rows);
      board.arrange(view);
    },

    update({ view, events, status }, cause) {
      const allAtOnce = events.some(({ type }) => type === "pressed_all");
      lamps.switchTo(view.rows, allAtOnce);
      if (cause === "undo") showHint();
      for (const event of events) showEvent(event, view);
      board.grid.refresh();
      lit.value = `${view.lit}/${view.width * view.height}`;
      presses.value = view.presses;
      if (status !== "won") return;
      auto.stop();
      caption.textContent = text.ending;
      lamps.cheer();
    },
  };
}
