/** The toolbar, and its buttons ("tools"), each with an icon, a label and a shortcut key. */
import { html, icon } from "../shell/dom.js";

export class Tool {
  /** Whether it stays enabled while the board takes no moves, as in a pause or after the end. */
  worksAnyTime = false;
  #key;

  /**
   * @param {string} symbol
   * @param {string} label
   * @param {string} key its shortcut, a capital letter
   * @param {() => unknown} use
   */
  constructor(symbol, label, key, use) {
    const onclick = () => this.element.ariaDisabled === "true" || use();
    this.element = html("button", { type: "button", class: "tool", "aria-keyshortcuts": key, onclick });
    this.#key = key;
    this.relabel(symbol, label);
  }

  /**
   * @param {string} symbol
   * @param {string} label
   */
  relabel(symbol, label) {
    if (label === this.element.textContent) return;
    this.element.title = `${label} (${this.#key})`;
    this.element.replaceChildren(html("span", { class: "key" }, icon(symbol)), label);
  }

  /**
   * Uses `aria-disabled`, so that a disabled tool keeps the keyboard focus.
   * @param {boolean} enabled
   */
  set enabled(enabled) {
    this.element.ariaDisabled = `${!enabled}`;
  }
}

/**
 * @param {string} label
 * @param {Tool[]} tools
 */
export function toolbar(label, tools) {
  return html(
    "div",
    { class: "tools", role: "group", "aria-label": label },
    ...tools.map((tool) => tool.element),
  );
}
