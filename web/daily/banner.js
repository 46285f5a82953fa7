/** The home page's banner for the daily puzzles: how many of today's three are done, and the streak. */
import { games } from "../games.js";
import { html, icon } from "../shell/dom.js";
import { dailiesOf } from "../store/dailies.js";
import { today } from "./calendar.js";
import { streak } from "./streak.js";
import { text } from "./text.js";

/** Reads the store once. The function that it returns tells, for each game, whether its puzzle of a date is done. */
export function readDoneByDate() {
  const results = games.map(({ name }) => dailiesOf(name));
  return (/** @type {string} */ date) => results.map((ofGame) => ofGame.has(date));
}

/**
 * A row with one lamp for each game, lit if that game's puzzle is done.
 * @param {boolean[]} done
 */
export function dayLamps(done) {
  const lamps = done.map((isDone) => html("i", { class: isDone && "lit" }));
  return html("span", { class: "day-lamps", "aria-hidden": "true" }, ...lamps);
}

/** @param {boolean[]} done */
export const countDone = (done) => done.filter(Boolean).length;

export function dailyBanner() {
  const done = readDoneByDate()(today());
  const [count, days] = [countDone(done), streak()];
  const state = count === 0 ? text.waiting : count === games.length ? text.allDone : text.doneOfThree(count);
  const flame = html(
    "span",
    { class: "tally", role: "img", "aria-label": text.streak(days) },
    icon("flame"),
    `${days}`,
  );
  return html(
    "a",
    { class: "button daily-banner", href: "#/daily" },
    icon("calendar"),
    html("span", {}, text.title, " ", html("small", {}, state)),
    days > 0 ? flame : "",
    dayLamps(done),
  );
}
