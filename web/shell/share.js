/** Hands a link to the player. */
import { html } from "./dom.js";
import { flashNotice } from "./notices.js";
import { openSheet } from "./sheet.js";

/**
 * Copies a link, or shows it where the browser does not allow that.
 * @param {string} address relative to the app
 * @param {{ link: string, copied: string }} words
 */
export async function shareLink(address, words) {
  const link = new URL(address, location.href).href;
  try {
    await navigator.clipboard.writeText(link);
    flashNotice("link", words.copied);
  } catch {
    const field = html("input", { class: "link", readonly: true, value: link, "aria-label": words.link });
    openSheet(words.link, field);
    field.select();
  }
}
