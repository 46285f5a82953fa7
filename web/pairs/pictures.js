/** Still pictures of Link Pairs: its cover, its rules, and boards in miniature. */
import { diagram, line } from "../board/diagram.js";
import { tilePicture } from "../board/tiles.js";
import { html, svg } from "../shell/dom.js";
import { timedText } from "./mode-text.js";
import { text } from "./text.js";

/** @import { PairsView } from "../types/PairsView" */

/**
 * Draws one symbol of a diagram: a kind of tile, or `#` for a wall.
 * @param {string} symbol
 */
const piece = (symbol) =>
  symbol === "#" ? html("i", { class: "wall" }) : tilePicture("pairs", Number(symbol));

export const cover = () => diagram("1.5/7.4/3.1", piece, line("M0.5 0H1V2H1.5"));

/** A drawing and the line on it, for each rule. */
const DRAWINGS = {
  link: ["473/1.1/285", "M0.5 1H1.5"],
  turns: ["5.3/7.4/2.5", "M0.5 0H1V2H1.5"],
  walls: ["5#5/.#./...", "M0 0.5V2H2V0.5"],
  outside: [".../737/485", "M0 0.5V0.05H2V0.5"],
  inside: ["737/.../485", "M0 0.5V1H2V0.5"],
  gravity: ["473/2.5/1.8", "M1 0.75V2.1M0.75 1.85L1 2.1L1.25 1.85"],
};

/** @type {(name: keyof typeof DRAWINGS, ...more: string[]) => import("../game/game.js").Rule} */
function rule(name, ...more) {
  const [drawing, path] = DRAWINGS[name];
  const words = text.paragraph(text.rules[name], ...more);
  return { picture: diagram(drawing, piece, line(path)), words };
}

/**
 * The three rules for a board, each with its picture.
 * @param {PairsView | undefined} view
 */
export function rules(view) {
  const turns = view?.walls.length ? "walls" : "turns";
  const frame = view?.inside_only ? "inside" : "outside";
  const ending = [text.toWin, ...(view?.clock ? [timedText.reward(view.clock.pair_ms / 1000)] : [])];
  if (!view || view.gravity === "none") return [rule("link"), rule(turns), rule(frame, ...ending)];
  return [rule("link"), rule(turns, text.rules[frame]), rule("gravity", ...ending)];
}

/** @param {Pick<PairsView, "width" | "height" | "tiles" | "walls">} view */
export function miniature({ width, height, tiles, walls }) {
  const cells = tiles.flatMap((kind, cell) => {
    const isWall = walls.includes(cell);
    const square = { x: cell % width, y: Math.floor(cell / width), width: 0.84, height: 0.84, rx: 0.18 };
    return kind || isWall ? [svg("rect", { ...square, class: isWall && "wall" })] : [];
  });
  const viewBox = `-0.08 -0.08 ${width} ${height}`;
  return svg("svg", { class: "miniature", viewBox, "aria-hidden": "true" }, ...cells);
}
