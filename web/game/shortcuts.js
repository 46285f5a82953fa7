/** Keyboard shortcuts that work anywhere on a screen. */
import { isSheetOpen } from "../shell/sheet.js";

/**
 * Makes a letter key click the visible button that has it as `aria-keyshortcuts`.
 * @param {HTMLElement} screen
 * @param {(key: string) => void} onAnyKey called for every key, including repeats
 * @param {AbortSignal} signal
 */
export function listenForShortcuts(screen, onAnyKey, signal) {
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { key, ctrlKey, metaKey, altKey, repeat, target } = event;
    const isTyping = target instanceof HTMLInputElement && target.type === "text";
    if (ctrlKey || metaKey || altKey || isTyping || isSheetOpen()) return;
    onAnyKey(key);
    const tool = [...screen.querySelectorAll("button")].find(
      ({ ariaKeyShortcuts, offsetParent }) => ariaKeyShortcuts === key.toUpperCase() && offsetParent,
    );
    if (!tool || repeat) return;
    // Otherwise the letter would be typed into a field of the dialog that it opens.
    event.preventDefault();
    tool.click();
  }
  addEventListener("keydown", onKey, { signal });
}

/**
 * Returns a key handler for a board: an arrow key focuses it, and + and − zoom it.
 * @type {(board: import("../board/board.js").Board) => (key: string) => void}
 */
export const boardKeys = (board) => (key) => {
  if (key.startsWith("Arrow")) board.grid.element.focus({ preventScroll: true, focusVisible: true });
  if (!["+", "=", "-"].includes(key)) return;
  board.zoom(board.camera.cell * (key === "-" ? 1 / 1.5 : 1.5));
  board.reveal(board.grid.cursor);
};
