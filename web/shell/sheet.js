/**
 * The app's modal dialog, called a "sheet". On a phone it rises from the bottom of the screen, and elsewhere it is
 * centred.
 */
import { button, iconButton } from "./controls.js";
import { html } from "./dom.js";
import { ignoreSecondTap } from "./double-tap.js";
import { text } from "./text.js";

/** @import { Child } from "./dom.js" */

/**
 * Opens a sheet, which Escape, its close button or a tap outside it dismisses.
 * The window gets a `sheetchange` event as it opens and as it closes.
 * @param {string} title
 * @param {Child[]} content
 */
export function openSheet(title, ...content) {
  const sheet = html("dialog", { class: "sheet", tabindex: -1 });
  sheet.addEventListener("close", () => {
    sheet.remove();
    dispatchEvent(new Event("sheetchange"));
  });
  fillSheet(sheet, title, ...content);
  closeOnTapOutside(sheet);
  document.body.append(sheet);
  sheet.showModal();
  if (!sheet.querySelector("[autofocus]")) sheet.focus();
  dispatchEvent(new Event("sheetchange"));
  return sheet;
}

/**
 * @param {HTMLDialogElement} sheet
 * @param {string} title
 * @param {Child[]} content
 */
export function fillSheet(sheet, title, ...content) {
  const close = iconButton("close", text.close, () => sheet.close());
  sheet.ariaLabel = title;
  sheet.replaceChildren(html("header", {}, html("h2", {}, title), close), ...content);
}

/** @typedef {[label: string, then?: () => unknown]} Answer */

/**
 * Opens a sheet that ends in a row of buttons. Each closes it, and the last is the primary one.
 * @param {string} title
 * @param {Child[]} content
 * @param {Answer[]} answers
 */
export function askInSheet(title, content, ...answers) {
  const buttons = answerButtons(() => sheet.close(), answers);
  const sheet = openWithActions(title, content, buttons);
  return sheet;
}

/** @type {(close: () => void, answers: Answer[], look?: { hasPrimary: boolean }) => HTMLElement[]} */
export function answerButtons(close, answers, { hasPrimary } = { hasPrimary: true }) {
  return answers.map(([label, then], index) => {
    const answer = () => {
      close();
      then?.();
    };
    return button(label, answer, { primary: hasPrimary && index === answers.length - 1 });
  });
}

/** @type {(title: string, content: Child[], buttons: HTMLElement[]) => HTMLDialogElement} */
export function openWithActions(title, content, buttons) {
  const sheet = openSheet(title, ...content, html("div", { class: "actions" }, ...buttons));
  describeBy(sheet, content);
  return sheet;
}

let descriptions = 0;

/**
 * Sets the dialog's description. Without one, a screen reader would go straight to the buttons.
 * @type {(sheet: HTMLDialogElement, content: Child[]) => void}
 */
function describeBy(sheet, content) {
  const words = content
    .filter((part) => part instanceof Element)
    .filter((part) => !part.querySelector("input"));
  for (const part of words) part.id ||= `description-${descriptions++}`;
  sheet.setAttribute("aria-describedby", words.map(({ id }) => id).join(" "));
}

/** @param {HTMLDialogElement} sheet */
function closeOnTapOutside(sheet) {
  // The press must start outside too: dragging a slider past the edge is no tap.
  let pressedOutside = false;
  sheet.addEventListener("pointerdown", ({ clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = sheet.getBoundingClientRect();
    pressedOutside = x < left || x > right || y < top || y > bottom;
  });
  sheet.addEventListener("click", ({ target }) => {
    if (!pressedOutside || target !== sheet) return;
    sheet.close();
    ignoreSecondTap();
  });
}

export const isSheetOpen = () => document.querySelector("dialog[open]") !== null;

/** Resolves once no sheet is open. */
export async function sheetsClosed() {
  while (isSheetOpen())
    await new Promise((resolve) => addEventListener("sheetchange", resolve, { once: true }));
}

export function closeSheets() {
  for (const sheet of document.querySelectorAll("dialog")) sheet.close();
}
