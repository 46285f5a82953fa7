/** The level editor's dialog for the board's size and the kinds of tile that drop into it. */
import { switchField } from "../../../shell/controls.js";
import { counter } from "../../../shell/counter.js";
import { html } from "../../../shell/dom.js";
import { askInSheet } from "../../../shell/sheet.js";
import { heightOf, resized } from "../draft.js";
import { text } from "../text.js";
import { kindWeightFields } from "./drops.js";

/** @param {import("../open-level.js").OpenLevel} openLevel */
export function showBoard(openLevel) {
  const { limits } = openLevel;
  const { before, set } = openLevel.beginStep();
  const { width, kinds, seekers } = before;
  const chosen = { width, height: heightOf(before), kinds, seekers, weights: before.weights };
  const weights = html("div", { class: "weights" });

  /**
   * Applies the choices to the board as it was when the dialog opened, so that shrinking and regrowing loses nothing.
   * @param {Partial<typeof chosen>} changes
   */
  function choose(changes) {
    const { width, height, ...others } = Object.assign(chosen, changes);
    set({ ...resized(before, width, height), ...others });
  }

  function showWeights() {
    const all = Array.from({ length: chosen.kinds }, (_, index) => chosen.weights[index] ?? 1);
    const range = { min: 1, max: limits.weight };
    weights.replaceChildren(...kindWeightFields(all, range, (weights) => choose({ weights })));
  }

  const sides = { min: 1, max: limits.side };
  const fields = html(
    "div",
    { class: "editor-fields" },
    counter(text.columns, sides, chosen.width, (width) => choose({ width })).element,
    counter(text.rows, sides, chosen.height, (height) => choose({ height })).element,
    counter(text.kinds, { min: limits.least_kinds, max: limits.kinds }, kinds, (kinds) => {
      choose({ kinds });
      showWeights();
    }).element,
    switchField([html("span", {}, text.seekers)], seekers, (seekers) => choose({ seekers })),
  );
  showWeights();
  const rare = html(
    "details",
    { open: before.weights.length > 0 },
    html("summary", {}, text.weights),
    weights,
  );
  askInSheet(text.board, [fields, rare], [text.done]).classList.add("editor-sheet");
}
