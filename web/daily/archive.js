/** The calendar of past daily puzzles. Each day links to its three puzzles. */
import { iconButton } from "../shell/controls.js";
import { html, setVariables } from "../shell/dom.js";
import { repeatable } from "../shell/double-tap.js";
import { redirect } from "../shell/history.js";
import { countDone, dayLamps } from "./banner.js";
import { daysBefore, spokenDate, today, weekdayOf } from "./calendar.js";
import { dayAddress } from "./streak.js";
import { text } from "./text.js";

/** @param {string} date */
const firstOfMonth = (date) => `${date.slice(0, "YYYY-MM".length)}-01`;

/**
 * @param {string} chosen the date that is shown, in whose month the calendar opens
 * @param {(date: string) => boolean[]} doneOn
 */
export function archive(chosen, doneOn) {
  let first = firstOfMonth(chosen);
  const month = html("h2", { "aria-live": "polite" });
  const days = html("div", { class: "days" });
  const earlier = iconButton("chevron-right", text.earlier, () => show(daysBefore(first, 1)));
  const later = iconButton("chevron-right", text.later, () => {
    if (first !== firstOfMonth(today())) show(daysBefore(first, -31));
  });

  /**
   * Shows the month that contains a date.
   * @param {string} date
   */
  function show(date) {
    first = firstOfMonth(date);
    const dates = Array.from({ length: 31 }, (_, index) => daysBefore(first, -index));
    const weekdays = Array.from({ length: 7 }, (_, index) => {
      const name = spokenDate(daysBefore(first, weekdayOf(first) - index), { weekday: "narrow" });
      return html("small", { "aria-hidden": "true" }, name);
    });
    const cells = dates
      .filter((day) => firstOfMonth(day) === first)
      .map((day) => dayCell(day, doneOn(day), chosen));
    setVariables(cells[0], { column: weekdayOf(first) + 1 });
    month.textContent = spokenDate(first, { month: "long", year: "numeric" });
    days.replaceChildren(...weekdays, ...cells);
    later.ariaDisabled = `${first === firstOfMonth(today())}`;
  }

  for (const step of [earlier, later]) repeatable(step);
  show(chosen);
  const heading = html("header", {}, earlier, month, later);
  return html("nav", { class: "archive", "aria-label": text.archive }, heading, days);
}

/** @type {(date: string, done: boolean[], chosen: string) => HTMLElement} */
function dayCell(date, done, chosen) {
  const number = `${Number(date.slice(-2))}`;
  if (date > today()) return html("span", { "aria-hidden": "true" }, number);
  const link = {
    href: dayAddress("daily", date),
    "aria-label": `${spokenDate(date, { month: "long", day: "numeric" })}, ${text.doneOfThree(countDone(done))}`,
    "aria-current": date === chosen && "date",
    // Replace the history entry, so that Back leaves the page instead of going through every day that was viewed.
    onclick: (/** @type {Event} */ event) => {
      event.preventDefault();
      redirect(dayAddress("daily", date));
    },
  };
  return html("a", link, number, dayLamps(done));
}
