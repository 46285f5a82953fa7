/**
 * Changes the URL, and makes the Back button close a dialog before it leaves a page.
 *
 * A page that opens a dialog gets a second history entry, for Back to use up. Removing that entry when the dialog
 * closes would race with any navigation that the dialog starts. So it stays, and Back skips it while no dialog is open.
 */
import { closeSheets, isSheetOpen } from "./sheet.js";

/** Android's own Back closes a dialog, in browsers that have close watchers. */
const backClosesDialogs = "CloseWatcher" in window && navigator.userAgent.includes("Android");

/**
 * The current history entry. `twins` is a random number that a page's two entries share.
 * @returns {{ address: string, twins?: number, isSecond?: boolean }}
 */
const currentEntry = () => ({ ...history.state, address: location.href });

let entry = currentEntry();
/** True between a change of URL and its `hashchange`, when the old page still runs but the entry is the new page's. */
let isLeaving = false;

/**
 * Replaces the URL without reopening the page.
 * @param {string} address
 */
export function rewriteAddress(address) {
  if (isLeaving || new URL(address, location.href).href === location.href) return;
  history.replaceState(history.state, "", address);
  entry = currentEntry();
}

/**
 * Opens a URL in place of the current page, so that Back will not return to this one.
 * @param {string} address
 */
export function redirect(address) {
  rewriteAddress(address);
  dispatchEvent(new HashChangeEvent("hashchange", { newURL: location.href }));
}

/**
 * The number that `markEntry` gave the current history entry. It survives reloads and `rewriteAddress`.
 * @returns {number | undefined}
 */
export const entryMark = () => history.state?.mark;

let hasMarked = false;

/** Whether the page has just been reloaded without its mark. Chromium drops it if the address changes during a reload. */
export function wasMarkDropped() {
  const [load] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return !hasMarked && entryMark() === undefined && load?.type === "reload" && load.name === location.href;
}

/** Gives the current entry a new mark, and returns it. */
export function markEntry() {
  hasMarked = true;
  const mark = Math.random();
  history.replaceState({ ...history.state, mark }, "");
  return mark;
}

addEventListener("sheetchange", () => {
  if (backClosesDialogs || !isSheetOpen() || history.state?.isSecond) return;
  const twins = Math.random();
  history.replaceState({ ...history.state, twins }, "");
  history.pushState({ ...history.state, isSecond: true }, "");
  entry = currentEntry();
});

addEventListener("popstate", () => {
  const previous = entry;
  entry = currentEntry();
  const isTwin = entry.twins !== undefined && entry.twins === previous.twins;
  isLeaving = !isTwin && (isLeaving || entry.address !== previous.address);
  if (!isTwin) return;
  rewriteAddress(previous.address);
  if (isSheetOpen()) closeSheets();
  else history.go(entry.isSecond ? 1 : -1);
});

addEventListener("hashchange", () => {
  isLeaving = false;
});
