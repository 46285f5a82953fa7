/** What is said beside the board: the goal and a puzzle's rules, or for a while some news. */
import { html } from "../shell/dom.js";
import { language } from "../shell/language.js";
import { GLASS } from "./lamp-colours.js";
import { hasPreview } from "./preview.js";
import { puzzleText } from "./puzzle-text.js";
import { text } from "./text.js";
import { rulesLine } from "./wording.js";

/** @import { LightsPuzzle } from "../types/LightsPuzzle" */
/** @import { Words } from "../types/Words" */

/** The longer side of the goal's picture, in its own pixels. */
const PICTURE_SIDE = 300;

export class Caption {
  element = html("div", { class: "caption" });
  #words = html("p");
  /** @type {LightsPuzzle | undefined} */
  #puzzle;
  /** @type {Words | null | undefined} */
  #news;
  #showsGoal = false;

  /**
   * @param {LightsPuzzle | undefined} puzzle none in Classic
   * @param {Words | null} [news] what is new in this level, which is said instead of its rules
   */
  introduce(puzzle, news) {
    this.#news = news;
    this.#puzzle = puzzle;
    this.#showsGoal = false;
    this.element.replaceChildren(Array.isArray(puzzle?.goal) ? picture(puzzle.goal) : "", this.#words);
    this.showGoal();
  }

  showGoal() {
    const puzzle = this.#puzzle;
    if (this.#showsGoal) return;
    this.#showsGoal = true;
    if (!puzzle) return this.#words.replaceChildren(html("span", {}, text.goal));
    const tip = matchMedia("(hover: hover)").matches ? puzzleText.pointToPreview : puzzleText.holdToPreview;
    this.#words.replaceChildren(
      html("b", {}, puzzleText.goal(puzzle.goal, puzzle.colours)),
      html(
        "small",
        { class: this.#news ? "news" : undefined },
        this.#news?.[language()] ?? rulesLine(puzzle),
      ),
      hasPreview(puzzle) ? html("small", { class: "tip" }, tip) : "",
    );
  }

  showEnding() {
    this.say(this.#puzzle ? puzzleText.ending : text.ending);
  }

  /** @param {string[]} lines */
  say(...lines) {
    this.#showsGoal = false;
    this.#words.replaceChildren(...lines.filter(Boolean).map((line) => html("span", {}, line)));
  }
}

/** @param {string[]} rows of the goal */
function picture(rows) {
  const side = Math.floor(PICTURE_SIDE / Math.max(rows.length, rows[0].length));
  const size = { width: side * rows[0].length, height: side * rows.length };
  const canvas = html("canvas", { ...size, role: "img", "aria-label": puzzleText.goalPicture });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const gap = Math.floor(side / 14);
  for (const [row, digits] of rows.entries()) {
    for (const [column, digit] of [...digits].entries()) {
      if (digit === "_") continue;
      pen.fillStyle = GLASS[Number(digit)][2];
      pen.beginPath();
      pen.roundRect(column * side + gap, row * side + gap, side - 2 * gap, side - 2 * gap, 3 * gap);
      pen.fill();
    }
  }
  return canvas;
}
