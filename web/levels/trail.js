/** One pack's levels, as lamps along a road that winds down the page and lights up behind the player. */
import { addressOf } from "../game/link.js";
import { html, icon, setVariables, svg } from "../shell/dom.js";
import { language } from "../shell/language.js";
import { flashNotice } from "../shell/notices.js";
import { numberedLevel } from "./packs.js";
import { MOST_STARS, starRow } from "./stars.js";
import { text } from "./text.js";

/** @import { PlacedMode } from "../modes/placed.js" */
/** @import { Stop } from "./progress.js" */
/** @typedef {{ stop: Stop | undefined, call: string }} Next the level to play, and the word that invites to it */
/** @typedef {{ x: number, y: number }} Point in a drawing that is WIDTH wide */

const WIDTH = 320;
const COLUMNS = 3;
const COLUMN_GAP = 92;
const ROW_GAP = 120;
/** Each row runs downhill, by this much from one level to the next. */
const SLOPE = 10;
const MARGIN = 56;

/** @param {number} index */
function pointOf(index) {
  const [row, step] = [Math.floor(index / COLUMNS), index % COLUMNS];
  const heading = row % 2 === 0 ? 1 : -1;
  const x = WIDTH / 2 + heading * (step - (COLUMNS - 1) / 2) * COLUMN_GAP;
  return { x, y: MARGIN + row * ROW_GAP + step * SLOPE };
}

/** @type {(from: Point, to: Point) => string} straight along a row, and in a bend to the next */
function stretch(from, to) {
  const bend = from.x === to.x ? Math.sign(from.x - WIDTH / 2) * 72 : 0;
  return `M${from.x} ${from.y}C${from.x + bend} ${from.y + 4} ${to.x + bend} ${to.y - 4} ${to.x} ${to.y}`;
}

/** @type {(mode: PlacedMode, stops: Stop[], next: Next) => HTMLElement} */
export function trail(mode, stops, next) {
  const points = stops.map((_, index) => pointOf(index));
  const height = pointOf(stops.length - 1).y + MARGIN + 24;
  const stretches = points.slice(1).map((to, index) => stretch(points[index], to));
  const road = svg(
    "svg",
    { class: "road", viewBox: `0 0 ${WIDTH} ${height}`, "aria-hidden": "true" },
    svg("path", { class: "bed", d: stretches.join("") }),
    ...stretches.map((d, index) => svg("path", { class: stops[index].stars ? "lit" : "unlit", d })),
  );
  const items = stops.map((stop, index) => {
    const { x, y } = points[index];
    return setVariables(html("li", {}, lamp(mode, stop, next)), { x: x / WIDTH, y: y / height });
  });
  return html("div", { class: "trail" }, road, html("ol", {}, ...items));
}

/** @type {(mode: PlacedMode, stop: Stop, next: Next) => HTMLElement} */
function lamp(mode, stop, next) {
  const { id, number, stars, open } = stop;
  const name = stop.name?.[language()];
  const state = open ? text.stars(stars, MOST_STARS) : text.locked;
  const label = [numberedLevel(mode, number), name, state].filter(Boolean).join(", ");
  if (!open) {
    const explain = () => flashNotice("lock", text.lockedWhy);
    const locked = { type: "button", class: "stop locked", "aria-label": label, onclick: explain };
    return html("button", locked, `${number}`, icon("lock"));
  }
  const isNext = stop === next.stop;
  const link = {
    class: stars ? "stop won" : "stop",
    href: addressOf(mode, { level: id }),
    "aria-label": label,
    "aria-current": isNext && "step",
  };
  const badge = isNext ? html("span", { class: "call" }, next.call) : stars ? starRow(stars) : "";
  return html("a", link, `${number}`, html("span", { class: "sign" }, badge, name ?? ""));
}
