/** What stands around a level's board: the moves left, the goals, the stars at stake, its name and its tip. */

import { playEffect } from "../../audio/effects.js";
import { Stat } from "../../game/stat.js";
import { starsAtStake } from "../../levels/stars.js";
import { html, icon, setVariables } from "../../shell/dom.js";
import { language } from "../../shell/language.js";
import { animate } from "../../shell/motion.js";
import { ice, tile } from "../pictures.js";
import { text } from "../text.js";
import { tileText } from "../tile-text.js";
import { Tip } from "./tip.js";

/** @import { Match3Level } from "../../types/Match3Level" */
/** @typedef {Match3Level["goals"][number]["goal"]} Goal */

const FEW_MOVES = 3;
/** Widths in digits: of one row of goals on the narrowest phone, and of a goal without its figure. */
const [ROW_DIGITS, CHIP_DIGITS] = [25, 4];
/** A counter runs down in at most this many ticks, since each one lays out text. */
const TICKS = 4;
const TICK_MS = 60;

/** @param {Goal} goal */
function nameOf(goal) {
  return goal.type === "collect" ? tileText.names[goal.kind - 1] : text.goalNames[goal.type];
}

/** @param {Goal} goal */
function pictureOf(goal) {
  if (goal.type === "score") return icon("trophy");
  return goal.type === "ice" ? ice(1) : tile(`${goal.kind}`);
}

/** A goal's picture, and how much of it is still wanted. */
class Counter {
  #figure = html("b");
  #left = -1;

  /** @param {Goal} goal */
  constructor(goal) {
    this.name = nameOf(goal);
    setVariables(this.#figure, { digits: `${goal.count}`.length });
    this.element = html(
      "dd",
      { class: "goal", title: this.name },
      html("span", { role: "img" }, pictureOf(goal), this.#figure),
    );
  }

  /** @param {number} left */
  show(left) {
    if (left === this.#left) return;
    this.#left = left;
    this.#figure.replaceChildren(left > 0 ? `${left}` : icon("check"));
    this.element.classList.toggle("met", left === 0);
    this.element.children[0].ariaLabel = text.wanted(this.name, left);
  }

  /**
   * @param {number} left
   * @param {import("../canvas/stage.js").Stage} stage
   */
  async runDown(left, stage) {
    const drop = this.#left - left;
    if (drop <= 0) return;
    const ticks = Math.min(drop, TICKS);
    animate(this.element, { scale: [1, 1.2, 1] }, { duration: 320, easing: "ease-out" });
    await stage.run({ duration: ticks * TICK_MS }, (t) => {
      this.show(left + Math.round(drop * (1 - Math.ceil(t * ticks) / ticks)));
    });
    if (left === 0) playEffect("goal");
  }
}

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
  /** @type {Counter[]} */
  #counters = [];
  stats = [this.#moves.element, this.#goals];
  extras = [this.#gauge, this.#tip.element];

  /** @type {(level: Match3Level, helped: boolean) => void} */
  deal(level, helped) {
    const [name, tip] = [level.name?.[language()] ?? "", level.tip?.[language()] ?? ""];
    this.#counters = level.goals.map(({ goal }) => new Counter(goal));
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
   * @param {{ won: boolean, helped: boolean }} game if it is not won, that will take at least one more move
   */
  showMoves({ moves, moves_left, stars }, { won, helped }) {
    const inReach = [0, ...stars].filter((spare) => moves_left - (won ? 0 : 1) >= spare).length;
    const atStake = starsAtStake(inReach, helped);
    this.#moves.value = moves_left;
    this.#moves.element.classList.toggle("few", moves_left <= FEW_MOVES && !won);
    this.#fill.style.translate = `${(moves_left / moves - 1) * 100}%`;
    this.#gauge.ariaLabel = this.#gauge.title = text.atStake(atStake) + (helped ? "" : text.starRule(stars));
    for (const [index, star] of this.#stars.entries()) star.classList.toggle("lost", index >= atStake);
  }

  /** @param {Match3Level} level */
  showGoals({ goals }) {
    for (const [index, { left }] of goals.entries()) this.#counters[index].show(left);
  }

  /**
   * @param {number[]} left what each goal still wants
   * @param {import("../canvas/stage.js").Stage} stage
   */
  runDown(left, stage) {
    for (const [index, counter] of this.#counters.entries()) counter.runDown(left[index], stage);
  }
}

/** @param {Match3Level} level its moves and goals, for a screen reader */
export function spokenProgress({ moves_left, goals }) {
  return [text.movesLeft(moves_left), ...goals.map(({ goal, left }) => text.wanted(nameOf(goal), left))].join(
    " ",
  );
}

/** @param {Match3Level} level that was lost */
export function shortfall({ goals }) {
  const wants = goals.filter(({ left }) => left > 0).map(({ goal, left }) => `${nameOf(goal)} × ${left}`);
  return text.shortBy(wants.join(text.comma));
}
