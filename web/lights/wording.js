/** Puts a view of Lights Out into words, whether it is Classic or has any other rules and goal. */
import { puzzleText } from "./puzzle-text.js";
import { reasonText } from "./teaching-text.js";
import { text } from "./text.js";

/** @import { LightsPuzzle } from "../types/LightsPuzzle" */
/** @import { LightsView } from "../types/LightsView" */

/**
 * The progress towards the goal: the number of lit lamps if the goal is all lit or all dark, and otherwise the number
 * that match it.
 * @param {LightsView} view
 */
export function progress({ width, height, lit, puzzle }) {
  const all = puzzle?.lamps ?? width * height;
  return !puzzle || puzzle.goal === 0 || (puzzle.goal === 1 && puzzle.colours === 2)
    ? { label: text.litCount, count: lit, all, pressed: text.pressed }
    : { label: puzzleText.matching, count: puzzle.matching, all, pressed: puzzleText.pressed };
}

/**
 * Summarizes a puzzle's rules, as in "3 colours · Edges wrap · Knight pattern".
 * @param {LightsPuzzle} puzzle
 */
export function rulesLine({ colours, wrap, pattern, surface, shape }) {
  const reach =
    pattern === null ? puzzleText.ownPatterns : (puzzleText.patterns[pattern] ?? puzzleText.otherPattern);
  const rules = [
    colours > 2 && puzzleText.colours(colours),
    (wrap || surface !== undefined) && puzzleText.wraps,
    shape && pattern === "plus" ? puzzleText.neighbours : reach,
  ];
  // Non-breaking spaces keep each short rule on one line.
  const unbroken = (/** @type {string} */ rule) => (rule.length < 20 ? rule.replaceAll(" ", "\u00a0") : rule);
  return rules
    .filter((rule) => rule !== false)
    .map(unbroken)
    .join("\u00a0· ");
}

/**
 * @param {number | undefined} digit none for a hole
 * @param {number | undefined} wanted the digit that the goal's picture has instead
 * @param {number} colours
 */
export function spokenLamp(digit, wanted, colours) {
  /** @param {number} state */
  const name = (state) => (state === 0 ? text.dark : colours === 2 ? text.lit : puzzleText.colour(state));
  if (digit === undefined) return puzzleText.hole;
  return name(digit) + (wanted === undefined ? "" : puzzleText.shouldBe(name(wanted)));
}

/**
 * What a lamp's press mark adds to its label for a screen reader.
 * @type {(times: number, colours: number) => string}
 */
export function spokenPresses(times, colours) {
  if (times === 0) return "";
  return colours === 2 ? text.wasPressed : text.pressedTimes(times);
}

/**
 * @param {{ cell: number, reason: import("../types/LightsReason").LightsReason }} hint
 * @param {LightsView} view
 * @param {(cell: number) => string} [placeOf] names a lamp for those who cannot see its ring
 */
export function reasonInWords({ cell, reason }, { width, puzzle }, placeOf) {
  if (reason.type !== "last_to_reach") return reasonText[reason.type];
  if (reason.lamp === cell) return reasonText.last_to_reach(reasonText.lampItself);
  if (reason.lamp === cell - width && !puzzle?.shape) return reasonText.last_to_reach(reasonText.lampAbove);
  return reasonText.last_to_reach(placeOf?.(reason.lamp) ?? reasonText.lampDashed);
}
