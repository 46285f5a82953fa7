/**
 * Pauses a game, which stops the clock and hides the board: on request, while a dialog is open, or when the tab is
 * hidden.
 */

import { button } from "../shell/controls.js";
import { html } from "../shell/dom.js";
import { announce } from "../shell/notices.js";
import { isSheetOpen } from "../shell/sheet.js";
import { text } from "./text.js";

/** @import { Session } from "../engine/session.js" */

export class Pause {
  /** Whether the game waits for the player to resume it. */
  on = false;
  #resume = button(text.resume, () => this.set(false), { symbol: "play", primary: true });
  #overlay = html("div", { class: "veil", hidden: true }, html("h2", {}, text.paused), this.#resume);
  #board;
  #session;
  #timed;
  #onChange;

  /**
   * @param {import("../board/board.js").Board} board
   * @param {Session<any, any, any, any>} session
   * @param {{ timed: boolean, onChange: () => void, signal: AbortSignal }} options
   */
  constructor(board, session, { timed, onChange, signal }) {
    this.#board = board;
    this.#session = session;
    this.#timed = timed;
    this.#onChange = onChange;
    this.#resume.autofocus = false;
    board.frame.append(this.#overlay);
    addEventListener("sheetchange", () => this.set(this.on), { signal });
    document.addEventListener("visibilitychange", () => this.set(this.on), { signal });
  }

  /** @param {boolean} on */
  set(on) {
    const { playing, clock } = this.#session;
    const wasOn = this.on;
    // A closing dialog cannot return the focus to a board that is still hidden.
    const lostFocus = this.#board.window.hidden && document.activeElement?.contains(this.#board.frame);
    const hadFocus = lostFocus || this.#board.frame.contains(document.activeElement);
    this.on = playing && (on || (this.#timed && document.hidden));
    clock.hold("pause", this.on || document.hidden || isSheetOpen());

    const isBoardHidden = this.on || (this.#timed && playing && isSheetOpen());
    this.#overlay.hidden = !this.on;
    this.#board.window.hidden = isBoardHidden;
    if (hadFocus) (this.on ? this.#resume : this.#board.grid.element).focus({ preventScroll: true });
    if (this.on && !wasOn) announce(text.paused);
    this.#onChange();
  }
}
