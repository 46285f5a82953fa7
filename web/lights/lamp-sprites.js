/** Draws the sprites of lamps, their glow and their marks, and caches them for each size. */
import { html } from "../shell/dom.js";
import { GLASS, HOLE_INK, inkOn, NIGHT, PRESSED_INK, TONES } from "./lamp-colours.js";

/** @typedef {{ tone: keyof typeof TONES, number?: number }} Mark */

/** @typedef {(context: CanvasRenderingContext2D) => void} Painter draws in a square that runs from −0.5 to 0.5 */

/** @typedef {{ numbered: boolean, firstState: number, isRound: boolean }} Look the style of all the lamps of a board */

/** @type {Look} */
export const PLAIN_LOOK = { numbered: false, firstState: 0, isRound: false };

/** A glow is this many times as wide as its lamp. */
const GLOW_SPREAD = 1.9;

/**
 * @param {CanvasGradient} gradient
 * @param {string[]} colours evenly spaced
 */
function blend(gradient, ...colours) {
  for (const [index, colour] of colours.entries())
    gradient.addColorStop(index / (colours.length - 1), colour);
  return gradient;
}

/**
 * Paints a lamp's glass, and the light that catches its upper edge.
 * @param {CanvasRenderingContext2D} context
 * @param {CanvasGradient} glass
 * @param {string} gleam
 * @param {boolean} isRound
 */
function paintGlass(context, glass, gleam, isRound) {
  context.roundRect(-0.445, -0.445, 0.89, 0.89, isRound ? 0.445 : 0.21);
  context.fillStyle = glass;
  context.fill();
  context.clip();
  context.strokeStyle = blend(
    context.createLinearGradient(0, -0.45, 0, 0.45),
    gleam,
    "#ffffff08",
    "#ffffff00",
  );
  context.lineWidth = 0.045;
  context.stroke();
}

/** @type {(context: CanvasRenderingContext2D, isRound?: boolean) => void} */
function dark(context, isRound = false) {
  paintGlass(
    context,
    blend(context.createLinearGradient(0, -0.5, 0, 0.5), "#03050f", "#0a0f28"),
    "#00000000",
    isRound,
  );
  context.strokeStyle = blend(context.createLinearGradient(0, -0.45, 0, 0.45), "#8fa0ff10", "#8fa0ff48");
  context.stroke();
  context.fillStyle = blend(context.createRadialGradient(0, 0, 0, 0, 0, 0.3), "#4a5bb83c", "#4a5bb800");
  context.fill();
}

/**
 * Draws a cross on a hole, which would otherwise look like a dark lamp.
 * @type {Painter}
 */
function hole(context) {
  context.strokeStyle = HOLE_INK;
  context.lineWidth = 0.045;
  context.lineCap = "round";
  context.stroke(new Path2D("M-.1-.1l.2.2m0-.2-.2.2"));
}

/**
 * Writes a number, centred on the origin.
 * @param {CanvasRenderingContext2D} context
 * @param {number} number
 * @param {number} height
 * @param {string} ink
 */
function write(context, number, height, ink) {
  // Browsers round or refuse fonts of less than a pixel.
  context.scale(height / 100, height / 100);
  context.font = `700 100px ${getComputedStyle(document.documentElement).fontFamily}`;
  context.textAlign = "center";
  context.fillStyle = ink;
  context.fillText(`${number}`, 0, context.measureText("0").actualBoundingBoxAscent / 2, 110);
}

/** @type {(glass: string[]) => typeof dark} */
const lit =
  (glass) =>
  (context, isRound = false) =>
    paintGlass(
      context,
      blend(context.createRadialGradient(0, -0.06, 0, 0, 0, 0.66), ...glass),
      "#ffffffd0",
      isRound,
    );

/** @type {(digit: number, look: Look) => Painter} */
const lamp =
  (digit, { numbered, firstState, isRound }) =>
  (context) => {
    (digit === 0 ? dark : lit(GLASS[digit]))(context, isRound);
    if (numbered) write(context, digit + firstState, 0.42, inkOn(digit));
  };

/** @type {(digit: number) => Painter} */
const glow = (digit) => (context) => {
  const shades = ["a0", "38", "00"].map((opacity) => GLASS[digit][3] + opacity);
  context.fillStyle = blend(context.createRadialGradient(0, 0, 0.12, 0, 0, 0.5), ...shades);
  context.fillRect(-0.5, -0.5, 1, 1);
};

