/** The editor's first page: the list of the player's levels, with buttons to start a new one or to copy one. */

import { withConnectionNotice } from "../../engine/connection-notice.js";
import { joinWithDots } from "../../game/figures.js";
import { modeBar } from "../../game/header.js";
import { text as gameText } from "../../game/text.js";
import { levelsOf, loadPacks, packsOf } from "../../levels/packs.js";
import { button, iconButton } from "../../shell/controls.js";
import { html, icon } from "../../shell/dom.js";
import { language } from "../../shell/language.js";
import { announce } from "../../shell/notices.js";
import { askInSheet, openSheet } from "../../shell/sheet.js";
import { newId } from "../../store/local.js";
import { deleteLevel, onLevelsChangedElsewhere, ownLevels, saveLevel } from "../../store/own-levels.js";
import { chooseLevelFile } from "../level-file.js";
import { match3 } from "../page.js";
import { obstaclePicture } from "../pictures.js";
import { text as match3Text } from "../text.js";
import { goalBadge } from "./chips.js";
import { editCopy, editFile } from "./copying.js";
import { heightOf, titleOf } from "./draft.js";
import { thumbnail } from "./drawing.js";
import { editorAddress, showOfflineNotice } from "./entry.js";
import { text } from "./text.js";

/** @import { OwnLevel } from "../../store/own-levels.js" */

/** A copy's name is cut to this many characters before it is marked as one, so that it stays within the engine's limit. */
const LONGEST_COPIED_NAME = 100;

/** @type {(root: HTMLElement, signal: AbortSignal) => void} */
export function openList(root, signal) {
  const bar = modeBar({ ...match3.modes[0], id: "editor" }, "#/");
  bar.subtitle.textContent = text.title;
  const body = html("div", { class: "page-body", tabindex: -1 });
  const begin = () => location.assign(editorAddress(newId()));
  const footer = html(
    "footer",
    { class: "actions" },
    button(text.startFrom, () => showSources(signal), { symbol: "copy" }),
    Object.assign(button(text.newLevel, begin, { symbol: "plus", primary: true }), { autofocus: false }),
  );
  root.append(html("section", { class: "page own-levels" }, bar.element, body, footer));

  function refresh() {
    const cards = ownLevels().map((level) => card(level, refreshAndSay));
    body.replaceChildren(
      cards.length > 0 ? html("ul", { "aria-label": text.yourLevels }, ...cards) : welcome(),
    );
  }

  /**
   * Redraws the list and announces the change. The focus moves to the list, since the clicked button is gone.
   * @param {string} words
   */
  function refreshAndSay(words) {
    refresh();
    body.focus();
    announce(words);
  }

  onLevelsChangedElsewhere(refresh, signal);
  refresh();
}

const welcome = () =>
  html(
    "div",
    { class: "welcome" },
    html("div", { class: "cover", "aria-hidden": "true" }, obstaclePicture("crate")),
    html("h2", {}, text.welcome),
    html("p", {}, text.welcomeWhy),
  );

/** @type {(level: OwnLevel, onChange: (words: string) => void) => HTMLElement} */
function card({ id, draft }, onChange) {
  const title = titleOf(draft);

  function duplicate() {
    const name = text.copyOf([...title].slice(0, LONGEST_COPIED_NAME).join(""));
    saveLevel(newId(), { ...draft, name: { ...draft.name, [language()]: name } });
    onChange(text.added(name));
  }

  function remove() {
    deleteLevel(id);
    onChange(text.deleted(title));
  }

  function askToRemove() {
    const content = [html("b", { class: "level-name" }, title), html("p", {}, text.deleteWhy)];
    askInSheet(text.askDelete, content, [text.delete, remove], [text.keep]);
  }

  const facts = joinWithDots(`${draft.width} × ${heightOf(draft)}`, gameText.moves(draft.moves));
  const goals = html("span", { class: "goal-badges", "aria-hidden": "true" }, ...draft.goals.map(goalBadge));
  return html(
    "li",
    {},
    html(
      "a",
      { href: editorAddress(id) },
      html("span", { class: "thumbnail" }, thumbnail(draft)),
      html("span", { class: "about" }, html("b", {}, title), " ", html("small", {}, facts), goals),
    ),
    iconButton("copy", text.labelled(text.duplicate, title), duplicate),
    iconButton("delete", text.labelled(text.delete, title), askToRemove),
  );
}

/** @param {AbortSignal} signal */
async function showSources(signal) {
  try {
    await withConnectionNotice((warn) => loadPacks("match3", signal, warn));
  } catch (error) {
    if (signal.aborted) return;
    throw error;
  }
  const all = levelsOf("match3");
  const groups = packsOf("match3").map(({ name, levels }) => {
    const options = levels.map((level) =>
      html(
        "option",
        { value: level.id },
        joinWithDots(`${all.indexOf(level) + 1}`, level.name?.[language()]),
      ),
    );
    return html("optgroup", { label: name[language()] }, ...options);
  });
  const choice = html("select", {}, ...groups);
  const copy = () => editCopy({ id: choice.value }).catch(showOfflineNotice);
  openSheet(
    text.startFrom,
    html("label", { class: "text-field" }, html("span", {}, text.builtIn), choice, icon("chevron-right")),
    button(text.editCopy, copy, { symbol: "edit", primary: true }),
    html(
      "div",
      { class: "to-file" },
      button(match3Text.openFile, () => chooseLevelFile(editFile), { symbol: "upload" }),
    ),
  );
}
