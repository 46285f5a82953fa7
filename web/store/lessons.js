/**
 * How far the player has come in a course: `GAME/passed` is the furthest lesson, and `GAME/skipped` is 1 if they
 * skipped it.
 */
import { BestResults } from "./best-results.js";

/** @type {BestResults<number>} */
export const lessons = new BestResults("lessons", Number.isInteger, (number, other) => number > other);
