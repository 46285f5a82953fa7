/** The export file that holds all of a player's data: builds one, and validates one that is imported. */
import { games } from "../games.js";
import { textOf } from "../shell/files.js";
import { isPlainObject } from "../store/best-results.js";
import { dailies } from "../store/dailies.js";
import { helpedToday, isHelpedDeals } from "../store/helped.js";
import { lessons } from "../store/lessons.js";
import { isOwnLevels, ownLevelsDocument } from "../store/own-levels.js";
import { records } from "../store/records.js";
import { isSavedGame, savedGame } from "../store/saves.js";
import { chosenSettings, isSettings } from "../store/settings.js";
import { stars } from "../store/stars.js";

/**
 * Each part is a document of the store, with a version of its own.
 * @typedef {object} Backup
 * @property {typeof FORMAT} format
 * @property {typeof VERSION} version
 * @property {import("../store/settings.js").Settings} [settings]
 * @property {typeof records.document} records
 * @property {typeof stars.document} stars
 * @property {typeof dailies.document} dailies
 * @property {typeof lessons.document} [lessons]
 * @property {import("../store/helped.js").HelpedDeals} [helped]
 * @property {import("../store/own-levels.js").OwnLevels} [levels] the player's own
 * @property {Record<string, import("../store/saves.js").SavedGame>} saves by slot
 */

const FORMAT = "gridlight-data";
const VERSION = 1;
/** The largest file that is read: several times what localStorage holds. */
const MAX_BYTES = 32 << 20;

/** The error for a file that cannot be imported. */
export class BadFile extends Error {
  /** @param {"foreign" | "newer" | "damaged" | "tooLarge" | "unreadable"} fault */
  constructor(fault) {
    super(fault);
    this.fault = fault;
  }
}

/** Whether the player has a record, a star, a daily result or a level of their own. */
export const hasProgress = () =>
  [records, stars, dailies].some((table) => table.withPrefix("").size > 0) || Boolean(ownLevelsDocument());

/** @returns {Backup} */
export function backup() {
  const saves = games.flatMap((game) => game.modes).map(({ slot }) => [slot, savedGame(slot)]);
  return {
    format: FORMAT,
    version: VERSION,
    settings: chosenSettings(),
    records: records.document,
    stars: stars.document,
    dailies: dailies.document,
    lessons: lessons.withPrefix("").size > 0 ? lessons.document : undefined,
    helped: helpedToday(),
    levels: ownLevelsDocument(),
    saves: Object.fromEntries(saves.filter(([, saved]) => saved)),
  };
}

/**
 * Reads and validates a file that holds either all of a player's data or one game.
 * @param {Blob} file
 * @returns {Promise<{ backup: Backup } | { save: import("../types/Save").Save }>}
 * @throws {BadFile}
 */
export async function readFile(file) {
  if (file.size > MAX_BYTES) throw new BadFile("tooLarge");
  const document = parse(await textOf(file).catch(() => Promise.reject(new BadFile("unreadable"))));
  if (document?.format === FORMAT) return { backup: checked(document) };
  if (typeof document?.game === "string" && "setup" in document) return { save: document };
  // The app offers a save that it cannot read as a download. A newer version may be able to import that.
  if (isSavedGame(document)) return { save: document.save };
  throw new BadFile("foreign");
}

/** @param {string} text */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    throw new BadFile(text.includes(FORMAT) || text.includes('"setup"') ? "damaged" : "foreign");
  }
}

/** @type {(document: any) => Backup} */
function checked(document) {
  const { settings, helped, levels, saves } = document;
  const tables = [records, stars, dailies, ...("lessons" in document ? [lessons] : [])];
  const parts = [
    document,
    settings,
    helped,
    levels,
    ...tables.map(({ name }) => document[name]),
    ...Object.values(saves ?? {}),
  ];
  if (parts.some((part) => part?.version > VERSION)) throw new BadFile("newer");
  const whole =
    document.version === VERSION &&
    (settings === undefined || isSettings(settings)) &&
    (helped === undefined || isHelpedDeals(helped)) &&
    (levels === undefined || isOwnLevels(levels)) &&
    tables.every((table) => table.hasFormat(document[table.name])) &&
    isPlainObject(saves) &&
    Object.values(saves).every(isSavedGame);
  if (!whole) throw new BadFile("damaged");
  return document;
}
