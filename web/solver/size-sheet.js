/** The sheet that picks the board's width and height. */
import { button, choices } from "../shell/controls.js";
import { html } from "../shell/dom.js";
import { openSheet } from "../shell/sheet.js";
import { counter } from "./counter.js";
import { MAX_SIDE, resized } from "./sketch.js";
import { text } from "./text.js";

/** @import { Sketch } from "../types/Sketch" */

const RANGE = { min: 1, max: MAX_SIDE };
const USUAL = [3, 4, 5, 6, 7];

/**
 * @param {Sketch} sketch every size is cut from this one, so that trying a smaller one loses nothing
 * @param {(sketch: Sketch) => void} onChange
 */
export function chooseSize(sketch, onChange) {
  let { width, height } = sketch;
  const across = counter(text.width, RANGE, width, (side) => choose(side, height));
  const down = counter(text.height, RANGE, height, (side) => choose(width, side));
  const options = USUAL.map((side) => /** @type {[number, string]} */ ([side, `${side}×${side}`]));
  const usual = choices(text.usualSizes, options, width === height ? width : 0, (side) => choose(side, side));

  /** @param {number[]} size */
  function choose(...size) {
    [width, height] = size;
    across.show(width);
    down.show(height);
    for (const [index, radio] of usual.querySelectorAll("input").entries())
      radio.checked = size.every((side) => side === USUAL[index]);
    onChange(resized(sketch, width, height));
  }

  const sheet = openSheet(
    text.size,
    usual,
    html("div", { class: "solver-fields" }, across.element, down.element),
    html("p", {}, sketch.buttons ? text.dropsButtons : text.sizeLimit(MAX_SIDE)),
    button(text.done, () => sheet.close(), { primary: true }),
  );
}
