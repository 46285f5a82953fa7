/** How a player stands with a game's daily puzzles: the streak, and the past week. */
import { html, icon } from "../shell/dom.js";
import { dailiesOf } from "../store/dailies.js";
import { daysBefore, spokenDate, today } from "./calendar.js";
import { text } from "./text.js";

/** @type {(game: string, date?: string) => number} days in a row up to `date`, which may itself be still to do */
export function streak(game, date = today()) {
  const done = dailiesOf(game);
  const last = done.has(date) ? date : daysBefore(date, 1);
  let days = 0;
  while (done.has(daysBefore(last, days))) days++;
  return days;
}

/** @type {(game: string, date: string) => HTMLElement} the week that ends on `date`, and the streak */
export function streakLine(game, date) {
  const done = dailiesOf(game);
  const week = [6, 5, 4, 3, 2, 1, 0].map((ago) => {
    const day = daysBefore(date, ago);
    return html("i", { class: done.has(day) ? "done" : undefined }, spokenDate(day, { weekday: "narrow" }));
  });
  return html(
    "div",
    { class: "streak" },
    html("span", { class: "week", "aria-hidden": "true" }, ...week),
    html("b", {}, icon("flame"), text.streak(streak(game, date))),
  );
}
