/** The tutorial on Link Pairs' first stage. A hand points at pairs that the engine picks, with a sentence for each. */
import { spokenPlace } from "../game/figures.js";
import { html, svg } from "../shell/dom.js";
import { starsOf } from "../store/stars.js";
import { guideText as text } from "./mode-text.js";
import { routeDrawing } from "./path.js";

/** @import { PairsView } from "../types/PairsView" */

/** The SVG path of the hand. Its fingertip is at (22, 4). */
const HAND =
  "M17 9a5 5 0 0 1 10 0v13a4.5 4.5 0 0 1 9 1a4.5 4.5 0 0 1 8.5 2a4.2 4.2 0 0 1 8 2v12q0 18-17 18q-10 0-15-8L8 33a4.5 4.5 0 0 1 6.5-6L17 30z";

export class Guide {
  /** The sentence for the position that is showing, if the player is being taught. @type {string | undefined} */
  sentence;
  #isTeaching = false;
  /** Whether the player has seen a refusal since the blocked pair was pointed at. */
  #hasTriedBlocked = false;
  /** @type {PairsView["guide"]} */
  #pair = null;
  #marks = html("div", { "aria-hidden": "true" });
  #hand = html(
    "div",
    { class: "mark guide-hand" },
    svg("svg", { class: "hand", viewBox: "0 0 64 64" }, svg("path", { d: HAND })),
  );
  #clock;
  #board;
  #tiles;

  /**
   * @param {import("../engine/stopwatch.js").Stopwatch} clock is held while there is a lesson to read
   * @param {import("../board/board.js").Board} board
   * @param {import("../board/tiles.js").Tiles} tiles
   */
  constructor(clock, board, tiles) {
    this.#clock = clock;
    this.#board = board;
    this.#tiles = tiles;
    board.plane.append(this.#marks);
    board.addEventListener("arrange", () => this.#draw());
  }

  /**
   * Resets the tutorial for a new deal.
   * @param {PairsView} view
   */
  begin({ stage }) {
    this.#isTeaching = stage?.number === 1 && !starsOf("pairs").has(stage.id);
    this.#hasTriedBlocked = false;
    this.#pair = null;
    this.sentence = undefined;
  }

  /**
   * @param {import("../types/Reply").Reply<PairsView, import("../types/PairsEvent").PairsEvent>} reply
   * @returns {string | undefined} what a screen reader is told, if that has changed
   */
  update({ view, events, helped }) {
    const before = this.#spoken();
    const isRefusal = events.some((event) => event.type === "refused" && event.near_miss);
    if (isRefusal && this.#pair?.lesson === "blocked") {
      this.#hasTriedBlocked = true;
      // The next tap begins a pair, as it has in every lesson so far.
      this.#tiles.mark("selected");
    }
    // The tutorial stops pointing after help, since a hint points at a pair of its own.
    const isOver = helped || (view.guide?.lesson === "blocked" && this.#hasTriedBlocked);
    this.#pair = this.#isTeaching && !isOver ? view.guide : null;
    if (this.#pair) this.sentence = text.lessons[this.#pair.lesson];
    else if (!this.#isTeaching) this.sentence = undefined;
    else this.sentence = this.#hasTriedBlocked && view.guide ? text.afterBlocked : text.clearTheRest;
    this.#clock.hold("lesson", Boolean(this.#pair));
    this.#draw();
    return this.#spoken() === before ? undefined : this.#spoken();
  }

  /** Moves the hand to the tile that is to be tapped next. */
  point() {
    if (!this.#pair) return;
    const { from, to } = this.#pair;
    const next = this.#tiles.marked("selected").includes(from) ? to : from;
    this.#hand.style.translate = this.#board.layout.translation(next);
  }

  #draw() {
    const pair = this.#pair;
    this.#tiles.mark("guided", ...(pair ? [pair.from, pair.to] : []));
    this.#marks.replaceChildren(
      ...(pair ? [routeDrawing(this.#board, pair.path, "guiding"), this.#hand] : []),
    );
    this.point();
  }

  #spoken() {
    if (!this.#pair || !this.sentence) return this.sentence;
    const places = [this.#pair.from, this.#pair.to].map((cell) => spokenPlace(this.#board.layout, cell));
    return `${this.sentence} ${text.pick(places[0], places[1])}`;
  }
}
