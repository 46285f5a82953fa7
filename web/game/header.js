/** The bar at the top of a screen: the back link, the title, and buttons for zoom, sharing, rules and settings. */
import { COMFORTABLE_CELL } from "../board/camera.js";
import { text as dailyText } from "../daily/text.js";
import { showModes } from "../modes/sheet.js";
import { text as modesText } from "../modes/text.js";
import { iconButton } from "../shell/controls.js";
import { html, icon } from "../shell/dom.js";
import { settingsButton } from "../shell/settings-sheet.js";
import { openSheet } from "../shell/sheet.js";
import { text } from "./text.js";

/** @import { Board } from "../board/board.js" */
/** @typedef {{ address: string, label: string }} Back where a bar's first button leads */

/**
 * A top bar whose title names the mode, and opens the list of the game's modes.
 * @param {import("../modes/registry.js").RegisteredMode} mode
 * @param {string} backAddress the URL of the home page, or of the page that this one belongs to
 * @param {HTMLElement[]} buttons
 */
export function modeBar(mode, backAddress, ...buttons) {
  const label = backAddress === "#/" ? text.home : mode.daily ? dailyText.title : text.map;
  const back = { address: backAddress, label };
  const subtitle = html("span", {}, mode.text.name);
  const title = html(
    "button",
    { type: "button", class: "mode-switch", title: modesText.modes, onclick: () => showModes(mode) },
    mode.game.text.title,
    " ",
    html("small", {}, subtitle, icon("chevron-right")),
  );
  const element = titleBar(title, back, ...buttons);
  /**
   * Changes where the back link leads. Without an argument it restores the default.
   * @param {Back} place
   */
  function leadBackTo({ address, label } = back) {
    Object.assign(/** @type {Element} */ (element.firstChild), {
      href: address,
      ariaLabel: label,
      title: label,
    });
  }
  return { element, subtitle, leadBackTo };
}

/**
 * The top bar of a page that is not a game, with a button that opens its help text.
 * @param {{ title: string | Node, about: string, helpParagraphs: string[] }} words
 */
export function headerWithHelp({ title, about, helpParagraphs }, back = { address: "#/", label: text.home }) {
  const explain = () => openSheet(about, ...helpParagraphs.map((paragraph) => html("p", {}, paragraph)));
  return titleBar(title, back, iconButton("help", about, explain));
}

/** @type {(title: string | Node, back: Back, ...buttons: HTMLElement[]) => HTMLElement} */
export function titleBar(title, { address, label }, ...buttons) {
  return html(
    "header",
    { class: "top-bar" },
    html("a", { class: "icon-button", href: address, "aria-label": label, title: label }, icon("back")),
    html("h1", {}, title),
    ...buttons,
    settingsButton(),
  );
}

/**
 * Buttons to zoom in and out. One shows at a time, and neither if the board's cells are large enough.
 * @param {Board} board
 */
export function zoomButtons(board) {
  const closer = iconButton("zoom", text.zoomIn, () => zoom(COMFORTABLE_CELL, whole));
  const whole = iconButton("fit", text.zoomOut, () => zoom(0, closer));

  /** @type {(cell: number, next: HTMLElement) => void} */
  function zoom(cell, next) {
    board.zoom(cell);
    next.focus();
  }

  closer.hidden = whole.hidden = true;
  board.addEventListener("viewchange", () => {
    closer.hidden = !board.camera.zoomable || board.camera.zoomed;
    whole.hidden = !board.camera.zoomed;
  });
  return html("div", {}, closer, whole);
}
