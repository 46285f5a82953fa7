/** Imports a file or pasted text. An export of all data is merged with this browser's, and a single game is opened. */
import { Refusal } from "../engine/requests.js";
import { formatWithUnit, joinWithDots } from "../game/figures.js";
import { replaceGame } from "../game/sheets.js";
import { text as gameText } from "../game/text.js";
import { loadPacks } from "../levels/packs.js";
import { dealAddress } from "../modes/deal-address.js";
import { addressOf } from "../modes/registry.js";
import { dealTitle } from "../modes/summary.js";
import { choices } from "../shell/controls.js";
import { html } from "../shell/dom.js";
import { reopenPage } from "../shell/router.js";
import { askInSheet, closeSheets } from "../shell/sheet.js";
import { text as shellText } from "../shell/text.js";
import { dailies } from "../store/dailies.js";
import { addHelpedDeals, rememberHelp } from "../store/helped.js";
import { lessons } from "../store/lessons.js";
import { isAllStored } from "../store/local.js";
import { mergeLevels } from "../store/own-levels.js";
import { records } from "../store/records.js";
import { savedGame, saveGame } from "../store/saves.js";
import { changeSettings, chosenSettings } from "../store/settings.js";
import { stars } from "../store/stars.js";
import { BadFile, readFile } from "./format.js";
import { mergeDecision, validateGame } from "./imported-games.js";
import { text } from "./text.js";

/** @import { RegisteredMode } from "../modes/registry.js" */
/** @import { ImportedGame } from "./imported-games.js" */

/** Imports what the player pastes, for a browser that cannot download or a move to the installed app. */
export function askForText() {
  const field = html("textarea", {
    class: "long-text",
    "aria-label": text.pasteHere,
    placeholder: text.pasteHere,
  });
  const importText = () => importFile(new Blob([field.value]));
  closeSheets();
  askInSheet(text.pasteProgress, [field], [text.cancel], [text.import, importText]);
  field.focus();
}

/**
 * Imports a file. If the file is invalid, it tells the player and changes nothing.
 * @param {Blob} file
 */
export async function importFile(file) {
  try {
    const content = await readFile(file);
    await ("backup" in content ? merge(content.backup) : openGame(content.save));
  } catch (error) {
    if (!(error instanceof BadFile || error instanceof Refusal)) throw error;
    closeSheets();
    const title = file instanceof File ? text.refused : text.textRefused;
    showMessage(title, error instanceof BadFile ? text[error.fault] : shellText.away, text.unchanged);
  }
}

/** @type {(title: string, ...lines: (string | false)[]) => void} */
function showMessage(title, ...lines) {
  const paragraphs = lines.map((line) => (line ? html("p", {}, line) : ""));
  askInSheet(title, paragraphs, [gameText.gotIt]);
}

/** @param {import("../types/Save").Save} save */
async function openGame(save) {
  const imported = await validateGame(save);
  if (!imported) throw new BadFile("damaged");
  const { mode, saved } = imported;
  if (imported.helped && saved.underway) rememberHelp(save.game, save.setup);
  // A finished or unstarted game cannot be resumed, so open its deal as a new game.
  if (!saved.underway) return location.assign(dealAddress(mode.address, save.setup));
  const saveAndOpen = () => {
    saveGame(mode.slot, saved);
    location.assign(addressOf(mode, saved.figure.params));
  };
  closeSheets();
  replaceGame(mode.slot, text.askOpen, text.open, saveAndOpen);
}

/**
 * Merges an export into this browser's data, and tells the player what changed.
 * @param {import("./format.js").Backup} backup
 */
async function merge(backup) {
  const saves = Object.entries(backup.saves);
  const validated = await Promise.all(
    saves.map(([slot, saved]) => validateGame(saved.save, { ...saved, slot })),
  );
  const importedGames = validated.filter((imported) => imported !== undefined);
  closeSheets();
  const chosen = await askWhichToKeep(importedGames.filter((imported) => mergeDecision(imported) === "ask"));
  if (!chosen) return;

  const taken = importedGames.filter(
    (imported) => chosen.has(imported) || mergeDecision(imported) === "take",
  );
  // The small documents go first, in case the store fills up.
  const gains = {
    records: records.offer(backup.records.best),
    levels: stars.offer(backup.stars.best),
    dailies: dailies.offer(backup.dailies.best),
    ownLevels: mergeLevels(backup.levels?.levels ?? []),
    games: taken.filter(({ saved }) => saved.underway).length,
  };
  if (backup.lessons) lessons.offer(backup.lessons.best);
  if (backup.helped) addHelpedDeals(backup.helped);
  const aboutSettings = mergeSettings(backup.settings);
  for (const { mode, saved } of taken) saveGame(mode.slot, saved);
  reopenPage();
  showMessage(
    isAllStored() ? text.imported : text.notStored,
    Object.values(gains).some(Boolean) ? text.gained(gains) : text.nothingNew,
    aboutSettings,
    importedGames.length < saves.length && text.leftOut(saves.length - importedGames.length),
    !isAllStored() && text.notStoredWhy,
  );
}

/**
 * Takes a file's settings, unless the player has chosen their own here.
 * @param {import("../store/settings.js").Settings | undefined} theirs
 * @returns {string | false} what the player is told
 */
function mergeSettings(theirs) {
  const ours = chosenSettings();
  if (!theirs || JSON.stringify(theirs) === JSON.stringify(ours)) return false;
  if (ours) return text.settingsKept;
  changeSettings(theirs);
  return text.settingsTaken;
}

/**
 * Describes a game, as in "Level 7 · 3 moves".
 * @param {ImportedGame} game
 */
async function summaryOf({ mode, saved: { figure, date }, view }) {
  if ((mode.baseMode ?? mode).levels) await loadPacks(mode.game.name);
  return joinWithDots(
    mode.describeDeal?.(view),
    dealTitle(mode, figure.params, date),
    formatWithUnit(figure),
  );
}

/**
 * Describes the game that this browser has saved for a mode.
 * @param {RegisteredMode} mode
 */
async function summaryOfSavedGame({ slot }) {
  const saved = savedGame(slot);
  const game = saved && (await validateGame(saved.save, { ...saved, slot }));
  return game ? summaryOf(game) : "";
}

/**
 * Asks which game to keep in each slot that has one in progress on both sides.
 * @param {ImportedGame[]} conflicts
 * @returns {Promise<Set<ImportedGame> | undefined>} the imported games that the player chose, or undefined if they
 *   cancelled the import
 */
async function askWhichToKeep(conflicts) {
  /** @type {Set<ImportedGame>} */
  const chosen = new Set();
  if (conflicts.length === 0) return chosen;
  const pending = conflicts.map(async (imported) => {
    const { mode } = imported;
    const name = joinWithDots(mode.game.text.title, mode.text.name);
    /** @type {[boolean, string, Element][]} */
    const options = [
      [false, text.inBrowser, html("small", {}, await summaryOfSavedGame(mode))],
      [true, text.inFile, html("small", {}, await summaryOf(imported))],
    ];
    const row = choices(name, options, false, (take) =>
      take ? chosen.add(imported) : chosen.delete(imported),
    );
    return html("div", {}, html("h3", {}, name), row);
  });
  const rows = await Promise.all(pending);
  return new Promise((resolve) => {
    const content = [html("p", {}, text.conflictsWhy), html("div", { class: "import-conflicts" }, ...rows)];
    const sheet = askInSheet(text.conflicts, content, [text.cancel], [text.import, () => resolve(chosen)]);
    sheet.addEventListener("close", () => resolve(undefined));
  });
}
