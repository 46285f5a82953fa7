/** Displays the Solver's board from a picture or of tiles, with zoom, notes on its cells, and lines for moves. */
import { Board } from "../../board/board.js";
import { COMFORTABLE_CELL } from "../../board/camera.js";
import { CELL } from "../../board/layout.js";
import { Tiles } from "../../board/tiles.js";
import { html, setVariables, svg } from "../../shell/dom.js";
import { clamp } from "../../shell/numbers.js";
import { text } from "../text.js";
import { blankDraft } from "./draft.js";
import { drawFace } from "./faces.js";

/** @import { Draft } from "./draft.js" */
/** @import { Point } from "../../types/Point" */

/**
 * @typedef {object} CellNote
 * @property {(string | false)[]} classes
 * @property {string} [label]
 * @property {number} [hue] of the label
 */

export class DraftView {
  draft = blankDraft("pairs", 0, 0);
  #picture = html("div", { class: "backdrop" });
  #notes = html("div", { class: "cell-notes", "aria-hidden": "true" });
  #drawing = svg("g", { transform: `translate(${CELL} ${CELL})` });
  /** @type {() => SVGElement[]} */
  #draw = () => [];

  /** @param {{ tap: (cell: number) => void, describe: (cell: number) => string }} owner */
  constructor({ tap, describe }) {
    const board = new Board({ label: text.board, rim: 0.04, largestCell: 120, describe, activate: tap });
    this.board = board;
    board.locked = false;
    this.tiles = new Tiles(board, (face) => drawFace(this.draft, face));
    board.plane.prepend(this.#picture);
    board.plane.append(this.#notes, svg("svg", { class: "moves", "aria-hidden": "true" }, this.#drawing));
    let cell = 0;
    board.addEventListener("viewchange", () => {
      if (cell !== board.camera.cell) this.draw(this.#draw);
      cell = board.camera.cell;
    });
  }

  /**
   * Shows a draft. The zoom is kept unless its size or its picture has changed.
   * @param {Draft} draft
   */
  arrange(draft) {
    const before = this.draft;
    const { width, height, scan, game, names } = draft;
    this.draft = draft;
    const isMoved = width !== before.width || height !== before.height || scan !== before.scan;
    if (isMoved || game !== before.game || names !== before.names) this.tiles.clear();
    if (!isMoved) return;
    const { board } = this;
    setVariables(board.plane, { aspect: scan?.aspect ?? 1 });
    board.plane.classList.toggle("pictured", Boolean(scan));
    this.#picture.style.backgroundImage = scan ? `url(${scan.url})` : "";
    board.arrange({ width, height, aspect: scan?.aspect });
    const notes = draft.cells.map((_, cell) => {
      const note = html("div", {}, html("b"));
      note.style.translate = board.layout.translation(cell);
      return note;
    });
    this.#notes.replaceChildren(...notes);
  }

  /**
   * Shows a face on each cell. Without faces, the picture shows as it is.
   * @param {import("./faces.js").Face[] | undefined} faces
   */
  showFaces(faces) {
    this.board.plane.classList.toggle("tiled", Boolean(faces));
    if (faces) this.tiles.match(faces);
    else this.tiles.clear();
  }

  /** @param {(cell: number) => CellNote} noteOn */
  annotate(noteOn) {
    for (const [cell, element] of [...this.#notes.children].entries()) {
      const { classes, label = "", hue = 0 } = noteOn(cell);
      const className = classes.filter(Boolean).join(" ");
      const badge = /** @type {HTMLElement} */ (element.firstElementChild);
      if (element.className !== className) element.className = className;
      if (badge.textContent !== label) setVariables(badge, { hue }).textContent = label;
    }
    this.board.grid.refresh();
  }

  /**
   * Sets the lines over the board. `draw` is called again whenever the zoom changes.
   * @param {() => SVGElement[]} draw
   */
  draw(draw) {
    this.#draw = draw;
    setVariables(this.#drawing, { pixel: CELL / this.board.camera.cell }).replaceChildren(...draw());
  }

  /**
   * The centre of a cell, in the board's coordinates. A place just outside the board is drawn in its margin.
   * @param {Point} place
   */
  middleOf({ row, column }) {
    const { layout, camera } = this.board;
    const outside = Math.min(camera.rim / camera.cell, 1) / 2;
    return {
      x: CELL * clamp(column + 0.5, -outside, layout.across + outside),
      y: CELL * clamp((row + 0.5) * layout.aspect, -outside, layout.down + outside),
    };
  }

  /**
   * Moves the cursor to a cell, and zooms in far enough to judge it.
   * @param {number} cell
   */
  focusOn(cell) {
    const { board } = this;
    board.zoom(Math.max(board.camera.cell, COMFORTABLE_CELL));
    board.pointOut(cell);
  }

  /**
   * Brings all these cells into view, zooming out if necessary.
   * @param {number[]} cells
   */
  reveal(cells) {
    const { board } = this;
    const { camera, layout } = board;
    const spots = cells.map((cell) => layout.spotOf(cell));
    const [down, across] = [spots.map(({ row }) => row), spots.map(({ column }) => column)].map(
      (values) => Math.max(...values) - Math.min(...values) + 4,
    );
    board.zoom(Math.min(camera.cell, camera.width / across, camera.height / down));
    for (const cell of cells) board.reveal(cell);
  }
}
