/** One pack's levels, as markers along a road that winds down the page and lights up behind the player. */
import { addressOf } from "../modes/registry.js";
import { html, icon, setVariables, svg } from "../shell/dom.js";
import { language } from "../shell/language.js";
import { flashNotice } from "../shell/notices.js";
import { numberedLevel } from "./packs.js";
import { MAX_STARS, starRow } from "./stars.js";
import { text } from "./text.js";

/** @import { RegisteredMode } from "../modes/registry.js" */
/** @import { MapLevel } from "./progress.js" */
/**
 * @typedef {{ mapLevel: MapLevel | undefined, buttonLabel: string }} Next the level to play next, and the label of its
 *   button
 */
/** @typedef {{ x: number, y: number }} Point */

/** A trail is laid out for a width between these, and scaled to any other. */
const [MIN_WIDTH, MAX_WIDTH] = [320, 1320];
/** The distances between the centres of markers, and from them to the trail's edges. */
const [MIN_GAP, MAX_GAP, ROW_GAP] = [86, 170, 132];
const [SIDE, TOP, BOTTOM] = [74, 68, 92];
/** How far the road swings out between two rows. */
const TURN = 49;
/** The distance from the middle of the road to the base of a roadside decoration. */
const ROADSIDE_OFFSET = 20;

/**
 * Places the markers in rows that run alternately to the right and to the left.
 * @type {(count: number, width: number, mostWave: number) => Point[]}
 */
function layOut(count, width, mostWave) {
  const room = width - 2 * SIDE;
  const rows = Math.ceil(count / (Math.floor(room / MIN_GAP) + 1));
  const columns = Math.ceil(count / rows);
  const gap = Math.min(MAX_GAP, room / Math.max(1, columns - 1));
  const wave = Math.min(mostWave, (gap - MIN_GAP) / 2);
  return Array.from({ length: count }, (_, index) => {
    const [row, step] = [Math.floor(index / columns), index % columns];
    const column = row % 2 === 0 ? step : columns - 1 - step;
    const x = width / 2 + (column - (columns - 1) / 2) * gap;
    return { x, y: TOP + row * ROW_GAP + (column % 2 === 0 ? -wave : wave) };
  });
}

/**
 * The path from one marker to the next. `side` is 0 along a row, and -1 or 1 for a turn at the left or the right.
 * @typedef {(from: Point, to: Point, side: number) => string} Segment
 */

/** @type {Segment} */
function curve(from, to, side) {
  const middle = (from.x + to.x) / 2 + (side * TURN * 4) / 3;
  return `M${from.x} ${from.y}C${middle} ${from.y} ${middle} ${to.y} ${to.x} ${to.y}`;
}

/** @type {Segment} */
const corners = (from, to, side) => `M${from.x} ${from.y}h${side * TURN}V${to.y}H${to.x}`;

/**
 * Where markers are far enough apart, every other one is raised and the rest lowered, by up to `wave`.
 * @typedef {{ segment: Segment, wave: number }} RoadShape
 */

/** @type {RoadShape} */
const STREET = { segment: corners, wave: 0 };
/**
 * The road's shape for each game that does not use STREET.
 * @type {Record<string, RoadShape>}
 */
const ROAD_SHAPES = { match3: { segment: curve, wave: 12 }, pairs: { segment: curve, wave: 18 } };

export class Trail {
  #mapLevels;
  #shape;
  #items;
  #road = svg("svg", { class: "road", "aria-hidden": "true" });
  #width = 0;
  /** @type {string[]} */
  #props = [];

  /**
   * @param {RegisteredMode} mode
   * @param {MapLevel[]} mapLevels
   * @param {Next} next
   */
  constructor(mode, mapLevels, next) {
    this.#mapLevels = mapLevels;
    this.#shape = ROAD_SHAPES[mode.game.name] ?? STREET;
    this.#items = mapLevels.map((mapLevel) => html("li", {}, marker(mode, mapLevel, next)));
    this.element = html("div", { class: "trail" }, this.#road, html("ol", {}, ...this.#items));
  }

  /** @param {number} width in pixels */
  fit(width) {
    this.#width = width;
    this.#draw();
  }

  /** @param {string[]} props the IDs of drawings, which take turns to stand beside the road */
  decorate(props) {
    if (this.#props.length > 0) return;
    this.#props = props;
    this.#draw();
  }

  #draw() {
    const width = Math.min(Math.max(this.#width, MIN_WIDTH), MAX_WIDTH);
    const { segment, wave } = this.#shape;
    const points = layOut(this.#mapLevels.length, width, wave);
    const height = Math.max(...points.map(({ y }) => y)) + BOTTOM;
    setVariables(this.element, { zoom: this.#width / width });
    for (const [index, { x, y }] of points.entries())
      setVariables(this.#items[index], { x: x / width, y: y / height });

    const legs = points.slice(1).map((to, index) => {
      const from = points[index];
      const side = from.x === to.x ? Math.sign(from.x - width / 2) : 0;
      return { from, to, side, d: segment(from, to, side), isLit: this.#mapLevels[index].stars > 0 };
    });
    const whole = legs.map(({ d }) => d).join("");
    const alongRows = this.#props.length > 0 ? legs.filter(({ side }) => side === 0) : [];
    this.#road.setAttribute("viewBox", `0 0 ${width} ${height}`);
    this.#road.replaceChildren(
      ...alongRows.map((leg, index) => roadside(this.#props[index % this.#props.length], leg)),
      svg("path", { class: "verge", d: whole }),
      svg("path", { class: "bed", d: whole }),
      ...legs.map(({ d, isLit }) => svg("path", { class: isLit ? "lit" : "unlit", d })),
    );
  }
}

/**
 * A decoration beside the road, as large as fits between two markers.
 * @type {(prop: string, leg: { from: Point, to: Point, isLit: boolean }) => SVGElement}
 */
function roadside(prop, { from, to, isLit }) {
  const [x, y] = [(from.x + to.x) / 2, (from.y + to.y) / 2 - ROADSIDE_OFFSET];
  const scale = Math.min(0.75, Math.abs(to.x - from.x) / 165);
  const transform = `translate(${x} ${y}) scale(${scale})`;
  return svg("use", { class: isLit ? "roadside alight" : "roadside", href: `#${prop}`, transform });
}

/** @type {(mode: RegisteredMode, mapLevel: MapLevel, next: Next) => HTMLElement} */
function marker(mode, mapLevel, next) {
  const { id, number, stars, open } = mapLevel;
  const name = mapLevel.name?.[language()];
  const state = open ? text.stars(stars, MAX_STARS) : text.locked;
  const label = [numberedLevel(mode, number), name, state].filter(Boolean).join(", ");
  if (!open) {
    const explain = () => flashNotice("lock", text.lockedWhy);
    const locked = { type: "button", class: "stop locked", "aria-label": label, onclick: explain };
    return html("button", locked, `${number}`, icon("lock"));
  }
  const isNext = mapLevel === next.mapLevel;
  const link = {
    class: stars ? "stop won" : "stop",
    href: addressOf(mode, { level: id }),
    "aria-label": label,
    "aria-current": isNext && "step",
  };
  const badge = isNext ? html("span", { class: "call" }, next.buttonLabel) : stars ? starRow(stars) : "";
  return html("a", link, `${number}`, html("span", { class: "sign" }, badge, name ?? ""));
}
