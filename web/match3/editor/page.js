/** The level editor: the list of the player's levels at `#/match3/editor`, and one of them at `?level=ID`. */
import { currentRoute } from "../../shell/router.js";
import { acceptDroppedLevels } from "../level-file.js";
import { editFile } from "./copying.js";
import { openList } from "./list.js";
import { openEditor } from "./screen.js";
import { text } from "./text.js";

export { editFile };

/** @type {import("../../shell/router.js").Page} */
export const editor = {
  title: () => text.title,
  open(root, signal) {
    const id = currentRoute().query.get("level");
    acceptDroppedLevels(signal, editFile);
    if (id) openEditor(id, root, signal);
    else openList(root, signal);
  },
};
