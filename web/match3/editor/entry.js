/**
 * The URLs and functions that open the level editor. This is the only part of the editor that is loaded with the game.
 */
import { lazyPage } from "../../lazy/page.js";
import { flashNotice } from "../../shell/notices.js";
import { text as shellText } from "../../shell/text.js";
import { testedLevelId } from "../../store/own-levels.js";

/** The URL of the list of the player's levels. */
export const EDITOR_ADDRESS = "#/match3/editor";

/**
 * The URL that edits one of the player's levels. An unknown ID opens a blank board.
 * @param {string} id
 */
export const editorAddress = (id) => `${EDITOR_ADDRESS}?level=${encodeURIComponent(id)}`;

const load = () => import("./page.js");

export const editorPage = lazyPage(async () => (await load()).editor);

/**
 * If this level file is being test-played from the editor, the URL that goes back to editing it.
 * @param {string | null | undefined} file
 */
export function addressOfTestedLevel(file) {
  const id = testedLevelId(file);
  return id && editorAddress(id);
}

/**
 * Opens a level file in the editor: the player's own level if it is being test-played, and otherwise a copy.
 * @param {string} file
 */
export async function editLevel(file) {
  const address = addressOfTestedLevel(file);
  if (address) return location.assign(address);
  await load()
    .then(({ editFile }) => editFile(file))
    .catch(showOfflineNotice);
}

/**
 * Reports a failure with a level that the engine has accepted before, where the only possible cause is the connection.
 */
export const showOfflineNotice = () => flashNotice("warning", shellText.away);
