/** The "How to play" dialog: a mode's rules, each with a picture. */
import { html } from "../shell/dom.js";
import { askInSheet } from "../shell/sheet.js";
import { text } from "./text.js";

/** @import { Rule } from "./game.js" */

/** @type {(pictures: Element[], captions: string[]) => Rule[]} */
export const captioned = (pictures, captions) =>
  pictures.map((picture, index) => ({ picture, words: captions[index] }));

/** @param {Rule[]} rules */
export function showRules(rules) {
  const steps = rules.map(({ picture, words }) => {
    return html("li", {}, html("div", { class: "picture" }, picture), html("p", {}, words));
  });
  const content = [html("ol", { class: "rules" }, ...steps), html("p", { class: "keys" }, text.keys)];
  const sheet = askInSheet(text.rules, content, [text.gotIt]);
  sheet.classList.toggle("many-rules", rules.length > 3);
  // Focusing the button at the end has scrolled the dialog down.
  sheet.scrollTop = 0;
}
