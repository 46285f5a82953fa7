/** Dates in the player's time zone, as strings such as "2026-12-25". */
import { language } from "../shell/language.js";

const DAY_MS = 86_400_000;

/**
 * Formats a timestamp's date in UTC, where daylight saving never shortens a day.
 * @param {number} time
 */
const written = (time) => new Date(time).toISOString().slice(0, 10);

/**
 * Whether this is a valid date string. It must survive a round trip, since some browsers parse February 30 as in March.
 * @param {unknown} date
 */
export const isDate = (date) =>
  !Number.isNaN(Date.parse(`${date}`)) && written(Date.parse(`${date}`)) === date;

export function today() {
  const now = new Date();
  return written(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

/** @type {(date: string, days: number) => string} */
export const daysBefore = (date, days) => written(Date.parse(date) - days * DAY_MS);

/**
 * The day of the week, with Monday as 0.
 * @param {string} date
 */
export const weekdayOf = (date) => (new Date(date).getUTCDay() + 6) % 7;

/**
 * Formats a date in the player's language, as in "Dec 25".
 * @type {(date: string, form?: Intl.DateTimeFormatOptions) => string}
 */
export const spokenDate = (date, form = { month: "short", day: "numeric" }) =>
  new Date(date).toLocaleDateString(language(), { ...form, timeZone: "UTC" });
