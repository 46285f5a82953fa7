/**
 * The statistics of the daily puzzles: streaks, and a chart for each game. Results are averaged seven at a time, since
 * each weekday has its own difficulty.
 */
import { formatValue, formatWithUnit } from "../game/figures.js";
import { games } from "../games.js";
import { html, svg } from "../shell/dom.js";
import { dailiesOf } from "../store/dailies.js";
import { outscores } from "../store/records.js";
import { spokenDate } from "./calendar.js";
import { longestStreak, streak } from "./streak.js";
import { text } from "./text.js";

/** @typedef {import("../store/dailies.js").DailyResult & { date: string }} Dated */

const WEEK = 7;
const MAX_SHOWN = 28;
/** The chart's size, and the margins around its plot for the axis labels. */
const [WIDTH, HEIGHT, LEFT, EDGE, FOOT] = [320, 120, 40, 8, 24];

export function statistics() {
  const dates = games.map(({ name }) => [...dailiesOf(name).keys()]);
  /** @type {[string, number][]} */
  const figures = [
    [text.currentStreak, streak()],
    [text.longestStreak, longestStreak()],
    [text.daysPlayed, new Set(dates.flat()).size],
    [text.allThree, dates[0].filter((date) => dates.every((ofGame) => ofGame.includes(date))).length],
  ];
  const stats = figures.map(([label, value]) =>
    html("div", {}, html("dt", {}, label), html("dd", {}, `${value}`)),
  );
  return html(
    "div",
    { class: "page-body statistics", role: "group", "aria-label": text.statistics, tabindex: 0 },
    html("dl", {}, ...stats),
    ...games.map((game) =>
      html("section", {}, html("h2", {}, game.text.title), ...trend(resultsOf(game.name))),
    ),
    html("p", {}, text.legend),
  );
}

/**
 * A game's results, oldest first. Match-3's can be in points or in moves; only those in the latest unit are kept.
 * @type {(game: string) => Dated[]}
 */
function resultsOf(game) {
  const results = [...dailiesOf(game)].map(([date, result]) => ({ ...result, date }));
  results.sort((a, b) => a.date.localeCompare(b.date));
  return results.filter(({ unit }) => unit === results.at(-1)?.unit);
}

/** @param {Dated[]} results */
const mean = (results) => results.reduce((sum, { value }) => sum + value, 0) / results.length;

/** @param {Dated[]} results */
function trend(results) {
  if (results.length === 0) return [html("p", {}, text.noResults)];
  const unaided = results.filter(({ helped }) => !helped);
  const [before, latest] = [unaided.slice(-2 * WEEK, -WEEK), unaided.slice(-WEEK)];
  /** @param {number} value */
  const score = (value) => ({ ...results[0], value: Math.round(10 * value) / 10 });
  const change = formatWithUnit(score(Math.abs(mean(latest) - mean(before))));
  const way = outscores(score(mean(latest)), score(mean(before))) ? text.better(change) : text.worse(change);
  return [
    latest.length > 0 ? html("p", {}, text.average(formatWithUnit(score(mean(latest))), latest.length)) : "",
    before.length === WEEK ? html("b", {}, change === formatWithUnit(score(0)) ? text.level : way) : "",
    chart(results.slice(-MAX_SHOWN), unaided),
  ];
}

/**
 * Charts results and their moving average, with the best result at the top.
 * @type {(shown: Dated[], unaided: Dated[]) => SVGElement}
 */
function chart(shown, unaided) {
  const averages = unaided.map((_, index) => mean(unaided.slice(Math.max(0, index + 1 - WEEK), index + 1)));
  const line = shown.flatMap((result, index) =>
    result.helped ? [] : { index, value: averages[unaided.indexOf(result)] },
  );
  const ranked = [...shown].sort((a, b) => (outscores(a, b) ? -1 : 1));
  const [best, worst] = [ranked[0], ranked[ranked.length - 1]];
  const plot = HEIGHT - EDGE - FOOT;
  /** @param {number} index */
  const x = (index) => LEFT + EDGE + (index / Math.max(1, shown.length - 1)) * (WIDTH - LEFT - 2 * EDGE);
  /**
   * The y coordinate of a value. It is clamped, since an average may lie outside the range of the results shown.
   * @param {number} value
   */
  const y = (value) =>
    EDGE + plot * Math.min(1, Math.max(0, (value - best.value) / (worst.value - best.value || 1)));
  /** @type {(words: string, x: number, y: number, anchor: string) => SVGElement} */
  const label = (words, x, y, anchor) => svg("text", { x, y, "text-anchor": anchor }, words);
  const levels = (best.value === worst.value ? [best] : [best, worst]).flatMap((result) => [
    svg("path", { class: "rule", d: `M${LEFT} ${y(result.value)}H${WIDTH}` }),
    label(formatValue(result), LEFT - 6, y(result.value) + 4, "end"),
  ]);
  const spoken = shown.map((result) => `${spokenDate(result.date)}: ${formatWithUnit(result)}`).join(", ");
  return svg(
    "svg",
    { class: "trend", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": spoken },
    ...levels,
    svg("polyline", { points: line.map(({ index, value }) => `${x(index)},${y(value)}`).join(" ") }),
    ...shown.map(({ value, helped }, index) =>
      svg("circle", { class: helped && "helped", cx: x(index), cy: y(value), r: 3.5 }),
    ),
    label(spokenDate(shown[0].date), LEFT, HEIGHT - 4, "start"),
    shown.length > 1 ? label(spokenDate(shown[shown.length - 1].date), WIDTH, HEIGHT - 4, "end") : "",
  );
}
