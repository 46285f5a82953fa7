/** Passes a game on: its deal as a link, or all its moves as a file. */
import { today } from "../daily/calendar.js";
import { dealAddress } from "../modes/deal-address.js";
import { button } from "../shell/controls.js";
import { html } from "../shell/dom.js";
import { saveJson } from "../shell/save-file.js";
import { copyButton, sendButton } from "../shell/share.js";
import { openSheet } from "../shell/sheet.js";
import { text as shellText } from "../shell/text.js";
import { text } from "./text.js";

/**
 * @param {import("../modes/placed.js").PlacedMode} mode
 * @param {import("../types/Save").Save} save
 */
export function showShare(mode, save) {
  const link = new URL(
    dealAddress((mode.race && mode.model ? mode.model : mode).address, save.setup),
    location.href,
  ).href;
  const field = html("input", { class: "link", readonly: true, value: link, "aria-label": text.link });
  const why = html("p", { "aria-live": "polite" }, text.linkWhy);
  const copy = copyButton(text.copyLink, () => link, selectLink, { symbol: "link", primary: true });
  const aboutFile = html("div", {}, html("small", {}, text.toFileWhy));
  const keep = () => aboutFile.replaceChildren(saveJson(`gridlight-${mode.slot}-${today()}.json`, save));

  function selectLink() {
    why.textContent = shellText.copyYourself;
    field.focus();
  }

  field.addEventListener("focus", () => field.select());
  openSheet(
    text.share,
    why,
    field,
    html("div", { class: "actions" }, sendButton({ url: link }), copy),
    html("div", { class: "to-file" }, button(text.toFile, keep, { symbol: "download" }), aboutFile),
  );
}
