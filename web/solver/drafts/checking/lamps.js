/** The Solver's mode in which the player checks and corrects the lamps that were read from a picture. */
import { playEffect } from "../../../audio/effects.js";
import { button } from "../../../shell/controls.js";
import { html } from "../../../shell/dom.js";
import { repeatable } from "../../../shell/double-tap.js";
import { announce } from "../../../shell/notices.js";
import { Card } from "../../card.js";
import { text as solverText } from "../../text.js";
import { withCell, withLooksSwapped } from "../draft.js";
import { drawFace, faceOfContent, nameOf } from "../faces.js";
import { text } from "../text.js";
import { checkingControls } from "./controls.js";

/** @import { DraftScreen, Mode } from "../screen.js" */

/** @type {(screen: DraftScreen) => Mode} */
export function lampChecking(screen) {
  const { chips, tools, show: showControls } = checkingControls(screen);
  const card = new Card();
  const legend = html("ul");
  const swap = repeatable(button(text.swapLooks, () => screen.edit(withLooksSwapped(screen.draft))));
  const holes = button(solverText.brushes.holes, () => {
    holes.ariaPressed = `${!drawsHoles()}`;
    show();
  });
  holes.ariaPressed = "false";
  const drawsHoles = () => holes.ariaPressed === "true";

  function show() {
    const { draft, view } = screen;
    const { cells, doubtful, width, height, looks = 2 } = draft;
    view.showFaces(undefined);
    view.annotate((cell) => ({
      classes: [
        cells[cell] === null ? "wall" : cells[cell] ? "state on" : "state",
        doubtful.includes(cell) && "doubtful",
      ],
      label: looks > 2 && cells[cell] ? `${cells[cell]}` : "",
    }));
    const states = Array.from({ length: looks }, (_, state) =>
      html(
        "li",
        {},
        drawFace(draft, faceOfContent(draft, state)),
        looks > 2 ? `${state}` : text.offAndOn[state],
      ),
    );
    legend.replaceChildren(...states);
    showControls();
    const advice = drawsHoles() ? text.holeAdvice : text.lampAdvice;
    if (doubtful.length === 0)
      return card.say("plain", text.lampSummary(width, height, cells.filter(Boolean).length), advice);
    card.fill("doubt", text.toCheck(doubtful.length), advice);
    card.offer(text.allRight, () => screen.edit({ ...draft, doubtful: [] }));
  }

  return {
    chips,
    row: html("div", { class: "looks" }, legend, swap, holes),
    card: card.element,
    tools,
    show,
    describe: (cell) =>
      nameOf(screen.draft, screen.draft.cells[cell]) +
      (screen.draft.doubtful.includes(cell) ? text.doubtMark : ""),
    tap(cell) {
      const { draft } = screen;
      const state = draft.cells[cell];
      const next = state === null ? 0 : drawsHoles() ? null : (state + 1) % (draft.looks ?? 2);
      screen.edit(withCell(draft, cell, next));
      playEffect(next ? "lampOn" : "lampOff");
      announce(nameOf(draft, next));
    },
  };
}