/**
 * Outlines the path, so that it shows on any lamp, and fills it.
 * @param {CanvasRenderingContext2D} context
 * @param {string} colour
 */
function fillOutlined(context, colour, outline = 0.07) {
  context.strokeStyle = NIGHT;
  context.lineWidth = outline;
  context.stroke();
  context.fillStyle = colour;
  context.fill("evenodd");
}

/**
 * A ring around the lamp, and a disc: in the middle, or in a corner if the lamp has a digit of its own.
 * @type {(mark: Mark, look: Look) => Painter}
 */
const ring =
  ({ tone, number }, { numbered: aside, isRound }) =>
  (context) => {
    context.roundRect(-0.455, -0.455, 0.91, 0.91, isRound ? 0.455 : 0.22);
    context.roundRect(-0.395, -0.395, 0.79, 0.79, isRound ? 0.395 : 0.16);
    fillOutlined(context, TONES[tone]);
    if (number === undefined && (aside || tone === "change")) return;
    const radius = number === undefined ? 0.14 : aside ? 0.19 : 0.25;
    if (aside) context.translate(0.27, -0.27);
    context.beginPath();
    context.arc(0, 0, radius, 0, 2 * Math.PI);
    fillOutlined(context, TONES[tone]);
    if (number !== undefined) write(context, number, 1.6 * radius, NIGHT);
  };

/**
 * A dot in a lamp's corner, of the colour that it must become.
 * @type {(digit: number, numbered: boolean) => Painter}
 */
const dot = (digit, numbered) => (context) => {
  const radius = numbered ? 0.135 : 0.1;
  context.translate(0.29, 0.29);
  context.arc(0, 0, radius, 0, 2 * Math.PI);
  fillOutlined(context, GLASS[digit][2], 0.04);
  if (numbered) write(context, digit, 1.5 * radius, digit === 0 ? "#ffffff" : inkOn(digit));
};

/**
 * A dot on a pressed lamp: in the middle, or in a corner and with their number if the lamp has a digit of its own.
 * @type {(times: number, numbered: boolean) => Painter}
 */
const pressed = (times, numbered) => (context) => {
  const radius = numbered ? 0.15 : 0.11;
  if (numbered) context.translate(-0.28, -0.28);
  context.arc(0, 0, radius, 0, 2 * Math.PI);
  fillOutlined(context, PRESSED_INK, numbered ? 0.05 : 0.1);
  if (numbered) write(context, times, 1.6 * radius, NIGHT);
};

/**
 * @param {Painter} paint
 * @param {number} side
 */
function sprite(paint, side) {
  const canvas = html("canvas", { width: side, height: side });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.setTransform(side, 0, 0, side, side / 2, side / 2);
  paint(context);
  return canvas;
}

/**
 * A dark lamp, and a lit one of any glass.
 * @param {number} side in device pixels
 * @param {string[]} glass the lit lamp's colours, from its centre to its edge
 */
export function lampSprites(side, glass = GLASS[1]) {
  return { dark: sprite(dark, side), lit: sprite(lit(glass), side) };
}

/** The sprites of one size, each painted when it is first wanted. */
export class LampSprites {
  /** @type {Map<string, HTMLCanvasElement>} */
  #painted = new Map();

  /**
   * @param {number} side in device pixels
   * @param {Look} look
   */
  constructor(side, look) {
    this.side = side;
    this.look = look;
  }

  /** @param {number} digit */
  lamp(digit) {
    return this.#sprite(`lamp ${digit}`, lamp(digit, this.look));
  }

  hole() {
    return this.#sprite("hole", hole);
  }

  /** @param {number} digit */
  glow(digit) {
    return this.#sprite(`glow ${digit}`, glow(digit), Math.round(GLOW_SPREAD * this.side));
  }

  /** @param {number} digit */
  dot(digit) {
    return this.#sprite(`dot ${digit}`, dot(digit, this.look.numbered));
  }

  /** @param {number} times */
  pressed(times) {
    return this.#sprite(`pressed ${times}`, pressed(times, this.look.numbered));
  }

  /** @param {Mark} mark */
  mark(mark) {
    return this.#sprite(`${mark.tone} ${mark.number}`, ring(mark, this.look));
  }

  /**
   * @param {string} name
   * @param {Painter} paint
   */
  #sprite(name, paint, side = this.side) {
    const painted = this.#painted.get(name) ?? sprite(paint, side);
    this.#painted.set(name, painted);
    return painted;
  }
}
