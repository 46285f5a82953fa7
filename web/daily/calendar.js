/** Dates as the player's own calendar has them, written as in "2026-12-25". */
import { language } from "../shell/language.js";

const DAY_MS = 86_400_000;

/** @param {number} time read as UTC, where no day is an hour short */
const written = (time) => new Date(time).toISOString().slice(0, 10);

/** @param {unknown} date some browsers would take February 30 for a day in March */
export const isDate = (date) =>
  !Number.isNaN(Date.parse(`${date}`)) && written(Date.parse(`${date}`)) === date;

export function today() {
  const now = new Date();
  return written(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

/** @type {(date: string, days: number) => string} */
export const daysBefore = (date, days) => written(Date.parse(date) - days * DAY_MS);

/** @param {string} date whose weekday counts from Monday as 0 */
export const weekdayOf = (date) => (new Date(date).getUTCDay() + 6) % 7;

/** @type {(date: string, form?: Intl.DateTimeFormatOptions) => string} as in "Dec 25" */
export const spokenDate = (date, form = { month: "short", day: "numeric" }) =>
  new Date(date).toLocaleDateString(language(), { ...form, timeZone: "UTC" });
