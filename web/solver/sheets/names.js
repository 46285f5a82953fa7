/** The Solver's dialog for giving a puzzle's buttons the names that they have in the player's game. */
import { button } from "../../shell/controls.js";
import { html } from "../../shell/dom.js";
import { openSheet } from "../../shell/sheet.js";
import { MAX_NAME_LENGTH } from "../address.js";
import { buttonCount, usualName } from "../sketch.js";
import { text } from "../text.js";

/** @import { Sketch } from "../sketch.js" */

/**
 * @param {Sketch} sketch
 * @param {(sketch: Sketch) => void} onChange
 */
export function chooseNames(sketch, onChange) {
  const oninput = () => onChange({ ...sketch, names: fields.map(({ value }) => value.trim()) });
  /** @type {HTMLInputElement[]} */
  const fields = Array.from({ length: buttonCount(sketch) }, (_, index) =>
    html("input", {
      type: "text",
      "aria-label": text.buttonNamed(usualName(sketch, index)),
      placeholder: usualName(sketch, index),
      maxlength: MAX_NAME_LENGTH,
      value: sketch.names?.[index] ?? "",
      oninput,
    }),
  );
  /** @type {HTMLDialogElement} */
  const sheet = openSheet(
    text.rename,
    html("p", {}, text.renameWhy),
    html("div", { class: "button-names" }, ...fields),
    button(text.done, () => sheet.close(), { primary: true }),
  );
}
