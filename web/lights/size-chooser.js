/** Picks the side of a Lights Out board: by typing, stepping, sliding, or from the usual ones. */

import { choices, iconButton, slider } from "../shell/controls.js";
import { html } from "../shell/dom.js";
import { repeatable } from "../shell/double-tap.js";
import { clamp } from "../shell/numbers.js";
import { text } from "./text.js";

const RANGE = { min: 1, max: 100 };
const USUAL = [3, 5, 7, 10, 20];

/**
 * @param {import("../types/LightsParams").LightsParams} current
 * @returns {import("../game/game.js").Chooser<{ size?: number }>}
 */
export function sizeChooser({ size = 5 }) {
  const typed = html("input", { ...RANGE, type: "number", inputmode: "numeric", "aria-label": text.size });
  const slid = slider(text.size, RANGE, choose);
  const echo = html("span", { "aria-hidden": "true" });
  const options = USUAL.map((side) => /** @type {[number, string]} */ ([side, `${side}`]));
  const usual = choices(text.usualSizes, options, size, choose);

  /**
   * Sets the size, within its range. NaN leaves it as it was.
   * @param {number} wanted
   */
  function choose(wanted) {
    preview(wanted);
    typed.valueAsNumber = size;
  }

  /**
   * Shows a size everywhere but in the text field, where changing the text would move the caret.
   * @param {number} wanted
   */
  function preview(wanted) {
    if (!Number.isNaN(wanted)) size = clamp(Math.round(wanted), RANGE.min, RANGE.max);
    slid.show(size);
    echo.textContent = `× ${size}`;
    for (const [index, radio] of usual.querySelectorAll("input").entries())
      radio.checked = USUAL[index] === size;
  }

  typed.addEventListener("focus", () => typed.select());
  typed.addEventListener("input", () => preview(typed.valueAsNumber));
  typed.addEventListener("change", () => choose(typed.valueAsNumber));
  choose(size);

  const stepper = html(
    "div",
    { class: "stepper" },
    repeatable(iconButton("minus", text.smaller, () => choose(size - 1))),
    html("p", {}, typed, echo),
    repeatable(iconButton("plus", text.larger, () => choose(size + 1))),
  );
  return { fields: [stepper, slid.element, usual], chosen: () => ({ size }) };
}
