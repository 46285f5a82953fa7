/** Still pictures of tiles and obstacles, for goals, rules and covers. */
import { diagram, line } from "../board/diagram.js";
import { html, icon, svg } from "../shell/dom.js";
import { portalSign, spawnerSign } from "./canvas/signs.js";
import { faceOfSpecial, spriteOf } from "./faces.js";
import { OBSTACLES, partOf } from "./obstacles.js";
import { Sprites } from "./sprites.js";

/** @import { Match3Special } from "../types/Match3Special" */
/** @typedef {import("./faces.js").Look | ((sprites: Sprites) => ImageBitmap)} Layer */

/** A picture's side, which is large enough for the home page on a high-density screen. */
const PICTURE_PIXELS = 160;
/** The side of a goal's picture, in CSS pixels. A browser that shrinks a large canvas this far leaves it jagged. */
const ICON_SIDE = 26;

/**
 * The symbols for specials in a diagram. A digit is a plain tile of that kind.
 * @type {Record<string, Match3Special>}
 */
const SPECIALS = { "-": "row", "|": "column", "*": "bomb", "@": "prism", "+": "seeker", P: "parcel" };

/** @type {Sprites | undefined} */
let sprites;

/**
 * Draws layers on a new canvas, from the bottom up.
 * @type {(pixels: number, layers: Layer[]) => HTMLCanvasElement}
 */
function paint(pixels, layers) {
  sprites ??= new Sprites(PICTURE_PIXELS);
  const canvas = html("canvas", { class: "match3-tile", width: pixels, height: pixels });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.imageSmoothingQuality = "high";
  for (const layer of layers) {
    const sprite = typeof layer === "function" ? layer(sprites) : spriteOf(sprites, layer);
    context.drawImage(sprite, 0, 0, pixels, pixels);
  }
  return canvas;
}

/** @param {Layer[]} layers */
const picture = (...layers) => paint(PICTURE_PIXELS, layers);

/**
 * A picture to be shown with this side, in CSS pixels.
 * @type {(side: number, layer: Layer) => HTMLCanvasElement}
 */
export const pictureOfSide = (side, layer) => paint(Math.round(side * devicePixelRatio), [layer]);

/**
 * A picture of the size used for goals.
 * @param {Layer} layer
 */
export const smallPicture = (layer) => pictureOfSide(ICON_SIDE, layer);

/**
 * The tile that a diagram's symbol stands for.
 * @param {string} symbol
 */
const faceOf = (symbol) =>
  SPECIALS[symbol] ? faceOfSpecial(SPECIALS[symbol]) : { kind: Number(symbol), special: null };

/**
 * A picture of the tile that a diagram's symbol stands for.
 * @param {string} symbol
 */
const tile = (symbol) => picture(faceOf(symbol));

/**
 * Like `tile`, but with the extra symbols in `legend`.
 * @type {(legend: Record<string, Layer[]>) => (symbol: string) => Element}
 */
const tilesAnd = (legend) => (symbol) => picture(...(legend[symbol] ?? [faceOf(symbol)]));

/** @type {(x: number, y: number, width: number, height: number) => SVGElement} */
const loop = (x, y, width, height) =>
  svg("rect", { class: "line", x: x - 0.5, y: y - 0.5, width, height, rx: 0.3 });

const swap = () => diagram("341/112/657", tile, line("M2 0.25V0.85M1.8 0.65 2 0.87 2.2 0.65"));
const specials = () => diagram("-|/*@", tile);
const combination = () => diagram("454/-*6/787", tile, loop(0, 1, 2, 1));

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
};

/** @param {import("../types/Match3Obstacle").Match3Obstacle} obstacle */
export function obstaclePicture(obstacle) {
  const { place, example } = OBSTACLES[obstacle];
  const legend = [..."abc"].map((symbol, index) => {
    const [part, face] = [partOf(obstacle, index + 1), faceOf("1")];
    return [symbol, { under: [part, face], cell: [part], over: [face, part] }[place]];
  });
  return diagram(example, tilesAnd(Object.fromEntries(legend)));
}

/**
 * An obstacle on its own, as shown in a goal.
 * @param {import("../types/Match3Obstacle").Match3Obstacle} obstacle
 */
export function obstacleIcon(obstacle) {
  const canvas = smallPicture(partOf(obstacle, 1));
  canvas.dataset.place = OBSTACLES[obstacle].place;
  return canvas;
}

/**
 * The picture for a goal of specials, with a badge that says whether to make them or to fire them.
 * @type {(pictures: Element[], type: "made" | "fired") => Element}
 */
export function specialGoalPicture(pictures, type) {
  return html("span", { class: "special-goal" }, ...pictures, icon(type === "made" ? "plus" : "flame"));
}

/** Pictures for the rules of the features other than obstacles that a level may have. */
export const thingPictures = {
  parcel: () => diagram("P3/e2", tilesAnd({ e: ["exit"] }), line("M0 0.6V1.05M-0.17 0.88 0 1.07 0.17 0.88")),
  portal() {
    const legend = {
      i: [faceOf("2"), portalSign("portal-in", 1)],
      o: [faceOf("3"), portalSign("portal-out", 1)],
    };
    return diagram("i./.o", tilesAnd(legend));
  },
  spawner: () => diagram("s", tilesAnd({ s: [faceOf("3"), spawnerSign({ kinds: [], specials: ["bomb"] })] })),
  seeker: () => diagram("..+/11./11.", tile, loop(0, 1, 2, 2)),
  made: () => specialGoalPicture([tile("*")], "made"),
  fired: () => specialGoalPicture([tile("*")], "fired"),
};
