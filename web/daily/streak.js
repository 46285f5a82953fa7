/** How a player stands with the daily puzzles: the one streak, and what is left of a day's three. */
import { html, icon } from "../shell/dom.js";
import { dailiesOf, streakDays } from "../store/dailies.js";
import { daysBefore, spokenDate, today } from "./calendar.js";
import { text } from "./text.js";

/** @type {(days: Set<string>, date: string, step: number) => number} in a row, from `date` backwards by `step` */
function countRun(days, date, step) {
  let count = 0;
  while (days.has(daysBefore(date, step * count))) count++;
  return count;
}

/** The days in a row up to today, which may be still to do. After a flight west, days done may lie ahead of it. */
export function streak() {
  const days = streakDays();
  return countRun(days, daysBefore(today(), 1), 1) + countRun(days, today(), -1);
}

export function longestStreak() {
  const days = streakDays();
  const firsts = [...days].filter((date) => !days.has(daysBefore(date, 1)));
  return Math.max(0, ...firsts.map((first) => countRun(days, first, -1)));
}

/** The week that ends today, and the streak. */
export function streakLine() {
  const days = streakDays();
  const week = [6, 5, 4, 3, 2, 1, 0].map((ago) => {
    const day = daysBefore(today(), ago);
    return html("i", { class: days.has(day) ? "done" : undefined }, spokenDate(day, { weekday: "narrow" }));
  });
  return html(
    "div",
    { class: "streak" },
    html("span", { class: "week", "aria-hidden": "true" }, ...week),
    html("b", {}, icon("flame"), streak() > 0 ? text.streak(streak()) : text.noStreak),
  );
}

/** @type {(path: string, date: string) => string} as in `#/lights/daily`, with any date but today */
export const dayAddress = (path, date) => (date === today() ? `#/${path}` : `#/${path}?date=${date}`);

/**
 * The first game whose puzzle of the day is still to do, looking round from the one after `last`.
 * @template {{ name: string }} Game
 * @param {Game[]} games
 * @param {string} date
 * @param {string} [last] the name of the game that was just played
 */
export function nextDaily(games, date, last) {
  const after = games.findIndex(({ name }) => name === last) + 1;
  const round = [...games.slice(after), ...games.slice(0, after)];
  return round.find(({ name }) => name !== last && !dailiesOf(name).has(date));
}
