/** The animation that plays when a game is won or a record is beaten. Each game has its own, of under three seconds. */

import { html, setVariables, svg } from "../shell/dom.js";
import { animate, prefersReducedMotion } from "../shell/motion.js";
import { randomBetween } from "../shell/numbers.js";

/**
 * @typedef {object} Win
 * @property {string} game its name
 * @property {HTMLElement} page the element that holds the celebration, so that it goes when the page is left
 * @property {import("../board/board.js").Board} board
 * @property {import("../types/Reply").Reply<unknown, unknown>} reply the one that ended the game
 * @property {boolean} isRecord whether it has beaten the player's best
 */

/** @typedef {{ x: number, y: number }} Point in the window */
/** @typedef {(layer: HTMLElement, board: DOMRect, intensity: number) => Promise<void>[]} Celebration */

/** A win in this many moves or fewer gets only the smallest celebration. */
const FEW_MOVES = 3;
const LAMP_COLOURS = ["#ff6fae", "#6fe6ff", "#ffa62e", "#7dffb0"];
const PETAL_COLOURS = ["#ff8fbf", "#ffcfe3", "#ee5a9b"];
const BURST = "cubic-bezier(0.1, 0.8, 0.3, 1)";

/** @type {Record<string, Celebration>} */
const CELEBRATIONS = { lights: lampBursts, match3: skyLanterns, pairs: meetingPairs };

/** @param {Win} win */
export async function celebrate(win) {
  if (prefersReducedMotion()) return;
  const { game, page, board } = win;
  const bounds = board.frame.getBoundingClientRect();
  const layer = page.appendChild(html("div", { class: "celebration", "aria-hidden": "true" }));
  await Promise.all((CELEBRATIONS[game] ?? lampBursts)(layer, bounds, intensityOf(win)));
  layer.remove();
}

/**
 * The intensity of the celebration, from 0 for a trivial or a helped win to 3 for a record.
 * @param {Win} win
 */
function intensityOf({ reply: { record, helped }, isRecord }) {
  const isTiny = ["presses", "moves"].includes(record.unit) && record.value <= FEW_MOVES;
  if (helped || isTiny) return 0;
  if (isRecord) return 3;
  return record.stars === 3 ? 2 : 1;
}

/** @type {<Item>(count: number, make: (index: number) => Item) => Item[]} */
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/**
 * A value for the CSS property `translate`.
 * @type {(from: Point, right?: number, down?: number) => string}
 */
const offset = ({ x, y }, right = 0, down = 0) => `${x + right}px ${y + down}px`;

/**
 * Where the burst with this index goes: the first in the board's middle, and the rest around it at the golden angle.
 * @type {(board: DOMRect, index: number) => Point}
 */
function spotOn({ x, y, width, height }, index) {
  const [angle, reach] = [index * 2.4 + 1.3, index === 0 ? 0 : 0.36];
  return { x: x + width * (0.5 + reach * Math.cos(angle)), y: y + height * (0.45 + reach * Math.sin(angle)) };
}

/**
 * Lights Out: fireworks of square lamps, each burst shaped like a diamond.
 * @type {Celebration}
 */
function lampBursts(layer, board, intensity) {
  const radius = intensity === 0 ? 1 : 2;
  const side = 2 * radius + 1;
  const diamond = times(side * side, (cell) => [
    (cell % side) - radius,
    Math.floor(cell / side) - radius,
  ]).filter(([column, row]) => Math.abs(column) + Math.abs(row) <= radius);
  const pitch = Math.min(board.width, board.height) / 7;
  return times([1, 3, 6, 9][intensity], (index) => {
    const centre = spotOn(board, index);
    const variables = { colour: LAMP_COLOURS[index % LAMP_COLOURS.length], side: `${pitch * 0.42}px` };
    return diamond.map(([column, row]) => {
      const lamp = layer.appendChild(setVariables(html("i", { class: "burst-lamp" }), variables));
      const [right, down] = [column * pitch, row * pitch];
      const flight = [
        { translate: offset(centre), scale: 0.3, opacity: 1, easing: BURST },
        { translate: offset(centre, right, down), scale: 1, opacity: 1, offset: 0.55, easing: "ease-in" },
        { translate: offset(centre, right * 1.15, down * 1.15 + pitch), scale: 0.2, opacity: 0 },
      ];
      return animate(lamp, flight, { duration: 1200, delay: index * 170 });
    });
  }).flat();
}

