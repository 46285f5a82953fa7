/**
 * The Solver's card that describes the answer to a puzzle of lights, with a button for a better or another solution.
 */
import { html } from "../shell/dom.js";
import { Card } from "./card.js";
import { buttonName, hasDials } from "./sketch.js";
import { ROUNDS } from "./solving.js";
import { text } from "./text.js";

/** @import { Outcome } from "../types/Outcome" */
/** @import { Sketch } from "./sketch.js" */
/** @import { Child } from "../shell/dom.js" */
/** @import { Solving } from "./solving.js" */

/** A number of solutions that has more digits than this is rounded. */
const MAX_DIGITS = 7;

/** An answer that presses more buttons than this is not spelled out on the card. */
const MAX_NAMED = 10;

export class Verdict extends Card {
  #solving;

  /** @param {Solving} solving */
  constructor(solving) {
    super();
    this.#solving = solving;
  }

  /** @param {Sketch} sketch */
  showAnswer(sketch) {
    const solving = this.#solving;
    const { shown, refused, round, rank } = solving;
    const outcome = shown?.outcome;
    if (!outcome) return refused ? this.say("plain", text.refused) : this.say("plain", text.solving);
    if (outcome.type === "too_large")
      return this.say("plain", text.tooLarge, text.mostCells(outcome.most_cells));
    if (outcome.type === "unsolvable") return this.say("no", text.noSolution, whyNoSolution(outcome, sketch));
    if (outcome.count === 0) {
      const [headline, detail] = /[1-9]/.test(sketch.start)
        ? text.alreadySolved
        : hasDials(sketch)
          ? text.dialInvitation
          : text.invitation;
      return this.say("plain", headline, detail);
    }
    const { count, lower_bound, solutions, can_improve, ranks, steps } = outcome;
    const bound =
      lower_bound === count
        ? text.proven
        : can_improve || !ranks
          ? text.atLeast(lower_bound)
          : text.fewestAre(lower_bound);
    const aside = round
      ? [text.round(round, ROUNDS.length)]
      : rank && ranks
        ? [text.rank(rank + 1, ranks)]
        : solutionCount(solutions);
    const named = steps.map(
      ({ button, after }) => /** @type {[string, number]} */ ([buttonName(sketch, button), after.length]),
    );
    const words =
      hasDials(sketch) && steps.length <= MAX_NAMED
        ? [html("span", { class: "in-words" }, text.inWords(named, sketch.colours > 2)), " "]
        : [];
    this.fill("yes", text.presses(count), ...words, html("span", {}, bound), " ", html("span", {}, ...aside));
    if (can_improve && round) this.offer(text.stop, () => solving.stopSearch());
    else if (can_improve) this.offer(text.searchLonger, () => solving.searchLonger());
    // Only Another may be tapped repeatedly: a second tap on Search longer would land on Stop.
    else this.offer(ranks ? text.another : "", () => solving.showAnother(), Boolean(ranks));
    this.showRound(round, ROUNDS.length, text.searching);
  }
}

/** @type {(outcome: Extract<Outcome, { type: "unsolvable" }>, sketch: Sketch) => string} */
function whyNoSolution({ start_sum, goal_sum }, { colours, goal, firstState }) {
  if (goal === "same" || (firstState && colours > 2)) return text.whyNoSolutionInGeneral(colours);
  return colours === 2 ? text.whyNoSolution : text.whyNoSolutionInColours(colours, start_sum, goal_sum);
}

/**
 * @param {string} solutions a whole number, or a product such as `2^64*3^2`
 * @returns {Child[]}
 */
function solutionCount(solutions) {
  if (solutions === "1") return [text.oneSolution];
  if (!solutions.includes("^"))
    return [text.count(Number(solutions), solutions.length > MAX_DIGITS), text.solutions];
  const powers = solutions.split("*").map((power) => power.split("^"));
  const product = powers.flatMap(([prime, exponent], index) => [
    index > 0 ? ` × ${prime}` : prime,
    html("span", { class: "spoken" }, "^"),
    html("sup", {}, exponent),
  ]);
  return [...product, text.solutions];
}
