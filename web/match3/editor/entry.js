/** The ways into the level editor. It is all that a first move loads of it. */
import { lazyPage } from "../../lazy/page.js";
import { flashNotice } from "../../shell/notices.js";
import { text as shellText } from "../../shell/text.js";
import { testedLevelId } from "../../store/own-levels.js";

/** Of the list of the player's levels. */
export const EDITOR_ADDRESS = "#/match3/editor";

/** @param {string} id of one of the player's levels; an unknown one opens a blank board */
export const editorAddress = (id) => `${EDITOR_ADDRESS}?level=${encodeURIComponent(id)}`;

const load = () => import("./page.js");

export const editorPage = lazyPage(async () => (await load()).editor);

/** @param {string | null | undefined} file of a game; gives the editor's address, if the game is a test play from there */
export function addressOfTestedLevel(file) {
  const id = testedLevelId(file);
  return id && editorAddress(id);
}

/** @param {string} file of a game, which is the player's own level, or else is copied to their list */
export async function editLevel(file) {
  const address = addressOfTestedLevel(file);
  if (address) return location.assign(address);
  await load()
    .then(({ editFile }) => editFile(file))
    .catch(showOfflineNotice);
}

/** For a level that the engine has accepted before, so that only its absence can be at fault. */
export const showOfflineNotice = () => flashNotice("warning", shellText.away);
