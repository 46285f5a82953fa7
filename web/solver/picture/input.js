/**
 * Receives a picture for the Solver: picked, pasted, dropped or shared. It is held in memory until the Solver is left.
 */
import { takeSharedPicture } from "../../engine/backend.js";
import { iconButton } from "../../shell/controls.js";
import { pickFile } from "../../shell/files.js";
import { rewriteAddress } from "../../shell/history.js";
import { flashNotice } from "../../shell/notices.js";
import { currentRoute, reopenPage } from "../../shell/router.js";
import { closeSheets } from "../../shell/sheet.js";
import { DraftState } from "../drafts/state.js";
import { faultIn } from "./decode.js";
import { text } from "./text.js";

/** This URL does not contain the picture, so it works only while the picture is held in memory. */
const PICTURE_ADDRESS = "#/solver?picture";

/** @type {DraftState | undefined} */
let held;

/** The state for the latest picture. It survives a change of language and a visit to the full editor. */
export const pictureState = () => held;

/** @param {File | undefined} file */
function hold(file) {
  const before = held;
  before?.release();
  held = file && new DraftState({ file, pairsRules: before?.pairsRules });
  // The next picture is most likely of the same game.
  if (held && before) held.lampRules = before.lampRules;
}

addEventListener("hashchange", () => currentRoute().page === "solver" || hold(undefined));

/** @param {File} file */
async function open(file) {
  // Check the new file first, so that picking a bad one does not discard a board that the player has corrected.
  const fault = held?.limits && held.drafts.length > 0 ? await faultIn(file, held.limits) : undefined;
  if (fault) return flashNotice("warning", fault.words.join(text.headlineEnd), 6);
  hold(file);
  closeSheets();
  if (location.hash === PICTURE_ADDRESS) reopenPage();
  else location.hash = PICTURE_ADDRESS;
}

export const pickPicture = () => pickFile(open, "image/*");

/** A button that picks a picture, for the header of a screen whose toolbar has none. */
export function pictureButton() {
  const button = iconButton("picture", text.fromPicture, pickPicture);
  button.classList.add("pick-picture");
  return button;
}

/**
 * Takes the picture that another app has shared, unless the page has been left meanwhile.
 * @param {AbortSignal} signal
 */
export async function receiveSharedPicture(signal) {
  const file = await takeSharedPicture();
  if (signal.aborted) return;
  if (file) hold(file);
  rewriteAddress(PICTURE_ADDRESS);
}

/**
 * Takes a file that is pasted or dropped anywhere.
 * @param {HTMLElement} screen shows that it will take a drop
 * @param {AbortSignal} signal
 */
export function listenForPictures(screen, signal) {
  /** @type {(event: Event, file?: File) => void} */
  function take(event, file) {
    screen.classList.remove("dropping");
    if (!file) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    open(file);
  }

  /** @param {ClipboardEvent} event */
  function onPaste(event) {
    // A spreadsheet copies its cells both as text and as a picture, and the text is exact.
    const isSpreadsheet = /[\t\n]/.test(event.clipboardData?.getData("text").trim() ?? "");
    if (!isSpreadsheet) take(event, event.clipboardData?.files[0]);
  }

  /** @param {DragEvent} event */
  function onDragOver(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    screen.classList.add("dropping");
  }

  addEventListener("paste", onPaste, { signal, capture: true });
  addEventListener("dragover", onDragOver, { signal });
  addEventListener("dragleave", () => screen.classList.remove("dropping"), { signal });
  addEventListener("drop", (event) => take(event, event.dataTransfer?.files[0]), { signal });
}
