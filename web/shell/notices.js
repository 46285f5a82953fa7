/** Tells the player things without taking the focus: visibly, or to a screen reader alone. */
import { html, icon } from "./dom.js";

const notices = html("div", { class: "notices", role: "alert" });
const speech = html("div", { class: "spoken", role: "status" });
document.body.append(notices, speech);

/**
 * Shows a notice until the returned function is called.
 * @param {string} symbol
 * @param {string} message
 */
export function postNotice(symbol, message) {
  for (const earlier of notices.children) if (earlier.textContent === message) earlier.remove();
  const notice = html("p", { class: "notice" }, icon(symbol), message);
  notices.append(notice);
  return () => notice.remove();
}

/**
 * Shows a notice for long enough to read it, or until the returned function is called.
 * @param {string} symbol
 * @param {string} message
 */
export function flashNotice(symbol, message, seconds = 3) {
  const withdraw = postNotice(symbol, message);
  setTimeout(withdraw, seconds * 1000);
  return withdraw;
}

export function clearNotices() {
  notices.replaceChildren();
}

/**
 * Has a screen reader speak a message. It gets a new node, so that a repeated message is read again.
 * @param {string} message
 */
export function announce(message) {
  speech.replaceChildren(html("p", {}, message));
}
