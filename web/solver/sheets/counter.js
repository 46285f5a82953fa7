/** A whole number that is typed, or stepped with two buttons. */
import { clamp } from "../../board/camera.js";
import { iconButton } from "../../shell/controls.js";
import { html } from "../../shell/dom.js";
import { repeatable } from "../../shell/double-tap.js";
import { text } from "../text.js";

/**
 * @param {string} label
 * @param {{ min: number, max: number }} range
 * @param {number} value
 * @param {(value: number) => void} onChange
 */
export function counter(label, range, value, onChange) {
  const typed = html("input", { ...range, type: "number", inputmode: "numeric", "aria-label": label, value });

  /** @param {number} shown */
  function show(shown) {
    typed.valueAsNumber = value = shown;
  }

  /** @param {number} wanted anything unusable leaves the number as it was */
  function choose(wanted) {
    const before = value;
    show(Number.isNaN(wanted) ? value : clamp(Math.round(wanted), range.min, range.max));
    if (value !== before) onChange(value);
  }

  typed.addEventListener("focus", () => typed.select());
  typed.addEventListener("change", () => choose(typed.valueAsNumber));
  const element = html(
    "div",
    { class: "field counter" },
    html("span", {}, label),
    repeatable(iconButton("minus", text.less(label), () => choose(value - 1))),
    typed,
    repeatable(iconButton("plus", text.more(label), () => choose(value + 1))),
  );
  return { element, show };
}
