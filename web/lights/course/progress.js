/** Reads and stores how far the player has come in the Lights Out course. */
import { lessons } from "../../store/lessons.js";
import { starsOf } from "../../store/stars.js";
import { text } from "../text.js";
import { courseText } from "./text.js";

export const COURSE_ADDRESS = "#/lights/course";

/** After this many lessons a newcomer is sent on to the levels, and the others are only offered. */
export const FIRST_LESSONS = 4;

const [PASSED, SKIPPED] = ["lights/passed", "lights/skipped"];

/** @param {string} id */
export const lessonAddress = (id) => `${COURSE_ADDRESS}?lesson=${id}`;

/** The number, from 1, of the furthest lesson that has been passed. */
export const lastLessonPassed = () => lessons.document.best[PASSED] ?? 0;

/**
 * Records that a lesson is passed. Lessons are numbered from 1.
 * @param {number} number
 */
export const passLesson = (number) => lessons.offer({ [PASSED]: number });

export const skipCourse = () => lessons.offer({ [SKIPPED]: 1 });

/** @type {NonNullable<import("../../game/game.js").Game["nextLesson"]>} */
export function nextLesson() {
  const passed = lastLessonPassed();
  if (passed >= FIRST_LESSONS || lessons.document.best[SKIPPED] || starsOf("lights").size > 0)
    return undefined;
  return { address: COURSE_ADDRESS, words: passed === 0 ? text.tagline : courseText.lesson(passed + 1) };
}
