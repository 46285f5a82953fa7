/** A word and fireworks for a long cascade or a combination. */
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

/** @type {(round: import("./clearing.js").Round) => number} 0 for no praise, or 1 and up for each of the words */
export const rankOf = ({ fired, cleared }) =>
  Math.max(
    DEPTHS.filter((depth) => cleared.cascade >= depth).length,
    ...fired.map(({ power }) => BLASTS[power].praise ?? 0),
  );

export class Praise {
  #word = html("p", { class: "praise", "aria-hidden": "true" });
  /** Counts the words, so that an older one does not take a newer one down. */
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

  /** @type {(words: string, rank: number) => Promise<void>} a higher rank is written larger */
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

  /** @param {number} count they burst left and right in turn, round the word */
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
