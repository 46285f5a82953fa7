/** The Solver's first screen: a picture to read, or a kind of puzzle to enter by hand. */
import { button } from "../shell/controls.js";
import { html, icon, svg } from "../shell/dom.js";
import { pickPicture } from "./picture/input.js";
import { text as pictureText } from "./picture/text.js";
import { FIRST_SKETCH, withCounts } from "./sketch.js";
import { text } from "./text.js";

/** @import { Sketch } from "./sketch.js" */
/** @typedef {keyof typeof text.kinds} Kind */

/** For each kind of puzzle, its initial shape and the rules that differ from those of classic Lights Out. */
const KINDS = /** @type {Record<string, Partial<Sketch>>} */ ({
  grid: {},
  dials: { shape: "chain:4", colours: 4, goal: "same" },
  hexagons: { shape: "hexagon:3" },
  triangle: { shape: "triangle:5" },
  ring: { shape: "ring:8" },
  cube: { shape: "cube:2" },
  merlin: { shape: "merlin", goal: { drawn: "111101111" } },
  other: withCounts({ ...FIRST_SKETCH, colours: 4, goal: "same" }, 4, 4),
});

/** @type {(kind: string, blank: (shape: string) => Promise<Sketch>) => Promise<Sketch>} */
export async function sketchOfKind(kind, blank) {
  const rules = Object.hasOwn(KINDS, kind) ? KINDS[kind] : {};
  return { ...(rules.shape ? await blank(rules.shape) : FIRST_SKETCH), ...rules };
}

/** @param {() => void} paste */
export function gallery(paste) {
  const cards = /** @type {Kind[]} */ (Object.keys(PICTURES)).map((kind) => {
    const picture = svg("svg", { viewBox: "-32 -24 64 48", "aria-hidden": "true" }, ...PICTURES[kind]());
    const [name, examples] = text.kinds[kind];
    const words = html("span", {}, html("b", {}, name), " ", html("small", {}, examples));
    return html("li", {}, html("a", { href: `#/solver?kind=${kind}` }, picture, words));
  });
  return html(
    "div",
    { class: "kinds" },
    html(
      "button",
      { type: "button", class: "from-picture primary", onclick: pickPicture },
      icon("picture"),
      html(
        "span",
        {},
        html("b", {}, pictureText.fromPicture),
        " ",
        html("small", {}, pictureText.invitation),
      ),
    ),
    html("h2", {}, text.orTapItIn),
    html("ul", {}, ...cards),
    button(text.pasteInstead, paste, { symbol: "paste" }),
  );
}

/** @type {(digits: string, side: number, radius: number, place: (index: number) => number[]) => SVGElement[]} */
const lamps = (digits, side, radius, place) =>
  Array.from(digits, (digit, index) => {
    const [x, y] = place(index).map((middle) => middle - side / 2);
    return svg("rect", { class: digit === "1" && "on", x, y, width: side, height: side, rx: radius });
  });

/**
 * A 3 × 3 grid of square lamps.
 * @param {string} digits
 */
const squares = (digits) =>
  lamps(digits, 12, 3, (cell) => [(cell % 3) * 14 - 14, Math.floor(cell / 3) * 14 - 14]);

/**
 * Rows of round lamps, each row centred.
 * @param {string[]} rows
 */
const discs = (rows) =>
  rows.flatMap((digits, row) =>
    lamps(digits, 10, 5, (column) => [
      (column - (digits.length - 1) / 2) * 11.5,
      (row - (rows.length - 1) / 2) * 10,
    ]),
  );

/** @type {(x: number, turn: number, isOn: boolean) => SVGElement} */
const dial = (x, turn, isOn) =>
  svg(
    "g",
    { transform: `translate(${x}) rotate(${turn})` },
    svg("circle", { class: isOn && "on", r: 9 }),
    svg("path", { class: isOn ? "pointer" : "pointer pale", d: "M0 0v-6" }),
  );

/** @type {(sprite: string, kind: number, x: number, y: number, side: number) => SVGElement} */
const tile = (sprite, kind, x, y, side) =>
  svg("use", {
    href: `#${sprite}-tile-${kind}`,
    x: x - side / 2,
    y: y - side / 2,
    width: side,
    height: side,
  });

/** @type {Record<Kind, () => SVGElement[]>} */
const PICTURES = {
  pairs: () => [
    svg("path", { class: "pointer link", d: "M-16 0v-17h32V0" }),
    ...[-16, 16].flatMap((x) => [
      svg("rect", { class: "ivory", x: x - 13, y: -7, width: 26, height: 26, rx: 5 }),
      tile("pairs", 0, x, 6, 21),
    ]),
  ],
  match3: () =>
    [0, 2, 0, 1, 0, 3].map((kind, cell) =>
      tile("match3", kind, (cell % 3) * 21 - 21, cell < 3 ? -11 : 11, 21),
    ),
  grid: () => squares("010111010"),
  dials: () => [dial(-20, 0, false), dial(0, 90, true), dial(20, 225, false)],
  hexagons: () => discs(["11", "110", "01"]).map((disc) => svg("g", { transform: "scale(1.35)" }, disc)),
  triangle: () => discs(["1", "11", "010", "1001"]),
  ring: () =>
    lamps("11000001", 10, 5, (lamp) =>
      [Math.sin, Math.cos].map((f, axis) => (axis ? -16 : 16) * f((lamp * Math.PI) / 4)),
    ),
  cube: () =>
    ["matrix(.87 .5 -.87 .5 0 -21)", "matrix(.87 .5 0 1 -18.3 -10.5)", "matrix(.87 -.5 0 1 0 0)"].map(
      (transform, face) =>
        svg(
          "g",
          { transform },
          ...lamps(["0111", "0100", "1000"][face], 9, 2, (cell) => [
            (cell % 2) * 10.5 + 5.25,
            (cell >> 1) * 10.5 + 5.25,
          ]),
        ),
    ),
  merlin: () => squares("111101111"),
  other: () => [
    svg("path", { class: "pointer pale", d: "M-18-9-10 13M0-9-10 13M0-9l12 22M18-9l-6 22" }),
    ...lamps("101", 14, 7, (lamp) => [lamp * 18 - 18, -11]),
    ...lamps("00", 12, 2, (lever) => [lever * 22 - 10, 13]),
  ],
};
