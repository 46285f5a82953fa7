/** Hands a link or a text to the player, through the clipboard or the system's share sheet. */
import { button } from "./controls.js";
import { html, icon } from "./dom.js";
import { flashNotice } from "./notices.js";
import { openSheet } from "./sheet.js";
import { text } from "./text.js";

/**
 * Copies text, and returns whether that worked. It fails over plain HTTP, and in many in-app browsers.
 * @param {string} content
 */
async function tryToCopy(content) {
  try {
    await navigator.clipboard.writeText(content);
    return true;
  } catch {
    return false;
  }
}

/**
 * Copies a link, or shows it where the browser does not allow that.
 * @param {string} address relative to the app
 * @param {{ link: string, copied: string }} words
 */
export async function shareLink(address, words) {
  const link = new URL(address, location.href).href;
  if (await tryToCopy(link)) return flashNotice("link", words.copied);
  const field = html("input", { class: "link", readonly: true, value: link, "aria-label": words.link });
  openSheet(words.link, field);
  field.select();
}

/**
 * A button that copies, and then says so.
 * @param {string} label
 * @param {() => string} content
 * @param {() => void} onRefused
 * @param {{ symbol?: string, primary?: boolean }} look
 */
export function copyButton(label, content, onRefused, look) {
  async function copy() {
    if (await tryToCopy(content())) element.replaceChildren(icon("check"), text.copied);
    else onRefused();
  }
  const element = button(label, copy, look);
  return element;
}

/**
 * A button that copies a long text, or else shows it selected.
 * @param {string} label
 * @param {() => string} content
 * @param {HTMLElement} place the element that shows the text if it cannot be copied
 */
export function copyTextButton(label, content, place, primary = false) {
  function show() {
    const field = html("textarea", { class: "long-text", readonly: true, "aria-label": label }, content());
    place.replaceChildren(html("p", { role: "status" }, text.copyYourself), field);
    field.focus();
    field.select();
  }
  return copyButton(label, content, show, { symbol: "paste", primary });
}

/**
 * A button that opens the system's share sheet. It is hidden if the system cannot share this data.
 * @param {ShareData} data
 */
export function sendButton(data) {
  // Cancelling the system's share sheet rejects the promise.
  const send = button(text.send, () => navigator.share(data).catch(() => {}), { symbol: "share" });
  send.hidden = !navigator.canShare?.(data);
  return send;
}
