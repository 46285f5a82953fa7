/** The Solver's mode in which the player marks the board's corners in a picture, and says how many cells it has. */
import { Tool, toolbar } from "../../game/tools.js";
import { switchField } from "../../shell/controls.js";
import { counter } from "../../shell/counter.js";
import { html } from "../../shell/dom.js";
import { Card } from "../card.js";
import { CornerEditor } from "./corner-editor.js";
import { pickPicture } from "./input.js";
import { rectangle } from "./perspective.js";
import { text } from "./text.js";

/** @import { DraftScreen, Mode } from "../drafts/screen.js" */
/** @import { PictureFault } from "../../types/PictureFault" */

const FIRST_SIDE = 8;

/**
 * @param {DraftScreen} screen
 * @param {AbortSignal} signal
 * @param {PictureFault} [fault] why the last reading gave no board
 * @returns {Mode}
 */
export function adjusting(screen, signal, fault) {
  const { draftState } = screen;
  const { canvas } = /** @type {import("./decode.js").Picture} */ (draftState.picture);
  const draft = draftState.drafts.at(-1);
  const tried = fault ? draftState.hints : undefined;
  // Pass the game on only if the player chose it. One that was detected may be wrong for the corrected board.
  const game = tried ? tried.game : draftState.hints.game && draft?.game;
  const corners = tried?.corners ?? draft?.scan?.corners ?? firstCorners(canvas);
  /** @type {[number, number]} */
  const size = [...(tried?.size ?? [draft?.width ?? FIRST_SIDE, draft?.height ?? FIRST_SIDE])];
  const editor = new CornerEditor(canvas, corners, signal);

  const counting = switchField([html("span", {}, text.countForMe)], !tried?.size && !draft, showLattice);
  const counts = /** @type {HTMLInputElement} */ (counting.querySelector("input"));
  const range = { min: 1, max: screen.engine.catalogue.max_tile_side };
  const counters = [text.columns, text.rows].map((label, axis) =>
    counter(label, range, size[axis], (count) => {
      size[axis] = count;
      counts.checked = false;
      showLattice();
    }),
  );

  function showLattice() {
    editor.size = size;
    editor.element.classList.toggle("uncounted", counts.checked);
  }

  let isClose = false;
  const zoom = new Tool("zoom", text.closer, "Z", () => {
    isClose = !isClose;
    editor.zoom(isClose);
    zoom.relabel(isClose ? "fit" : "zoom", isClose ? text.whole : text.closer);
  });
  const read = new Tool("check", text.read, "R", () =>
    screen.read({ game, corners: editor.corners, size: counts.checked ? undefined : size }),
  );
  read.element.classList.add("urged", "next");
  const leave = draft
    ? new Tool("close", text.cancel, "C", () => screen.check())
    : new Tool("picture", text.another, "P", pickPicture);

  const card = new Card();
  return {
    content: editor.element,
    chips: counters.map(({ element }) => element),
    row: counting,
    card: card.element,
    tools: toolbar(text.controls, [leave, zoom, read]),
    show() {
      showLattice();
      const [headline, detail] = fault ? text.faults[fault] : text.adjusting;
      card.say("plain", headline, detail);
    },
  };
}

/**
 * The default corners: a square in the middle of the picture.
 * @param {{ width: number, height: number }} picture
 */
function firstCorners({ width, height }) {
  const reach = 0.4 * Math.min(width, height);
  return rectangle(width / 2 - reach, height / 2 - reach, width / 2 + reach, height / 2 + reach);
}
