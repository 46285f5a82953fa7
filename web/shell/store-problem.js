/** Tells the player that something could not be saved, or could not be read. */
import { button } from "./controls.js";
import { html } from "./dom.js";
import { saveText } from "./files.js";
import { flashNotice } from "./notices.js";
import { openSheet } from "./sheet.js";
import { text } from "./text.js";

/** @param {import("../store/local.js").StoreProblem} problem */
export function reportStoreProblem(problem) {
  if (problem.kind === "unwritable") return flashNotice("warning", text.unwritable, 7);

  const otherWays = html("div");
  const keep = () => otherWays.replaceChildren(saveText(`gridlight-${problem.name}.txt`, problem.text));
  const sheet = openSheet(
    text.unreadable,
    html("p", {}, html("b", {}, text.documents[problem.name] ?? text.savedGame), text.unreadableWhy),
    otherWays,
    html(
      "div",
      { class: "actions" },
      button(text.download, keep, { symbol: "download" }),
      button(text.playOn, () => sheet.close(), { primary: true }),
    ),
  );
}
