/** Opens a level from a file that is picked or dropped. The engine reads it, and says what is wrong with it. */

import { askOnce, Refusal } from "../engine/requests.js";
import { randomSeed } from "../engine/session.js";
import { dealAddress } from "../modes/deal-address.js";
import { html } from "../shell/dom.js";
import { pickFile, textOf } from "../shell/files.js";
import { askInSheet, closeSheets } from "../shell/sheet.js";
import { text as shellText } from "../shell/text.js";
import { faultInWords } from "./fault-text.js";
import { text } from "./text.js";

/**
 * Only this much of a file is read. Even in UTF-16 it is past the engine's limit, so a larger file is still refused.
 */
const MAX_BYTES = 130 << 10;

/** @typedef {(text: string) => Promise<void>} Use does something with a level file's text; it may throw a `Refusal` */

/**
 * Deals the level and goes to its URL, where the player is asked first if that would end a game in progress.
 * @type {Use}
 */
async function play(file) {
  const { save } = await askOnce({ match3: { start: { params: { file }, seed: randomSeed() } } });
  location.assign(dealAddress("#/match3/file", save.setup));
}

/** @param {Use} use */
export const chooseLevelFile = (use) => pickFile((file) => open(file, use));

export const chooseLevelToPlay = () => chooseLevelFile(play);

/** @param {AbortSignal} signal */
export function acceptDroppedLevels(signal, use = play) {
  /** @param {DragEvent} event */
  function onDrag(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") open(event.dataTransfer.files[0], use);
  }
  addEventListener("dragover", onDrag, { signal });
  addEventListener("drop", onDrag, { signal });
}

/** @type {(file: File, use: Use) => Promise<void>} */
async function open(file, use) {
  try {
    await use(await textOf(file.slice(0, MAX_BYTES)));
  } catch (error) {
    if (error instanceof DOMException) refuse(file, text.unreadableFile, use);
    else if (error instanceof Refusal)
      refuse(file, error.isServerFault ? shellText.away : faultInWords(error), use);
    else throw error;
  }
}

/** @type {(file: File, reason: string, use: Use) => void} */
function refuse({ name }, reason, use) {
  closeSheets();
  // The engine quotes the file between backticks.
  const words = reason.split("`").map((part, index) => (index % 2 ? html("code", {}, part) : part));
  const fault = html("div", { class: "file-fault" }, html("b", {}, name), html("p", {}, ...words));
  askInSheet(text.fileRefused, [fault], [text.chooseAgain, () => chooseLevelFile(use)]);
}
