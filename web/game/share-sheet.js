/** The Share dialog of a game: a link to its deal, and a file with all its moves. */
import { today } from "../daily/calendar.js";
import { dealAddress } from "../modes/deal-address.js";
import { button } from "../shell/controls.js";
import { html } from "../shell/dom.js";
import { saveJson } from "../shell/files.js";
import { copyButton, sendButton } from "../shell/share.js";
import { openSheet } from "../shell/sheet.js";
import { text as shellText } from "../shell/text.js";
import { text } from "./text.js";

/**
 * @param {import("../modes/registry.js").RegisteredMode} mode
 * @param {import("../types/Save").Save} save
 */
export function showShare(mode, save) {
  const address = dealAddress((mode.race && mode.baseMode ? mode.baseMode : mode).address, save.setup);
  const aboutFile = html("div", {}, html("small", {}, text.toFileWhy));
  const keep = () => aboutFile.replaceChildren(saveJson(`gridlight-${mode.slot}-${today()}.json`, save));
  openSheet(
    text.share,
    ...linkFields(address, { label: text.link, why: text.linkWhy }),
    html("div", { class: "to-file" }, button(text.toFile, keep, { symbol: "download" }), aboutFile),
  );
}

/**
 * The elements for sharing a link: a sentence, the link, and buttons to send it and to copy it.
 * @param {string} address relative to the app
 * @param {{ label: string, why: string }} words
 */
export function linkFields(address, words) {
  const link = new URL(address, location.href).href;
  const field = html("input", { class: "link", readonly: true, value: link, "aria-label": words.label });
  const why = html("p", { "aria-live": "polite" }, words.why);
  const copy = copyButton(text.copyLink, () => link, selectLink, { symbol: "link", primary: true });

  function selectLink() {
    why.textContent = shellText.copyYourself;
    field.focus();
  }

  field.addEventListener("focus", () => field.select());
  return [why, field, html("div", { class: "actions" }, sendButton({ url: link }), copy)];
}
