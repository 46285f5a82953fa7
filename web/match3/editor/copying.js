/** Brings a level into the player's list: from a file, from a game, or from those that come with the game. */

import { sendJob } from "../../engine/backend.js";
import { Refusal } from "../../engine/requests.js";
import { language } from "../../shell/language.js";
import { newId } from "../../store/local.js";
import { isDeepEqual, ownLevels, saveLevel } from "../../store/own-levels.js";
import { editorAddress } from "./entry.js";

/** @import { Match3Draft as Draft } from "../../types/Match3Draft" */

/**
 * Opens a copy of a level in the editor. If the player's list already has an identical level, it opens that.
 * @param {import("../../types/LevelSource").LevelSource} source
 * @throws {Refusal} with the engine's reason, or the code "away"
 */
export async function editCopy(source) {
  const answer = await sendJob({ open_level: source }, new AbortController().signal).catch(() => undefined);
  if (!answer?.ok) throw new Refusal(answer?.body ?? { code: "away", message: "" });
  /** @type {Draft} */
  const draft = { ...answer.body, name: inOneField(answer.body.name), tip: inOneField(answer.body.tip) };
  const known = ownLevels().find((level) => isDeepEqual(level.draft, draft));
  const id = known?.id ?? newId();
  if (!known) saveLevel(id, draft);
  location.assign(editorAddress(id));
}

/** @param {string} file */
export const editFile = (file) => editCopy({ file });

/**
 * A text that is the same in both languages is kept in the player's language only, so that it is edited just once.
 * @param {Draft["name"]} words
 */
const inOneField = (words) => (words.en === words.zh ? { en: "", zh: "", [language()]: words.en } : words);
