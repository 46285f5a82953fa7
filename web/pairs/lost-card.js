/**
 * The card that says that a Link Pairs position can no longer be cleared, and offers to shuffle or to go back. The
 * board stays playable.
 */
import { playEffect } from "../audio/effects.js";
import { button, iconButton } from "../shell/controls.js";
import { html } from "../shell/dom.js";
import { text as shellText } from "../shell/text.js";
import { text } from "./text.js";

/** @import { PairsView } from "../types/PairsView" */

export class LostCard {
  #verdict = html("h2", { id: "rescue-verdict" });
  #offer = html("p");
  element = html("div", {
    class: "rescue",
    role: "group",
    "aria-labelledby": this.#verdict.id,
    hidden: true,
  });
  #shuffle = button(text.shuffle, () => this.take("shuffle"), { symbol: "shuffle" });
  #back = button(text.goBack, () => this.take("go_back"), { symbol: "undo", primary: true });
  #session;
  #board;

  /**
   * @param {import("./scene.js").PairsSession} session
   * @param {import("../board/board.js").Board} board
   */
  constructor(session, board) {
    this.#session = session;
    this.#board = board;
    this.#back.autofocus = false;
    this.#back.ariaKeyShortcuts = "B";
    this.#back.title = `${text.goBack} (B)`;
    const close = iconButton("close", shellText.close, () => this.hide());
    this.element.append(
      html("div", { class: "words" }, this.#verdict, this.#offer),
      html("div", { class: "actions" }, this.#shuffle, this.#back),
      close,
    );
  }

  /**
   * @param {PairsView} view a lost position
   * @returns {string} what the card says
   */
  show({ stuck, can_go_back }) {
    if (this.element.hidden) playEffect("warning");
    this.#verdict.textContent = stuck ? text.stuck : text.lost;
    this.#offer.textContent = can_go_back ? text.askBack : text.askShuffle;
    this.#back.hidden = !can_go_back;
    this.#shuffle.classList.toggle("primary", !can_go_back);
    this.element.hidden = false;
    return `${this.#verdict.textContent}. ${this.#offer.textContent}`;
  }

  hide() {
    if (this.element.contains(document.activeElement))
      this.#board.grid.element.focus({ preventScroll: true });
    this.element.hidden = true;
  }

  /**
   * Shuffles or goes back. On a second tap the position is no longer lost, so nothing happens.
   * @param {"shuffle" | "go_back"} type
   */
  take(type) {
    const session = this.#session;
    if (!this.#board.locked) session.inTurn(() => session.reply?.view.lost && session.act({ type }));
  }
}
