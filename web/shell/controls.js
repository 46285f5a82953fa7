/** The buttons, switches and choices that every page uses. */
import { html, icon, setVariables } from "./dom.js";

/** @import { Child } from "./dom.js" */

/**
 * A labelled button. In a dialog, the `primary` button gets the focus.
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {{ symbol?: string, primary?: boolean }} look
 */
export function button(label, onclick, { symbol, primary = false } = {}) {
  const attributes = { type: "button", class: primary ? "button primary" : "button", autofocus: primary };
  return html("button", { ...attributes, onclick }, symbol ? icon(symbol) : "", label);
}

/**
 * @param {string} symbol
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function iconButton(symbol, label, onclick) {
  const attributes = { type: "button", class: "icon-button", "aria-label": label, title: label };
  return html("button", { ...attributes, onclick }, icon(symbol));
}

/**
 * @param {Child[]} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} onChange
 */
export function switchField(label, checked, onChange) {
  const input = html("input", { type: "checkbox", role: "switch", class: "switch", checked });
  input.addEventListener("change", () => onChange(input.checked));
  return html("label", { class: "field" }, ...label, input);
}

/**
 * @param {string} label
 * @param {{ min: number, max: number, step?: number }} range
 * @param {(value: number) => void} onSlide
 */
export function slider(label, range, onSlide) {
  const element = html("input", { type: "range", "aria-label": label, ...range });

  /** @param {number} value */
  function show(value) {
    element.valueAsNumber = value;
    setVariables(element, { filled: (value - range.min) / (range.max - range.min) });
  }

  element.addEventListener("input", () => {
    show(element.valueAsNumber);
    onSlide(element.valueAsNumber);
  });
  return { element, show };
}

/**
 * A row of options of which one is chosen.
 * @template T
 * @param {string} name
 * @param {[value: T, ...label: Child[]][]} options
 * @param {T} chosen
 * @param {(value: T) => void} onChoose
 */
export function choices(name, options, chosen, onChoose) {
  const labels = options.map(([value, ...label]) => {
    const radio = { type: "radio", name, checked: value === chosen, onchange: () => onChoose(value) };
    return html("label", {}, html("input", radio), ...label);
  });
  return html("div", { class: "choices", role: "radiogroup", "aria-label": name }, ...labels);
}
