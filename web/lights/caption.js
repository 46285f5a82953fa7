/** The text beside a Lights Out board: the goal, and under it either the rules or a temporary message. */
import { diagram } from "../board/diagram.js";
import { html } from "../shell/dom.js";
import { language } from "../shell/language.js";
import { isPlainFiveByFive } from "./chase-table.js";
import { GLASS } from "./lamp-colours.js";
import { lamp } from "./pictures.js";
import { hasPreview } from "./preview.js";
import { puzzleText } from "./puzzle-text.js";
import { text } from "./text.js";
import { rulesLine } from "./wording.js";

/** @import { LightsPuzzle } from "../types/LightsPuzzle" */

/** The longer side of the goal's picture, in its own pixels. */
const PICTURE_SIDE = 300;

/**
 * The goal in words, with a small picture if all lamps must end alike. `puzzle` is undefined in Classic.
 * @param {LightsPuzzle | undefined} puzzle
 */
export function goalLine(puzzle) {
  const { goal = 1, colours = 2 } = puzzle ?? {};
  const lamps = typeof goal === "number" ? diagram(`${goal}${goal}/${goal}${goal}`, lamp) : "";
  return html("b", { class: "goal-line" }, lamps, puzzleText.goal(goal, colours));
}

export class Caption {
  element = html("div", { class: "caption" });
  #words = html("p");
  /** @type {LightsPuzzle | undefined} */
  #puzzle;
  /**
   * What is shown under the goal when there is no message.
   * @type {(Element | "")[]}
   */
  #rules = [];
  #showsRules = false;
  #method;

  /** @param {() => void} showMethod */
  constructor(showMethod) {
    this.#method = html("button", { type: "button", class: "text-button", onclick: showMethod }, text.method);
  }

  /**
   * Shows the caption for a new puzzle. A level that introduces something shows that instead of its rules.
   * @param {import("../types/LightsView").LightsView} view
   */
  introduce(view) {
    const { puzzle } = view;
    const news = view.challenge?.news?.[language()];
    const tip = matchMedia("(hover: hover)").matches ? puzzleText.pointToPreview : puzzleText.holdToPreview;
    this.#puzzle = puzzle;
    this.#rules = [
      html("small", { class: news && "news" }, news ?? (puzzle ? rulesLine(puzzle) : text.pressRule)),
      hasPreview(puzzle) ? html("small", { class: "tip" }, tip) : "",
      isPlainFiveByFive(view) ? this.#method : "",
    ];
    this.#showsRules = false;
    this.element.replaceChildren(Array.isArray(puzzle?.goal) ? picture(puzzle.goal) : "", this.#words);
    this.showRules();
  }

  showRules() {
    if (this.#showsRules) return;
    this.#showsRules = true;
    this.#words.replaceChildren(goalLine(this.#puzzle), ...this.#rules);
  }

  showEnding() {
    this.#showsRules = false;
    this.#words.replaceChildren(html("span", {}, this.#puzzle ? puzzleText.ending : text.ending));
  }

  /** @type {(news: string, aside: string) => void} */
  say(news, aside) {
    this.#showsRules = false;
    this.#words.replaceChildren(
      goalLine(this.#puzzle),
      html("small", { class: "news" }, news),
      aside && html("small", {}, aside),
    );
  }
}

/**
 * A picture of the goal, given its rows.
 * @param {string[]} rows
 */
function picture(rows) {
  const side = Math.floor(PICTURE_SIDE / Math.max(rows.length, rows[0].length));
  const size = { width: side * rows[0].length, height: side * rows.length };
  const canvas = html("canvas", { ...size, role: "img", "aria-label": puzzleText.goalPicture });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const gap = Math.floor(side / 14);
  for (const [row, digits] of rows.entries()) {
    for (const [column, digit] of [...digits].entries()) {
      if (digit === "_") continue;
      context.fillStyle = GLASS[Number(digit)][2];
      context.beginPath();
      context.roundRect(column * side + gap, row * side + gap, side - 2 * gap, side - 2 * gap, 3 * gap);
      context.fill();
    }
  }
  return canvas;
}
