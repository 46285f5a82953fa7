/**
 * Draws the image that a player shares with a result. Its string of lamps charts the game's progress over time, which
 * reveals no move.
 */
import { text as homeText } from "../home/text.js";
import { text } from "./text.js";

/**
 * @typedef {object} Card
 * @property {string} deal as in "Link Pairs · Level 3"
 * @property {string} result as in "0:47"
 * @property {number} stars
 * @property {string} remark
 * @property {string} challenge
 * @property {string} name the sender's, or ""
 * @property {import("../types/RivalMove").RivalMove[]} moves
 */

const SIDE = 1080;
const MARGIN = 90;
/** The box that the string of lamps hangs in. */
const [CURVE_TOP, CURVE_HEIGHT] = [610, 230];
const MAX_LAMPS = 40;
const [LAMP, IVORY, SOFT] = ["#ffd05a", "#f7f3e8", "#aeb7e2"];

/** @param {Card} card */
export function drawCard({ deal, result, stars, remark, challenge, name, moves }) {
  const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const { fontFamily } = getComputedStyle(document.body);

  /** @type {(words: string, y: number, size: number, colour: string) => void} */
  function write(words, y, size, colour) {
    Object.assign(context, { font: `700 ${size}px ${fontFamily}`, fillStyle: colour, textAlign: "center" });
    const shrunk = size * Math.min(1, (SIDE - 2 * MARGIN) / context.measureText(words).width);
    context.font = `700 ${shrunk}px ${fontFamily}`;
    context.fillText(words, SIDE / 2, y);
  }

  const night = context.createRadialGradient(SIDE / 2, 0, 0, SIDE / 2, 0, SIDE);
  night.addColorStop(0, "#28378a");
  night.addColorStop(1, "#090e28");
  context.fillStyle = night;
  context.fillRect(0, 0, SIDE, SIDE);

  write(homeText.name, 135, 68, LAMP);
  write(deal, 215, 46, SOFT);
  for (let star = 0; star < stars; star++) drawStar(context, SIDE / 2 + (star - (stars - 1) / 2) * 104, 305);
  write(result, stars > 0 ? 480 : 440, 132, IVORY);
  write(remark, stars > 0 ? 555 : 520, 42, SOFT);
  drawLamps(context, moves);
  write(name ? text.saidBy(name, challenge) : challenge, 950, 52, IVORY);
  write(location.host + location.pathname.replace(/\/(index\.html)?$/, ""), 1016, 34, SOFT);
  return canvas;
}

/** @type {(context: CanvasRenderingContext2D, x: number, y: number) => void} */
function drawStar(context, x, y) {
  context.beginPath();
  for (let corner = 0; corner < 10; corner++) {
    const [angle, radius] = [(corner * Math.PI) / 5, corner % 2 === 0 ? 46 : 23];
    context.lineTo(x + radius * Math.sin(angle), y - radius * Math.cos(angle));
  }
  context.fillStyle = LAMP;
  context.fill();
}

/** @type {(context: CanvasRenderingContext2D, moves: Card["moves"]) => void} */
function drawLamps(context, moves) {
  const step = Math.ceil(moves.length / MAX_LAMPS);
  const shown = moves.filter((_, index) => (moves.length - 1 - index) % step === 0);
  /**
   * Scales values to the range from 0 to 1. If all are equal, they become 0.5.
   * @type {(values: number[]) => number[]}
   */
  const scaled = (values) => {
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return values.map((value) => (most > least ? (value - least) / (most - least) : 0.5));
  };
  const heights = scaled(shown.map(({ done }) => done));
  const points = scaled(shown.map(({ ms }) => ms)).map((time, index) => [
    MARGIN + time * (SIDE - 2 * MARGIN),
    CURVE_TOP + (1 - heights[index]) * CURVE_HEIGHT,
  ]);
  context.beginPath();
  for (const [x, y] of points) context.lineTo(x, y);
  Object.assign(context, { strokeStyle: "#5a68b5", lineWidth: 5, lineJoin: "round" }).stroke();
  Object.assign(context, { fillStyle: LAMP, shadowColor: "#ffa62e", shadowBlur: 30 });
  for (const [x, y] of points) {
    context.beginPath();
    context.roundRect(x - 11, y - 13, 22, 26, 9);
    context.fill();
  }
  context.shadowBlur = 0;
}
