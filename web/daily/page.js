/** `#/daily`: a day's three puzzles, the streak, and a calendar of past days. `#/daily/stats` has the statistics. */
import { joinWithDots } from "../game/figures.js";
import { titleBar } from "../game/header.js";
import { text as gameText } from "../game/text.js";
import { games } from "../games.js";
import { text as homeText } from "../home/text.js";
import { dailyResult } from "../modes/summary.js";
import { text as modesText } from "../modes/text.js";
import { html, icon } from "../shell/dom.js";
import { every } from "../shell/motion.js";
import { currentRoute, reopenPage } from "../shell/router.js";
import { copyTextButton } from "../shell/share.js";
import { dailies, dailiesOf } from "../store/dailies.js";
import { onChangeElsewhere } from "../store/local.js";
import { saveSummary } from "../store/saves.js";
import { archive } from "./archive.js";
import { countDone, readDoneByDate } from "./banner.js";
import { isDate, spokenDate, today } from "./calendar.js";
import { statistics } from "./statistics.js";
import { dayAddress, nextDaily, streak, streakLine } from "./streak.js";
import { text } from "./text.js";

const MIDNIGHT_CHECK_MS = 5000;

/** @type {import("../shell/router.js").Page & { name: string }} */
export const daily = {
  name: "daily",
  title: () => (currentRoute().part === "stats" ? text.statistics : text.title),

  open(root, signal) {
    const opened = today();
    root.append(
      currentRoute().part === "stats"
        ? statisticsPage()
        : dayPage(currentRoute().query.get("date") ?? opened),
    );
    onChangeElsewhere(dailies.name, reopenPage, signal);
    every(MIDNIGHT_CHECK_MS, () => today() === opened || reopenPage(), signal);
  },
};

function statisticsPage() {
  const bar = titleBar(text.statistics, { address: "#/daily", label: text.title });
  return html("section", { class: "page daily" }, bar, statistics());
}

/**
 * The page for one day. An invalid or future date shows today.
 * @param {string} wanted
 */
function dayPage(wanted) {
  const date = isDate(wanted) && wanted < today() ? wanted : today();
  const isToday = date === today();
  const next = nextDaily(games, date);
  const doneOn = readDoneByDate();
  const aside = html("div");
  const statsLink = html("a", { class: "button", href: "#/daily/stats" }, icon("chart"), text.statistics);
  const day = html(
    "div",
    { class: "day" },
    html("h2", {}, spokenDate(date, { weekday: "long", month: "long", day: "numeric" })),
    html("p", {}, !isToday ? text.lateWhy : next ? text.why : text.allDone),
    html("nav", { "aria-label": text.title }, ...games.map((game) => puzzleRow(game, date, game === next))),
    streakLine(),
    html(
      "div",
      { class: "actions" },
      statsLink,
      countDone(doneOn(date)) > 0 ? copyTextButton(text.copyDay, () => summary(date), aside) : "",
    ),
    aside,
  );
  const back = isToday ? { address: "#/", label: gameText.home } : { address: "#/daily", label: text.title };
  const body = html("div", { class: "page-body" }, day, archive(date, doneOn));
  return html("section", { class: "page daily" }, titleBar(isToday ? text.title : text.archive, back), body);
}

/** @type {(game: (typeof games)[number], date: string, isNext: boolean) => HTMLElement} */
function puzzleRow(game, date, isNext) {
  const result = dailiesOf(game.name).get(date);
  const saved = saveSummary(`${game.name}-daily`);
  const call = saved?.underway && saved.date === date ? modesText.continue : text.play;
  return html(
    "a",
    { href: dayAddress(`${game.name}/daily`, date), class: isNext && "next" },
    html("div", { class: "cover" }, game.cover()),
    html(
      "span",
      {},
      html("b", {}, game.text.title),
      " ",
      html("small", {}, result ? dailyResult(result) : text.toDo),
    ),
    result ? icon("check") : html("span", { class: "call" }, call),
  );
}

/**
 * A day's results as a few lines of text to share, without spoilers.
 * @param {string} date
 */
function summary(date) {
  const lines = games.map(({ name, text: { title } }) => {
    const result = dailiesOf(name).get(date);
    return result ? `🟨 ${joinWithDots(title, dailyResult(result))}` : `⬛ ${title}`;
  });
  const days = date === today() && streak() > 1 && text.streak(streak());
  const link = new URL(`#/daily?date=${date}`, location.href).href;
  return [joinWithDots(homeText.name, spokenDate(date), days), ...lines, link].join("\n");
}
