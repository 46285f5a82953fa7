/**
 * When the player has been idle for a while, the two tiles of a legal swap lean towards each other. This does not count
 * as help.
 */
import { prefersReducedMotion } from "../../shell/motion.js";
import { isSheetOpen } from "../../shell/sheet.js";

const IDLE_MS = 6000;
const NUDGE_MS = 900;
/** How far a tile leans, in cells. */
const LEAN = 0.13;
/** After this many nudges the player has seen it, or is away. */
const MAX_REPEATS = 3;

export class Nudge {
  #timer = 0;
  /**
   * Puts the leaning tiles back.
   * @type {(() => void) | undefined}
   */
  #resetTiles;
  #session;
  #board;
  #boardView;

  /**
   * @param {import("../scene.js").Match3Session} session
   * @param {import("../../board/board.js").Board} board
   * @param {import("../view/board-view.js").BoardView} boardView
   * @param {AbortSignal} signal
   */
  constructor(session, board, boardView, signal) {
    this.#session = session;
    this.#board = board;
    this.#boardView = boardView;
    for (const type of ["pointerdown", "keydown", "click", "sheetchange", "visibilitychange"])
      addEventListener(type, () => this.restart(), { capture: true, passive: true, signal });
    signal.addEventListener("abort", () => this.stop());
  }

  /** Counts the idle time from now. */
  restart() {
    this.stop();
    this.#wait(MAX_REPEATS);
  }

  stop() {
    clearTimeout(this.#timer);
    this.#resetTiles?.();
    this.#resetTiles = undefined;
  }

  /**
   * Waits for the idle time and then nudges, up to `repeats` times.
   * @param {number} repeats
   */
  #wait(repeats) {
    this.#timer = setTimeout(() => {
      const swap = this.#session.reply?.view.level?.nudge;
      if (!swap || !this.#mayShow()) return;
      this.#animateSwap(swap);
      if (repeats > 1) this.#wait(repeats - 1);
    }, IDLE_MS);
  }

  #mayShow() {
    const isAway = this.#board.locked || document.hidden || isSheetOpen();
    return (
      this.#session.idle && !isAway && !prefersReducedMotion() && this.#boardView.marks.pointedAt.length === 0
    );
  }

  /** @param {import("../../types/Slide").Slide} swap */
  #animateSwap({ from, to }) {
    const { animator, pieces } = this.#boardView;
    const pair = [
      [from, to],
      [to, from],
    ].flatMap(([cell, other]) => {
      const piece = pieces.at(cell);
      return piece ? [{ piece, home: pieces.centreOf(cell), goal: pieces.centreOf(other) }] : [];
    });
    const resetTiles = () => {
      for (const { piece, home } of pair) Object.assign(piece, home);
      animator.redraw();
    };
    this.#resetTiles = resetTiles;
    for (const { piece, home, goal } of pair) {
      animator.animate(piece, { duration: NUDGE_MS }, (t) => {
        if (this.#resetTiles !== resetTiles) return;
        const lean = t < 1 ? LEAN * Math.sin(2 * Math.PI * t) ** 2 : 0;
        piece.x = home.x + lean * (goal.x - home.x);
        piece.y = home.y + lean * (goal.y - home.y);
        if (t === 1 && piece === pair.at(-1)?.piece) this.#resetTiles = undefined;
      });
    }
  }
}
