/** The dialogs shown before a new game: its options, and the warning that a game in progress will be lost. */
import { html } from "../shell/dom.js";
import { askInSheet } from "../shell/sheet.js";
import { isUnderway } from "../store/saves.js";
import { text } from "./text.js";

/**
 * @template Params
 * @param {import("./game.js").Chooser<Params>} chooser
 * @param {string} slot the name that the new game will be saved under
 * @param {(params: Params) => void} start
 */
export function chooseNewGame({ fields, chosen }, slot, start) {
  const proceed = () => start(chosen());
  const sheet = isUnderway(slot)
    ? confirmLoss(text.newGame, text.start, proceed, fields)
    : askInSheet(text.newGame, fields, [text.start, proceed]);
  sheet.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    event.target.blur(); // Commits what was typed.
    sheet.close();
    proceed();
  });
}

/**
 * Calls `proceed`, after asking the player if the slot has a game in progress.
 * @type {(slot: string, question: string, yes: string, proceed: () => void) => void}
 */
export function replaceGame(slot, question, yes, proceed) {
  if (isUnderway(slot)) confirmLoss(question, yes, proceed);
  else proceed();
}

/**
 * @param {string} question
 * @param {string} yes
 * @param {() => void} proceed
 * @param {Element[]} fields above the warning
 */
export function confirmLoss(question, yes, proceed, fields = []) {
  return askInSheet(
    question,
    [...fields, html("p", {}, text.progressLost)],
    [text.keepPlaying],
    [yes, proceed],
  );
}
