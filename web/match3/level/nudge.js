/** When the player has been idle for a while, the two tiles of a legal swap lean towards each other. It is no help. */
import { prefersStillness } from "../../shell/motion.js";
import { isSheetOpen } from "../../shell/sheet.js";

const IDLE_MS = 6000;
const STIR_MS = 900;
/** How far a tile leans, in cells. */
const LEAN = 0.13;
/** After so many stirs the player has seen it, or is away. */
const MOST_STIRS = 3;

export class Nudge {
  #timer = 0;
  /** Puts the stirring tiles back. @type {(() => void) | undefined} */
  #settle;
  #session;
  #board;
  #table;

  /**
   * @param {import("../scene.js").Match3Session} session
   * @param {import("../../board/board.js").Board} board
   * @param {import("../view/board-view.js").Table} table
   * @param {AbortSignal} signal
   */
  constructor(session, board, table, signal) {
    this.#session = session;
    this.#board = board;
    this.#table = table;
    for (const type of ["pointerdown", "keydown", "click", "sheetchange", "visibilitychange"])
      addEventListener(type, () => this.restart(), { capture: true, passive: true, signal });
    signal.addEventListener("abort", () => this.stop());
  }

  /** Counts the idle time from now. */
  restart() {
    this.stop();
    this.#wait(MOST_STIRS);
  }

  stop() {
    clearTimeout(this.#timer);
    this.#settle?.();
    this.#settle = undefined;
  }

  /** @param {number} stirs that are left */
  #wait(stirs) {
    this.#timer = setTimeout(() => {
      const swap = this.#session.reply?.view.level?.nudge;
      if (!swap || !this.#isWelcome()) return;
      this.#stir(swap);
      if (stirs > 1) this.#wait(stirs - 1);
    }, IDLE_MS);
  }

  #isWelcome() {
    const isAway = this.#board.locked || document.hidden || isSheetOpen();
    return this.#session.idle && !isAway && !prefersStillness() && this.#table.marks.pointedAt.length === 0;
  }

  /** @param {import("../../types/Slide").Slide} swap */
  #stir({ from, to }) {
    const { stage, pieces } = this.#table;
    const pair = [
      [from, to],
      [to, from],
    ].flatMap(([cell, other]) => {
      const piece = pieces.at(cell);
      return piece ? [{ piece, home: pieces.centreOf(cell), goal: pieces.centreOf(other) }] : [];
    });
    const settle = () => {
      for (const { piece, home } of pair) Object.assign(piece, home);
      stage.redraw();
    };
    this.#settle = settle;
    for (const { piece, home, goal } of pair) {
      stage.animate(piece, { duration: STIR_MS }, (t) => {
        if (this.#settle !== settle) return;
        const lean = t < 1 ? LEAN * Math.sin(2 * Math.PI * t) ** 2 : 0;
        piece.x = home.x + lean * (goal.x - home.x);
        piece.y = home.y + lean * (goal.y - home.y);
        if (t === 1 && piece === pair.at(-1)?.piece) this.#settle = undefined;
      });
    }
  }
}
