/** Input fields for a whole number: on its own, or with buttons to step it up and down. */

import { iconButton } from "./controls.js";
import { html } from "./dom.js";
import { repeatable } from "./double-tap.js";
import { clamp } from "./numbers.js";
import { text } from "./text.js";

/**
 * @param {string} label
 * @param {{ min: number, max: number }} range
 * @param {number} value
 * @param {(value: number) => void} onChange
 */
export function numberInput(label, range, value, onChange) {
  const attributes = { type: "number", class: "number", inputmode: "numeric", "aria-label": label };
  const element = html("input", { ...range, ...attributes, value });

  /** @param {number} shown */
  function show(shown) {
    element.valueAsNumber = value = shown;
  }

  /**
   * Sets the number, rounded and within its range. NaN leaves it as it was.
   * @param {number} wanted
   */
  function choose(wanted) {
    const before = value;
    show(Number.isNaN(wanted) ? value : clamp(Math.round(wanted), range.min, range.max));
    if (value !== before) onChange(value);
  }

  element.addEventListener("focus", () => element.select());
  element.addEventListener("change", () => choose(element.valueAsNumber));
  return { element, show, choose, value: () => value };
}

/**
 * @param {string} label
 * @param {{ min: number, max: number }} range
 * @param {number} first
 * @param {(value: number) => void} onChange
 */
export function counter(label, range, first, onChange) {
  const { element: typed, show, choose, value } = numberInput(label, range, first, onChange);
  const element = html(
    "div",
    { class: "field counter" },
    html("span", {}, label),
    repeatable(iconButton("minus", text.less(label), () => choose(value() - 1))),
    typed,
    repeatable(iconButton("plus", text.more(label), () => choose(value() + 1))),
  );
  return { element, show, value };
}
