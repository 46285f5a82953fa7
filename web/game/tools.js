/** The labelled buttons under the thumb, their keys, and the figures above the board. */
import { html, icon } from "../shell/dom.js";
import { animate } from "../shell/motion.js";
import { isSheetOpen } from "../shell/sheet.js";

export class Tool {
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

/**
 * Letters press the visible tools, + and − zoom, and an arrow brings the focus to the board.
 * @param {HTMLElement} screen
 * @param {import("../board/board.js").Board} board
 * @param {AbortSignal} signal
 */
export function listenForShortcuts(screen, board, signal) {
  /** @param {KeyboardEvent} event */
  function onKey({ key, ctrlKey, metaKey, altKey, repeat }) {
    if (ctrlKey || metaKey || altKey || isSheetOpen()) return;
    if (key.startsWith("Arrow")) board.grid.element.focus({ preventScroll: true, focusVisible: true });
    if (["+", "=", "-"].includes(key)) {
      board.zoom(board.camera.cell * (key === "-" ? 1 / 1.5 : 1.5));
      board.reveal(board.grid.cursor);
    }
    if (repeat) return;
    const isWanted = (/** @type {HTMLElement} */ tool) => tool.ariaKeyShortcuts === key.toUpperCase();
    [...screen.querySelectorAll("button")].find((tool) => isWanted(tool) && tool.offsetParent)?.click();
  }
  addEventListener("keydown", onKey, { signal });
}

/** A figure with its name. */
export class Stat {
  #name = html("dt");
  #figure = html("dd", {}, "–");

  /**
   * @param {string} label
   * @param {{ lead?: boolean }} look the lead figure is larger, and hops when it changes
   */
  constructor(label, { lead = false } = {}) {
    this.element = html("div", { class: lead ? "stat lead" : "stat" }, this.#name, this.#figure);
    this.label = label;
    this.lead = lead;
  }

  /** @param {string} label */
  set label(label) {
    this.#name.textContent = label;
  }

  /** @param {string | number} value */
  set value(value) {
    if (this.#figure.textContent === `${value}`) return;
    this.#figure.textContent = `${value}`;
    if (this.lead) animate(this.#figure, { scale: [1.18, 1] }, { duration: 220, easing: "ease-out" });
  }
}
