/** The top of a screen: the way back, the title, zoom, sharing, rules and settings. */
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
 * A bar whose title names the mode, and opens the game's others.
 * @param {import("../modes/registry.js").RegisteredMode} mode
 * @param {string} backAddress of the home page, or of the page that this one belongs to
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
  /** @param {Back} place by default the usual one */
  function leadBackTo({ address, label } = back) {
    Object.assign(/** @type {Element} */ (element.firstChild), {
      href: address,
      ariaLabel: label,
      title: label,
    });
  }
  return { element, subtitle, leadBackTo };
}

/** @param {{ title: string | Node, about: string, helpParagraphs: string[] }} words of a page that is no game */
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

/** @param {Board} board one button shows at a time, and none if its cells are large enough */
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
