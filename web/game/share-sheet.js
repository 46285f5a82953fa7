/** Passes a game on: its deal as a link, or all its moves as a file. */
import { today } from "../daily/calendar.js";
import { dealAddress } from "../modes/deal-address.js";
import { button } from "../shell/controls.js";
import { html, icon } from "../shell/dom.js";
import { downloadJson } from "../shell/files.js";
import { openSheet } from "../shell/sheet.js";
import { text } from "./text.js";

/**
 * @param {import("../modes/placed.js").PlacedMode} mode
 * @param {import("../types/Save").Save} save
 */
export function showShare(mode, save) {
  const link = new URL(dealAddress(mode.address, save.setup), location.href).href;
  const field = html("input", { class: "link", readonly: true, value: link, "aria-label": text.link });
  const why = html("p", { "aria-live": "polite" }, text.linkWhy);
  const copy = button(text.copyLink, copyLink, { symbol: "link", primary: true });
  // Turning the system's sheet down rejects the promise.
  const send = button(text.send, () => navigator.share({ url: link }).catch(() => {}), { symbol: "share" });
  send.hidden = !navigator.share;
  const keep = () => downloadJson(`gridlight-${mode.slot}-${today()}.json`, save);

  async function copyLink() {
    try {
      await navigator.clipboard.writeText(link);
      copy.replaceChildren(icon("check"), text.copied);
    } catch {
      why.textContent = text.copyYourself;
      field.focus();
    }
  }

  field.addEventListener("focus", () => field.select());
  openSheet(
    text.share,
    why,
    field,
    html("div", { class: "actions" }, send, copy),
    html(
      "div",
      { class: "to-file" },
      button(text.toFile, keep, { symbol: "download" }),
      html("small", {}, text.toFileWhy),
    ),
  );
}
