/** The streak of days with a finished daily puzzle, and which of a day's puzzles to play next. */
import { html, icon } from "../shell/dom.js";
import { dailiesOf, streakDays } from "../store/dailies.js";
import { daysBefore, spokenDate, today } from "./calendar.js";
import { text } from "./text.js";

/**
 * Counts consecutive days in `days`, starting at `date` and going back `step` days at a time.
 * @type {(days: Set<string>, date: string, step: number) => number}
 */
function countRun(days, date, step) {
  let count = 0;
  while (days.has(daysBefore(date, step * count))) count++;
  return count;
}

/** The current streak. An unplayed today does not break it. Later days count too, which happens after a flight west. */
export function streak() {
  const days = streakDays();
  return countRun(days, daysBefore(today(), 1), 1) + countRun(days, today(), -1);
}

export function longestStreak() {
  const days = streakDays();
  const firsts = [...days].filter((date) => !days.has(daysBefore(date, 1)));
  return Math.max(0, ...firsts.map((first) => countRun(days, first, -1)));
}

/** An element that shows the last seven days and the streak. */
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

/**
 * The URL of a daily page, such as `#/lights/daily`, with the date added unless it is today.
 * @type {(path: string, date: string) => string}
 */
export const dayAddress = (path, date) => (date === today() ? `#/${path}` : `#/${path}?date=${date}`);

/**
 * The next game whose puzzle of this date is not done, searching from the game after `last` and wrapping round.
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
