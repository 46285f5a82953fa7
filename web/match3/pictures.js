/** Still pictures of tiles, for goals, rules and covers. */
import { diagram, line } from "../board/diagram.js";
import { html, svg } from "../shell/dom.js";
import { Sprites } from "./sprites.js";

/** @import { Face } from "./sprites.js" */

/** Large enough for the home page on a dense screen. */
const PICTURE_PIXELS = 160;

/** In a drawing a digit is a plain tile of that kind, and these are specials. @type {Record<string, Face>} */
const SPECIALS = {
  "-": { kind: 1, special: "row" },
  "|": { kind: 3, special: "column" },
  "*": { kind: 2, special: "bomb" },
  "@": { kind: 0, special: "prism" },
};

/** @type {Sprites | undefined} */
let sprites;

/** @param {string} symbol of a drawing */
export function tile(symbol) {
  sprites ??= new Sprites(PICTURE_PIXELS);
  const canvas = html("canvas", { class: "match3-tile", width: PICTURE_PIXELS, height: PICTURE_PIXELS });
  canvas
    .getContext("2d")
    ?.drawImage(sprites.of(SPECIALS[symbol] ?? { kind: Number(symbol), special: null }), 0, 0);
  return canvas;
}

/** @param {number} layers */
export const ice = (layers) =>
  svg("svg", { class: "match3-tile", viewBox: "0 0 64 64" }, svg("use", { href: `#match3-ice-${layers}` }));

/** @type {(x: number, y: number, width: number, height: number) => SVGElement} */
const loop = (x, y, width, height) =>
  svg("rect", { class: "line", x: x - 0.5, y: y - 0.5, width, height, rx: 0.3 });

const swap = () => diagram("341/112/657", tile, line("M2 0.25V0.85M1.8 0.65 2 0.87 2.2 0.65"));
const specials = () => diagram("-|/*@", tile);
const combination = () => diagram("454/-*6/787", tile, loop(0, 1, 2, 1));

/** @param {string} symbol `a` and `b` are tiles on one and two layers of ice */
function icedTile(symbol) {
  const layers = " ab".indexOf(symbol);
  return layers > 0 ? html("div", { class: "iced" }, ice(layers), tile("1")) : tile(symbol);
}

export const cover = () => diagram("341/222/657", tile);

export const rulePictures = {
  classic: () => [
    swap(),
    diagram("342/111/657", tile, loop(0, 1, 3, 1)),
    html(
      "div",
      { class: "bonus", "aria-hidden": "true" },
      "+2",
      html("div", { class: "time-bar" }, html("i")),
    ),
  ],
  relaxed: () => [swap(), specials(), combination()],
  levels: () => [diagram(".2./aba/435", icedTile), specials(), combination()],
};
