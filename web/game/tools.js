/** The labelled buttons under the thumb. */
import { html, icon } from "../shell/dom.js";

export class Tool {
  /** Whether it has a use while the board takes no moves, as in a pause or after the end. */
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

  /** @param {boolean} enabled a disabled tool can still hold the focus, so that the keyboard keeps its place */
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
