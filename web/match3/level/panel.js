/**
 * The display around a Match-3 level's board: the moves left, the goals, the attainable stars, and the level's name and
 * tip.
 */

import { Stat } from "../../game/stat.js";
import { attainableStars } from "../../levels/stars.js";
import { html, icon, setVariables } from "../../shell/dom.js";
import { language } from "../../shell/language.js";
import { text } from "../text.js";
import { Counter } from "./counter.js";
import { Flights, spotOf } from "./flights.js";
import { isFor, parOf } from "./goals.js";
import { Tip } from "./tip.js";

/** @import { Match3Level } from "../../types/Match3Level" */
/** @import { Collected } from "../view/board-view.js" */

const FEW_MOVES = 3;
/** Widths, counted in digits: of one row of goals on the narrowest phone, and of a goal without its number. */
const [ROW_DIGITS, CHIP_DIGITS] = [25, 4];
/** A counter counts down in at most this many steps per round, since each step makes the browser lay out text. */
const [TICKS, TICKS_IF_SLOW] = [4, 1];
const SPARE_STEP_IF_SLOW = 5;
const TICK_MS = 60;
const FLIGHT_MS = 480;

export class LevelPanel {
  #moves = new Stat(text.moves, { lead: true });
  #goals = html("div", { class: "stat goals" });
  #fill = html("i");
  #stars = [0, 1, 2].map(() => icon("star"));
  #gauge = html(
    "div",
    { class: "star-gauge", role: "img" },
    html("div", { class: "time-bar" }, this.#fill),
    ...this.#stars,
  );
  #tip = new Tip();
  #skipHint = html("p", { class: "skip-hint", hidden: true }, text.skip);
  /** @type {Counter[]} */
  #counters = [];
  stats = [this.#moves.element, this.#goals];
  #flights;
  #animator;

  /**
   * @param {import("../../board/board.js").Board} board
   * @param {import("../canvas/animator.js").Animator} animator
   */
  constructor(board, animator) {
    this.#animator = animator;
    this.#flights = new Flights(board, animator);
    this.extras = [this.#gauge, this.#tip.element, this.#flights.element];
    board.window.append(this.#skipHint);
  }

  /** @type {(level: Match3Level, helped: boolean, isDaily: boolean) => void} */
  deal(level, helped, isDaily) {
    const [name, tip] = isDaily
      ? [text.par(parOf(level)), text.parWhy]
      : [level.name?.[language()] ?? "", level.tip?.[language()] ?? ""];
    this.#counters = level.goals.map(({ goal }) => new Counter(goal, this.#animator));
    this.#goals.replaceChildren(
      html("dt", {}, text.goals(level.goals.length)),
      ...this.#counters.map(({ element }) => element),
    );
    const digits = level.goals.reduce((sum, { goal }) => sum + Math.max(2, `${goal.count}`.length), 0);
    this.#goals.classList.toggle("crowded", digits + CHIP_DIGITS * level.goals.length > ROW_DIGITS);
    for (const [index, spare] of [0, ...level.stars].entries()) {
      setVariables(this.#stars[index], { share: Math.min(1, spare / level.moves), index });
    }
    this.showMoves(level, { won: false, helped });
    this.showGoals(level);
    this.#tip.show(name, tip);
  }

  /**
   * @param {Match3Level} level
   * @param {{ won: boolean, helped: boolean }} game a game that is not won yet needs at least one more move, which
   *   lowers the attainable stars
   */
  showMoves({ moves, moves_left, stars }, { won, helped }) {
    const attainable = [0, ...stars].filter((spare) => moves_left - (won ? 0 : 1) >= spare).length;
    const atStake = attainableStars(attainable, helped);
    this.#moves.value = moves_left;
    this.#moves.element.classList.toggle("few", moves_left <= FEW_MOVES && !won);
    this.#fill.style.translate = `${(moves_left / moves - 1) * 100}%`;
    this.#gauge.ariaLabel = this.#gauge.title = text.atStake(atStake) + (helped ? "" : text.starRule(stars));
    for (const [index, star] of this.#stars.entries()) star.classList.toggle("lost", index >= atStake);
  }

  /** @param {Match3Level} level */
  showGoals({ goals }) {
    for (const [index, { left }] of goals.entries()) this.#counters[index].set(left);
  }

  /**
   * Flies some of the collected items to each goal that they count towards.
   * @type {import("../view/board-view.js").ScoreListener["collect"]}
   */
  collect(left, collected, delay = 0) {
    for (const [index, counter] of this.#counters.entries()) {
      const drop = counter.left - left[index];
      if (drop <= 0) {
        counter.set(left[index]);
        continue;
      }
      const found = collected.filter((each) => isFor(each, counter.goal)).sort((a, b) => a.delay - b.delay);
      const ticks = Math.min(drop, found.length || drop, this.#animator.isSlow ? TICKS_IF_SLOW : TICKS);
      counter.expect(drop);
      for (let tick = 0; tick < ticks; tick++) {
        const amount = Math.ceil((drop * (tick + 1)) / ticks) - Math.ceil((drop * tick) / ticks);
        const flyer = found.at(Math.floor((tick * found.length) / ticks));
        const arrival = flyer
          ? this.#fly(flyer, counter, tick * TICK_MS)
          : this.#animator.after(delay + tick * TICK_MS, () => {});
        arrival.then(() => counter.receive(amount));
      }
    }
  }

  /** @type {(collected: Collected, counter: Counter, lag: number) => Promise<void>} */
  #fly({ cell, face, delay }, { picture }, lag) {
    const from = this.#flights.spotOfCell(cell);
    return this.#flights.fly(face, from, spotOf(picture), { delay, duration: FLIGHT_MS + lag });
  }

  /** @param {boolean} isShown */
  showSkipHint(isShown) {
    this.#skipHint.hidden = !isShown;
  }

  /**
   * Shows the moves left during the finale, without changing the stars that were won.
   * @param {number} moves
   */
  showSpareMoves(moves) {
    if (!this.#animator.isSlow || moves % SPARE_STEP_IF_SLOW === 0) this.#moves.value = moves;
  }

  /** @type {(face: import("../sprites.js").Face, cell: number, duration: number) => Promise<void>} */
  flyFromMoves(face, cell, duration) {
    const to = this.#flights.spotOfCell(cell);
    const from = { ...spotOf(this.#moves.element), size: to.size / 2 };
    return this.#flights.fly(face, from, to, { duration });
  }

  /** Brings the counters up to date at once, after the animations have been stopped. */
  landFlights() {
    this.#flights.land();
    for (const counter of this.#counters) counter.receiveAll();
  }
}
