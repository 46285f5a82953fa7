/** How far the player has come in a course: `GAME/passed` is the furthest lesson, and `GAME/skipped` is 1 once it is left. */
import { Bests } from "./best-results.js";

/** @type {Bests<number>} */
export const lessons = new Bests("lessons", Number.isInteger, (number, rival) => number > rival);
