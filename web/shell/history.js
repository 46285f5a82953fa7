/**
 * Makes Back close a sheet before it leaves a page.
 *
 * A page that opens a sheet gets a second entry in the history, for Back to use up. Stepping off that entry when the
 * sheet closes would race with wherever the sheet leads, so it stays, and is passed over while no sheet is open.
 */
import { closeSheets, isSheetOpen } from "./sheet.js";

/** Android's own Back closes a dialog, in browsers that have close watchers. */
const backClosesDialogs = "CloseWatcher" in window && navigator.userAgent.includes("Android");

/** @returns {{ address: string, twins?: number, isSecond?: boolean }} `twins` is shared by a page's two entries */
const currentEntry = () => ({ ...history.state, address: location.href });

let entry = currentEntry();
/** Between a change of address and its `hashchange`, the old page still runs but the entry is not its own. */
let isLeaving = false;

/** @param {string} address replaces the current one, and the page stays as it is */
export function rewriteAddress(address) {
  if (isLeaving || new URL(address, location.href).href === location.href) return;
  history.replaceState(history.state, "", address);
  entry = currentEntry();
}

/** @param {string} address is opened in place of this page, to which Back will not return */
export function redirect(address) {
  rewriteAddress(address);
  dispatchEvent(new HashChangeEvent("hashchange", { newURL: location.href }));
}

/** @returns {number | undefined} the mark of the current entry, which outlasts reloads and `rewriteAddress` */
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
