/** Takes a level out of the editor: into a game, a link or a file. */

import { askOnce } from "../../engine/requests.js";
import { randomSeed } from "../../engine/session.js";
import { linkFields } from "../../game/share-sheet.js";
import { dealAddress } from "../../modes/deal-address.js";
import { button } from "../../shell/controls.js";
import { html } from "../../shell/dom.js";
import { saveText } from "../../shell/files.js";
import { isSheetOpen, openSheet } from "../../shell/sheet.js";
import { rememberTestPlay, testedLevelId } from "../../store/own-levels.js";
import { saveGame, saveSummary, wrapSave } from "../../store/saves.js";
import { givenName } from "./draft.js";
import { text } from "./text.js";

/** The mode that plays level files. */
const [MODE_ADDRESS, SLOT] = ["#/match3/file", "match3-file"];

/** Not "text/plain", to which a phone would add the extension ".txt". */
const FILE_TYPE = "application/octet-stream";
/** File systems take 255 bytes, and a character may need four. */
const LONGEST_FILE_NAME = 60;

/** @param {string} file */
const deal = (file) => askOnce({ match3: { start: { params: { file }, seed: randomSeed() } } });

/**
 * Starts a test play. It replaces an earlier test play without asking, but asks before it replaces any other game.
 * @type {(id: string, file: string, signal: AbortSignal) => Promise<void>}
 */
export async function playLevel(id, file, signal) {
  const reply = await deal(file);
  if (signal.aborted) return;
  const params = { file: reply.view.level.file };
  const earlier = /** @type {{ file?: string } | undefined} */ (saveSummary(SLOT)?.figure.params);
  if (testedLevelId(earlier?.file)) saveGame(SLOT, wrapSave(reply.save, reply, params, {}));
  rememberTestPlay(id, params.file);
  location.assign(dealAddress(MODE_ADDRESS, reply.save.setup));
}

/** @type {(draft: import("../../types/Match3Draft").Match3Draft, file: string, signal: AbortSignal) => Promise<void>} */
export async function shareLevel(draft, file, signal) {
  const { save } = await deal(file);
  if (signal.aborted || isSheetOpen()) return;
  const aboutFile = html("div", {}, html("small", {}, text.fileWhy));
  const keep = () => aboutFile.replaceChildren(saveText(fileNameOf(givenName(draft) ?? ""), file, FILE_TYPE));
  openSheet(
    text.shareLevel,
    ...linkFields(dealAddress(MODE_ADDRESS, save.setup), { label: text.link, why: text.linkWhy }),
    html("div", { class: "to-file" }, button(text.saveFile, keep, { symbol: "download" }), aboutFile),
  );
}

/**
 * A file name for a level, without characters that a file system forbids, that hide a file, or that reorder text.
 * @param {string} name
 */
function fileNameOf(name) {
  const plain = name.replace(/[\\/:*?"<>|\p{Cc}\p{Bidi_Control}\s]+/gu, " ");
  const stem = [...plain]
    .slice(0, LONGEST_FILE_NAME)
    .join("")
    .replace(/^[. ]+|[. ]+$/g, "");
  return `${stem || "gridlight"}.level`;
}
