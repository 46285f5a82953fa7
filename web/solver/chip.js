/** A button above the board that shows a setting, and opens its sheet. */
import { html, icon } from "../shell/dom.js";

/** @type {(label: string, value: HTMLElement, onclick: () => unknown) => HTMLElement} */
export function sheetChip(label, value, onclick) {
  const attributes = { type: "button", class: "chip", "aria-haspopup": "dialog", onclick };
  return html("button", attributes, html("small", {}, label), " ", value, icon("chevron-right"));
}
