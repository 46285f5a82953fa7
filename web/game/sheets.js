/** The sheets that every game opens: its rules, a new game, a second thought, and the result. */
import { button } from "../shell/controls.js";
import { html, icon } from "../shell/dom.js";
import { openSheet } from "../shell/sheet.js";
import { bestIn } from "../store/records.js";
import { fullFigure } from "./figures.js";
import { text } from "./text.js";

/** @typedef {import("./game.js").Game<any, any, any, any>} AnyGame */

/**
 * Opens a sheet that ends in a row of buttons. Each closes it, and the last is the primary one.
 * @param {string} title
 * @param {Element[]} content
 * @param {[label: string, then?: () => unknown][]} answers
 */
function ask(title, content, ...answers) {
  const buttons = answers.map(([label, then], index) => {
    const answer = () => {
      sheet.close();
      then?.();
    };
    return button(label, answer, { primary: index === answers.length - 1 });
  });
  const sheet = openSheet(title, ...content, html("div", { class: "actions" }, ...buttons));
  return sheet;
}

/** @param {AnyGame} game */
export function showRules(game) {
  const steps = game.rulePictures().map((picture, index) => {
    return html("li", {}, html("div", { class: "picture" }, picture), html("p", {}, game.text.rules[index]));
  });
  ask(
    text.rules,
    [html("ol", { class: "rules" }, ...steps), html("p", { class: "keys" }, text.keys)],
    [text.gotIt],
  );
}

/**
 * @template Params
 * @param {import("./game.js").Chooser<Params>} chooser
 * @param {boolean} underway whether a game in progress would be lost
 * @param {(params: Params) => void} start
 */
export function chooseNewGame({ fields, chosen }, underway, start) {
  const proceed = () => start(chosen());
  const sheet = underway
    ? confirmLoss(text.newGame, text.start, proceed, fields)
    : ask(text.newGame, fields, [text.start, proceed]);
  sheet.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    event.target.blur(); // Commits what was typed.
    sheet.close();
    proceed();
  });
}

/**
 * @param {string} question
 * @param {string} yes
 * @param {() => void} proceed
 * @param {Element[]} fields above the warning
 */
export function confirmLoss(question, yes, proceed, fields = []) {
  return ask(question, [...fields, html("p", {}, text.progressLost)], [text.keepPlaying], [yes, proceed]);
}

/**
 * @param {AnyGame} game
 * @param {import("../types/Reply").Reply<unknown, unknown>} reply the one that ended the game
 * @param {boolean} newRecord
 * @param {() => void} playAgain
 */
export function showResult(game, { record, helped, status, view }, newRecord, playAgain) {
  const best = bestIn(record.category);
  const standing = helped ? text.helped : best && `${text.best} · ${fullFigure(best)}`;
  const result = html(
    "div",
    { class: "result" },
    html("div", { class: "medal" }, icon(newRecord ? "trophy" : status === "won" ? "check" : "clock")),
    html("p", { class: "figure" }, fullFigure(record)),
    html("p", {}, `${game.text.title} · ${game.describe(game.paramsOf(view))}`),
    newRecord ? html("p", { class: "record" }, text.newRecord) : html("p", {}, standing ?? ""),
  );
  const sheet = ask(
    game.text.ending,
    [result],
    [text.home, () => location.assign("#/")],
    [text.playAgain, playAgain],
  );
  sheet.classList.add("ending");
}
