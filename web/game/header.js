/** The top of a screen: the way home, the title, zoom, rules and settings. */
import { COMFORTABLE_CELL } from "../board/camera.js";
import { iconButton } from "../shell/controls.js";
import { html, icon } from "../shell/dom.js";
import { settingsButton } from "../shell/settings-sheet.js";
import { openSheet } from "../shell/sheet.js";
import { showRules } from "./sheets.js";
import { text } from "./text.js";

/** @import { Board } from "../board/board.js" */

/**
 * @param {import("./sheets.js").AnyGame} game
 * @param {Board} board
 */
export function header(game, board) {
  const rules = iconButton("help", text.rules, () => showRules(game));
  return topBar(game.text.title, zoomButtons(board), rules);
}

/** @param {{ title: string, about: string, story: string[] }} words of a page that is no game */
export function headerWithStory({ title, about, story }) {
  const explain = () => openSheet(about, ...story.map((paragraph) => html("p", {}, paragraph)));
  return topBar(title, iconButton("help", about, explain));
}

/** @type {(title: string, ...buttons: HTMLElement[]) => HTMLElement} */
function topBar(title, ...buttons) {
  return html(
    "header",
    { class: "top-bar" },
    html("a", { class: "icon-button", href: "#/", "aria-label": text.home, title: text.home }, icon("back")),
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
  board.addEventListener("look", () => {
    closer.hidden = !board.camera.zoomable || board.camera.zoomed;
    whole.hidden = !board.camera.zoomed;
  });
  return html("div", {}, closer, whole);
}
