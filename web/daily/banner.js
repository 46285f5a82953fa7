/** Today's three on the home page: what is done, and the streak. */
import { games } from "../games.js";
import { html, icon } from "../shell/dom.js";
import { dailiesOf } from "../store/dailies.js";
import { today } from "./calendar.js";
import { streak } from "./standing.js";
import { text } from "./text.js";

/** @param {string} date a lamp for each game, lit if its puzzle of that day is done */
export function dayLamps(date) {
  const lamps = games.map(({ name }) => html("i", { class: dailiesOf(name).has(date) && "lit" }));
  return html("span", { class: "day-lamps", "aria-hidden": "true" }, ...lamps);
}

/** @param {string} date */
export const countDone = (date) => games.filter(({ name }) => dailiesOf(name).has(date)).length;

export function dailyBanner() {
  const done = countDone(today());
  const state = done === 0 ? text.waiting : done === games.length ? text.allDone : text.doneOfThree(done);
  const flame = html(
    "span",
    { class: "tally", role: "img", "aria-label": text.streak(streak()) },
    icon("flame"),
    `${streak()}`,
  );
  return html(
    "a",
    { class: "button daily-banner", href: "#/daily" },
    icon("calendar"),
    html("span", {}, text.title, " ", html("small", {}, state)),
    streak() > 0 ? flame : "",
    dayLamps(today()),
  );
}
