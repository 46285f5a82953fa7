/** The Records dialog: the player's best results in each game, and the buttons to export and import all data. */
import { backup } from "../backup/format.js";
import { askForText, importFile } from "../backup/import.js";
import { keepProgressButton } from "../backup/keep-progress.js";
import { text as backupText } from "../backup/text.js";
import { spokenDate, today } from "../daily/calendar.js";
import { formatWithUnit, joinWithDots } from "../game/figures.js";
import { games } from "../games.js";
import { levelsOf, loadPacks, numberedLevel } from "../levels/packs.js";
import { starCount, starRow } from "../levels/stars.js";
import { dailyResult, modeSummary, variantOf } from "../modes/summary.js";
import { button } from "../shell/controls.js";
import { html, icon } from "../shell/dom.js";
import { pickFile, saveJson } from "../shell/files.js";
import { openSheet } from "../shell/sheet.js";
import { dailiesOf } from "../store/dailies.js";
import { bestIn, recordsOf } from "../store/records.js";
import { starsOf } from "../store/stars.js";
import { text } from "./text.js";

/** @import { RegisteredGame, RegisteredMode } from "../modes/registry.js" */
/** @import { Child } from "../shell/dom.js" */

/** @param {AbortSignal} signal */
export function showRecords(signal) {
  const sections = games.map((game) => section(game, signal));
  const list = html(
    "div",
    { class: "records", role: "group", "aria-label": text.records, tabindex: 0 },
    ...sections,
  );
  const aside = html("div", {}, html("p", { class: "aside" }, backupText.why, " ", keepProgressButton()));
  const exportAll = () => aside.replaceChildren(saveJson(`gridlight-${today()}.json`, backup()));
  const actions = html(
    "div",
    { class: "actions" },
    button(backupText.export, exportAll, { symbol: "download" }),
    button(backupText.import, () => pickFile(importFile), { symbol: "upload" }),
    button(backupText.paste, askForText, { symbol: "paste" }),
  );
  openSheet(text.records, list, aside, actions).classList.add("ledger");
}

/** @type {(label: string, ...figures: Child[]) => HTMLElement} */
const row = (label, ...figures) => html("div", { class: "row" }, label, html("b", {}, ...figures));

/** @type {(summary: HTMLElement, ...rows: HTMLElement[]) => HTMLElement} */
const foldedRows = (summary, ...rows) =>
  html("details", {}, html("summary", {}, summary, icon("chevron-right")), ...rows);

/** @type {(game: RegisteredGame, signal: AbortSignal) => HTMLElement} */
function section(game, signal) {
  const rows = game.modes.flatMap((mode) => {
    if (mode.unlisted || mode.race) return [];
    return mode.daily ? dailyRows(mode) : mode.levels ? levelRows(mode, signal) : bestRows(mode);
  });
  const content = rows.length > 0 ? rows : [row(text.noRecord)];
  return html("section", {}, html("h3", {}, game.text.title), ...content);
}

/** @param {RegisteredMode} mode */
function bestRows(mode) {
  const { name, modes } = mode.game;
  return recordsOf(name)
    .filter((figure) => (figure.mode ?? modes[0].id) === mode.id)
    .map((figure) =>
      row(joinWithDots(mode.text.name, variantOf(mode, figure.params)), formatWithUnit(figure)),
    );
}

/** @type {(mode: RegisteredMode, signal: AbortSignal) => HTMLElement[]} */
function levelRows(mode, signal) {
  const { name } = mode.game;
  const won = starsOf(name);
  if (won.size === 0) return [];
  const folded = foldedRows(
    row(joinWithDots(mode.text.name, text.won(won.size)), starCount(modeSummary(mode).stars)),
  );

  function listLevels() {
    for (const [index, { id }] of levelsOf(name).entries()) {
      const [earned, best] = [won.get(id), bestIn(`${name}/level/${id}`)];
      if (earned)
        folded.append(row(numberedLevel(mode, index + 1), best ? formatWithUnit(best) : "", starRow(earned)));
    }
  }

  loadPacks(name, signal).then(listLevels, (error) => signal.aborted || reportError(error));
  return [folded];
}

/** @param {RegisteredMode} mode */
function dailyRows(mode) {
  const { name } = mode.game;
  const results = [...dailiesOf(name)].sort(([a], [b]) => b.localeCompare(a));
  if (results.length === 0) return [];
  const days = results.map(([date, result]) =>
    row(spokenDate(date, { dateStyle: "medium" }), dailyResult(result)),
  );
  return [foldedRows(row(mode.text.name, text.days(results.length)), ...days)];
}
