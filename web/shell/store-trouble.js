/** Tells the player that something could not be saved, or could not be read. */
import { button } from "./controls.js";
import { html, icon } from "./dom.js";
import { flashNotice } from "./notices.js";
import { openSheet } from "./sheet.js";
import { text } from "./text.js";

/** @param {import("../store/local.js").Trouble} trouble */
export function reportStoreTrouble(trouble) {
  if (trouble.kind === "unwritable") return flashNotice("warning", text.unwritable, 7);

  const href = URL.createObjectURL(new Blob([trouble.text]));
  const copy = { class: "button", href, download: `gridlight-${trouble.name}.txt` };
  const sheet = openSheet(
    text.unreadable,
    html("p", {}, html("b", {}, text.documents[trouble.name] ?? text.savedGame), text.unreadableWhy),
    html(
      "div",
      { class: "actions" },
      html("a", copy, icon("download"), text.download),
      button(text.playOn, () => sheet.close(), { primary: true }),
    ),
  );
}
