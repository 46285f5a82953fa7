/** Shows a word of praise and fireworks for a long Match-3 cascade or a combination of specials. */
import { playEffect } from "../../audio/effects.js";
import { html } from "../../shell/dom.js";
import { animate, prefersReducedMotion, wait } from "../../shell/motion.js";
import { LightEffects } from "../canvas/light-effects.js";
import { TILE_COLOURS } from "../faces.js";
import { text } from "../text.js";
import { BLASTS } from "./powers.js";

/** The depth of cascade that earns each of the words. */
const DEPTHS = [3, 5, 7, 9];
const WORD_MS = 1100;
const FIREWORK_MS = 110;

/**
 * The rank of the praise that a round earns, from 1, or 0 for none.
 * @type {(round: import("./clearing.js").Round) => number}
 */
export const rankOf = ({ fired, cleared }) =>
  Math.max(
    DEPTHS.filter((depth) => cleared.cascade >= depth).length,
    ...fired.map(({ power }) => BLASTS[power].praise ?? 0),
  );

export class Praise {
  #word = html("p", { class: "praise", "aria-hidden": "true" });
  /** Counts the words shown, so that an older word's timer does not remove a newer word. */
  #shown = 0;
  #board;
  #animator;

  /**
   * @param {import("../../board/board.js").Board} board
   * @param {import("../canvas/animator.js").Animator} animator
   */
  constructor(board, animator) {
    this.#board = board;
    this.#animator = animator;
    board.window.append(this.#word);
  }

  /** @param {number} rank */
  give(rank) {
    playEffect("praise", rank);
    this.say(text.praise[rank - 1], rank);
    this.#fireworks(this.#animator.isSlow ? 1 : 2 * rank - 1);
  }

  /**
   * Shows words over the board. A higher rank is written larger.
   * @type {(words: string, rank: number) => Promise<void>}
   */
  async say(words, rank) {
    const [word, turn] = [this.#word, ++this.#shown];
    word.textContent = words;
    word.dataset.rank = `${rank}`;
    const frames = [
      { opacity: 0, scale: 0.5, easing: "cubic-bezier(0.3, 1.5, 0.5, 1)" },
      { opacity: 1, scale: 1, offset: 0.2 },
      { opacity: 1, scale: 1, offset: 0.8 },
      { opacity: 0, scale: 1 },
    ];
    const isStill = prefersReducedMotion() || this.#animator.isSlow;
    await (isStill ? wait(WORD_MS) : animate(word, frames, { duration: WORD_MS }));
    if (turn === this.#shown) this.clear();
  }

  clear() {
    this.#word.textContent = "";
  }

  /**
   * Shows fireworks around the word, alternately to its left and right.
   * @param {number} count
   */
  #fireworks(count) {
    const { columns, rows } = this.#board.layout;
    for (let index = 0; index < count; index++) {
      const side = count === 1 ? 0 : (index % 2 ? 1 : -1) * (0.1 + 0.25 * Math.random());
      const centre = { x: (columns - 1) * (0.5 + side), y: (rows - 1) * (0.1 + 0.4 * Math.random()) };
      const colour = index === 0 ? "#ffd05a" : TILE_COLOURS[index % TILE_COLOURS.length];
      new LightEffects(this.#animator, colour, index * FIREWORK_MS).firework(centre, 1.7);
    }
  }
}
