/** The Solver's mode while a picture is being read, or after it has failed to be. */
import { Tool, toolbar } from "../../game/tools.js";
import { html, icon } from "../../shell/dom.js";
import { Card } from "../card.js";
import { PictureError } from "./decode.js";
import { pickPicture } from "./input.js";
import { text } from "./text.js";

/** @import { DraftScreen, Mode } from "../drafts/screen.js" */

/**
 * @param {DraftScreen} screen
 * @param {Error} [failure]
 * @returns {Mode}
 */
export function waiting({ draftState }, failure) {
  const card = new Card();
  const another = new Tool("picture", text.another, "P", pickPicture);
  if (failure) another.element.classList.add("urged", "next");
  const content = html("div", { class: failure ? "preview" : "preview reading" });

  function words() {
    if (!failure) return text.reading;
    return failure instanceof PictureError ? failure.words : text.failed;
  }

  return {
    content,
    chips: [],
    row: "",
    card: card.element,
    tools: toolbar(text.controls, [another]),
    show() {
      content.replaceChildren(failure ? icon("warning") : (draftState.picture?.canvas ?? ""));
      const [headline, detail] = words();
      card.say("plain", headline, detail);
    },
  };
}
