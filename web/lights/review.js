/** The review after a Lights Out win that took more presses than needed: the wasted presses, beside a best solution. */
import { text as gameText } from "../game/text.js";
import { html } from "../shell/dom.js";
import { askInSheet } from "../shell/sheet.js";
import { rememberHelp } from "../store/helped.js";
import { LampPainter } from "./lamp-painter.js";
import { PLAIN_LOOK } from "./lamp-sprites.js";
import { reviewText } from "./teaching-text.js";

/** @import { LightsReview } from "../types/LightsReview" */
/** @import { LightsView } from "../types/LightsView" */

/** The longer side of a board's picture, in its own pixels. */
const PICTURE_SIDE = 600;
/** Lamps smaller than this many of those pixels are plain squares. */
const DETAILED_FROM = 30;
/** If there are more lamps than this, a screen reader is told only their number. */
const MAX_SPOKEN = 30;

/**
 * The button in the result dialog that opens the review, if the engine has sent one.
 * @param {import("../types/Reply").Reply<LightsView, import("../types/LightsEvent").LightsEvent>} reply
 * @param {import("./scene.js").LightsSession} session
 */
export function reviewOffer({ view, events }, { save }) {
  const review = events.find((event) => event.type === "review");
  // The picture is a rectangle, in which a shape's lamps would not be where the player saw them.
  if (!review || !save || view.puzzle?.shape) return undefined;
  const onclick = () => {
    rememberHelp(save.game, save.setup);
    showReview(review, view);
  };
  const opener = { type: "button", class: "text-button", "aria-describedby": "review-cost", onclick };
  return html(
    "p",
    { class: "review-offer" },
    html("button", opener, reviewText.open),
    html("small", { id: "review-cost" }, reviewText.cost),
  );
}

/** @type {(review: LightsReview, view: LightsView) => void} */
function showReview({ start, fewest, best, needed, wasted, cancelled, detour }, { width, presses, puzzle }) {
  const numbered = (puzzle?.colours ?? 2) > 2;
  /** @type {(title: string, count: number, canvas: HTMLElement, label: string) => HTMLElement} */
  function figure(title, count, canvas, label) {
    canvas.ariaLabel = label;
    const caption = html(
      "figcaption",
      {},
      title,
      " ",
      html("b", { class: "count" }, gameText.presses(count)),
    );
    return html("figure", {}, caption, canvas);
  }
  const yours = picture(start, numbered, needed, wasted);
  const theBest = picture(start, numbered, best, []);
  const boards = html(
    "div",
    { class: "boards" },
    figure(reviewText.yours, presses, yours, reviewText.wastedAt(spokenCells(wasted, width))),
    figure(reviewText.best, fewest, theBest, reviewText.pressAt(spokenCells(best, width))),
  );
  const findings = html(
    "div",
    { class: "findings" },
    html("p", { class: "aside" }, reviewText.legend),
    cancelled > 0 ? html("p", {}, reviewText.cancelled(cancelled)) : "",
    detour > 0 ? html("p", {}, reviewText.detour(detour)) : "",
  );
  askInSheet(reviewText.title, [boards, findings], [gameText.gotIt]).classList.add("review");
}

/**
 * Lists, for a screen reader, the cells whose number is not 0.
 * @type {(times: number[], width: number) => string}
 */
function spokenCells(times, width) {
  const places = times.flatMap((count, cell) => {
    const place = gameText.place(Math.floor(cell / width) + 1, (cell % width) + 1);
    return count === 0 ? [] : count === 1 ? place : `${place} × ${count}`;
  });
  return reviewText.list(places.length > MAX_SPOKEN ? [reviewText.lamps(places.length)] : places);
}

/** @type {(rows: string[], numbered: boolean, pressed: number[], wasted: number[]) => HTMLElement} */
function picture(rows, numbered, pressed, wasted) {
  const width = rows[0].length;
  const side = Math.floor(PICTURE_SIDE / Math.max(rows.length, width));
  const canvas = html("canvas", { width: side * width, height: side * rows.length, role: "img" });
  /** @type {import("./lamp-painter.js").Cells} */
  const cells = { lamps: [], holes: [] };
  for (const [cell, character] of [...rows.join("")].entries()) {
    const centre = { x: ((cell % width) + 0.5) * side, y: (Math.floor(cell / width) + 0.5) * side };
    const lamp = {
      ...centre,
      digit: Number(character),
      earlier: 0,
      faded: 1,
      scale: 1,
      pressed: pressed[cell],
    };
    if (character === "_") cells.holes.push(centre);
    else cells.lamps.push(wasted[cell] ? { ...lamp, mark: { tone: "waste", number: wasted[cell] } } : lamp);
  }
  const painter = new LampPainter(canvas);
  if (side < DETAILED_FROM) painter.plain(cells, side);
  else painter.detailed(cells, side, { ...PLAIN_LOOK, numbered });
  return canvas;
}