/**
 * Match-3: sky lanterns drift up. Nearer ones are larger and faster.
 * @type {Celebration}
 */
function skyLanterns(layer, board, intensity) {
  const count = [3, 10, 18, 30][intensity];
  const [left, width] = intensity < 2 ? [board.x, board.width] : [0, innerWidth];
  return times(count, (index) => {
    const nearness = (index + 1) / count;
    const start = {
      x: left + width * ((0.2 + index * 0.618) % 1),
      y: board.bottom - randomBetween(0, board.height * 0.8),
    };
    const [drift, rise] = [randomBetween(-40, 40), start.y * (0.7 + 0.5 * nearness)];
    const scale = (0.5 + 0.6 * nearness) * Math.max(1, board.height / 480);
    const flight = {
      translate: [offset(start), offset(start, drift, -rise * 0.42), offset(start, drift * 0.6, -rise)],
      rotate: [`${-drift / 6}deg`, `${drift / 6}deg`, "0deg"],
      scale: [scale, scale * 0.8],
      opacity: [0, 1, 1, 1, 1, 1, 1, 1, 0.6, 0],
    };
    const lantern = layer.appendChild(html("i", { class: "sky-lantern" }));
    return animate(lantern, flight, { duration: 2200, delay: randomBetween(0, 450) });
  });
}

/**
 * Link Pairs: two equal tiles rush together over the emptied board, and scatter as lotus petals.
 * @type {Celebration}
 */
function meetingPairs(layer, board, intensity) {
  const [MEETING_MS, PETALS] = [480, 10];
  const reach = Math.min(board.width, board.height) / 3;
  return times([1, 3, 5, 8][intensity], (index) => {
    const [spot, delay] = [spotOn(board, index), index * 110];
    const tiles = [-1, 1].map((side) => {
      const picture = svg("svg", {}, svg("use", { href: `#pairs-tile-${index}` }));
      const tile = layer.appendChild(html("i", { class: "meeting-tile" }, picture));
      const flight = [
        {
          translate: offset(spot, side * reach * 1.3, reach),
          rotate: `${side * 40}deg`,
          opacity: 0,
          easing: BURST,
        },
        {
          translate: offset(spot, side * 44),
          rotate: `${side * -8}deg`,
          opacity: 1,
          offset: 0.75,
          easing: "ease-in",
        },
        { translate: offset(spot, side * 8), rotate: "0deg", opacity: 1 },
      ];
      return animate(tile, flight, { duration: MEETING_MS, delay });
    });
    const petals = times(PETALS, (number) => {
      const colour = PETAL_COLOURS[number % PETAL_COLOURS.length];
      const petal = layer.appendChild(setVariables(html("i", { class: "petal" }), { colour }));
      const turn = number / PETALS;
      const [right, down] = [Math.sin, Math.cos].map((part) => part(2 * Math.PI * turn) * reach * 0.55);
      const landing = offset(
        spot,
        right * 1.6 + randomBetween(-30, 30),
        down + reach * randomBetween(0.7, 1.5),
      );
      const flight = [
        { translate: offset(spot), rotate: `${-turn}turn`, opacity: 1, easing: BURST },
        {
          translate: offset(spot, right, down),
          rotate: `${-turn}turn`,
          opacity: 1,
          offset: 0.35,
          easing: "ease-in",
        },
        { translate: landing, rotate: `${randomBetween(-1, 1) - turn}turn`, opacity: 0 },
      ];
      return animate(petal, flight, { duration: 1500, delay: delay + MEETING_MS });
    });
    return [...tiles, ...petals];
  }).flat();
}
