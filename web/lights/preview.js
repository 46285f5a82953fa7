/** Rings the lamps that a press would change, while a finger, the mouse or the cursor rests on one. */
import { spokenPlace } from "../game/figures.js";
import { announce } from "../shell/notices.js";
import { puzzleText } from "./puzzle-text.js";

/** If more lamps than this change, a screen reader is told only their number. */
const MAX_SPOKEN = 9;

/**
 * Whether a puzzle's presses are unusual enough to need a preview. The plain plus pattern is not.
 * @param {import("../types/LightsPuzzle").LightsPuzzle | undefined} puzzle
 */
export const hasPreview = (puzzle) =>
  puzzle !== undefined &&
  (puzzle.wrap || puzzle.pattern !== "plus" || Boolean(puzzle.surface ?? puzzle.shape));

export class Preview {
  /**
   * The cells that each press changes, as far as the engine has been asked.
   * @type {Map<number, number[]>}
   */
  #affectedCells = new Map();
  /** @type {{ cell: number, aloud: boolean } | undefined} */
  #aim;
  #session;
  #board;
  #lamps;

  /**
   * @param {import("./scene.js").LightsSession} session
   * @param {import("../board/board.js").Board} board
   * @param {import("./lamps.js").Lamps} lamps
   */
  constructor(session, board, lamps) {
    this.#session = session;
    this.#board = board;
    this.#lamps = lamps;
  }

  /** Forgets all about the last puzzle. */
  reset() {
    this.#affectedCells.clear();
    this.aim(undefined);
  }

  /**
   * @param {number | undefined} cell
   * @param {boolean} aloud whether a screen reader is told too
   */
  aim(cell, aloud = false) {
    const isLamp = cell !== undefined && this.#lamps.digitAt(cell) !== undefined;
    if (isLamp && cell === this.#aim?.cell) return;
    this.#aim = isLamp ? { cell, aloud } : undefined;
    this.#show();
    // Moving the mouse queues many turns, but only the cell that it is on by then is asked about.
    if (isLamp && !this.#affectedCells.has(cell))
      this.#session.inTurn(() => cell === this.#aim?.cell && this.#ask(cell));
  }

  /** @param {number} cell */
  async #ask(cell) {
    const [event] = await this.#session.previewEvents({ type: "preview", cell });
    if (event?.type !== "preview") return;
    this.#affectedCells.set(cell, event.cells);
    if (cell === this.#aim?.cell) this.#show();
  }

  #show() {
    const cells = this.#aim && this.#affectedCells.get(this.#aim.cell);
    this.#lamps.mark(new Map(cells?.map((cell) => [cell, { tone: "change" }])));
    if (!cells || !this.#aim?.aloud) return;
    const places =
      cells.length > MAX_SPOKEN ? [] : cells.map((cell) => spokenPlace(this.#board.layout, cell));
    announce(puzzleText.changes(cells.length, places));
  }
}
