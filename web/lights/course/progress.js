/** How far the player has come in the course. It is kept among the records, under keys that no list of them reads. */
import { bestIn, records } from "../../store/records.js";
import { starsOf } from "../../store/stars.js";
import { text } from "../text.js";
import { courseText } from "./text.js";

export const COURSE_ADDRESS = "#/lights/course";

/** After this many lessons a newcomer is sent on to the levels, and the others are only offered. */
export const FIRST_LESSONS = 4;

const [PASSED, SKIPPED] = ["lights-course/passed", "lights-course/skipped"];

/** @param {string} id */
export const lessonAddress = (id) => `${COURSE_ADDRESS}?lesson=${id}`;

/** @type {(key: string, value: number) => void} the highest value stays */
function keep(key, value) {
  records.offer({ [key]: { params: {}, unit: "points", better: "higher", value } });
}

/** The number, from 1, of the furthest lesson that has been passed. */
export const lastLessonPassed = () => bestIn(PASSED)?.value ?? 0;

/** @param {number} number from 1 */
export const passLesson = (number) => keep(PASSED, number);

export const skipCourse = () => keep(SKIPPED, 1);

/** @type {NonNullable<import("../../game/game.js").Game["nextLesson"]>} */
export function nextLesson() {
  const passed = lastLessonPassed();
  if (passed >= FIRST_LESSONS || bestIn(SKIPPED) || starsOf("lights").size > 0) return undefined;
  return { address: COURSE_ADDRESS, words: passed === 0 ? text.tagline : courseText.lesson(passed + 1) };
}
