/**
 * Stores the Match-3 levels that the player has drawn. Every change rereads the store, so tabs do not overwrite each
 * other's levels.
 */

import { TILE_COLOURS } from "../match3/faces.js";
import { OBSTACLE_NAMES, OBSTACLES } from "../match3/obstacles.js";
import { isPlainObject } from "./best-results.js";
import { askToPersist, newId, onChangeElsewhere, read, write } from "./local.js";

/** @import { Match3Draft } from "../types/Match3Draft" */

/**
 * @typedef {object} OwnLevel
 * @property {string} id used in the editor's URL
 * @property {number} editedAt by `Date.now()`
 * @property {Record<string, number>} edits a version vector: how many changes each visit to the editor has made. An
 *   import uses it to tell an earlier or a later state of this level from one that was changed on both sides.
 * @property {Match3Draft} draft
 */

/** @typedef {{ version: 1, levels: OwnLevel[] }} OwnLevels */

const [LEVELS, TEST_PLAY] = ["levels", "test-play"];

const SPECIALS = ["row", "column", "bomb", "prism", "seeker", "parcel"];
const FAMILIES = ["stripe", "bomb", "prism", "seeker", "any"];
/**
 * The longest list in a draft: far more than the engine accepts. It only keeps a damaged draft from stalling the page.
 */
const MAX_ITEMS = 1000;

/** @typedef {(value: any) => boolean} Test */

/** @type {Test} */
const isCount = (value) => Number.isInteger(value) && value >= 0;
/** @type {(value: any, most: number) => boolean} */
const isFromOneTo = (value, most) => Number.isInteger(value) && value >= 1 && value <= most;
/** @type {(list: any, isItem: Test) => boolean} */
const isListOf = (list, isItem) => Array.isArray(list) && list.length <= MAX_ITEMS && list.every(isItem);
/** @type {Test} */
const isWords = (words) => typeof words?.en === "string" && typeof words.zh === "string";

/** @type {Test} */
const isCell = (cell) =>
  isPlainObject(cell) &&
  isFromOneTo(cell.kind ?? 1, TILE_COLOURS.length) &&
  (cell.special === undefined || SPECIALS.includes(cell.special)) &&
  OBSTACLE_NAMES.every((name) => isFromOneTo(cell[name] ?? 1, OBSTACLES[name].words.layers.length));

/** @type {Test} */
function isGoal(goal) {
  if (!isCount(goal?.count)) return false;
  if (goal.type === "collect") return isFromOneTo(goal.kind, TILE_COLOURS.length);
  if (goal.type === "made" || goal.type === "fired") return FAMILIES.includes(goal.special);
  return ["score", "parcel", ...OBSTACLE_NAMES].includes(goal.type);
}

/**
 * Whether a draft is well-formed enough for the page to draw. The engine checks the rest.
 * @type {Test}
 */
function isDraft(draft) {
  /** @type {Test} */
  const isLink = (link) => [link?.from, link?.to].every((cell) => isCount(cell) && cell < draft.cells.length);
  /** @type {Test} */
  const isSpawner = (spawner) =>
    isCount(spawner?.column) &&
    isListOf(spawner.kinds, isCount) &&
    spawner.kinds.length <= TILE_COLOURS.length;
  return (
    isPlainObject(draft) &&
    [draft.name, draft.tip].every(isWords) &&
    isListOf(draft.cells, isCell) &&
    isFromOneTo(draft.width, draft.cells.length) &&
    draft.cells.length % draft.width === 0 &&
    isFromOneTo(draft.kinds, TILE_COLOURS.length) &&
    [draft.moves, draft.parcels_at_once].every(isCount) &&
    [draft.weights, draft.stars ?? []].every((list) => isListOf(list, isCount)) &&
    isListOf(draft.goals, isGoal) &&
    isListOf(draft.spawners, isSpawner) &&
    isListOf(draft.portals, isLink) &&
    (draft.guide === null || isLink(draft.guide))
  );
}

/** @type {Test} */
const isOwnLevel = (level) =>
  typeof level?.id === "string" &&
  Number.isFinite(level.editedAt) &&
  isPlainObject(level.edits) &&
  Object.keys(level.edits).length > 0 &&
  Object.values(level.edits).every(isCount) &&
  isDraft(level.draft);

/**
 * @param {any} document
 * @returns {document is OwnLevels}
 */
export const isOwnLevels = (document) =>
  document?.version === 1 && Array.isArray(document.levels) && document.levels.every(isOwnLevel);

/**
 * A value as JSON, with the keys of each object sorted.
 * @param {unknown} value
 */
export const sortedJson = (value) =>
  JSON.stringify(value, (_, part) =>
    isPlainObject(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );

/** @type {(one: unknown, other: unknown) => boolean} */
export const isDeepEqual = (one, other) => sortedJson(one) === sortedJson(other);

/** The player's levels, the last edited first. */
export const ownLevels = () =>
  (read(LEVELS, isOwnLevels)?.levels ?? []).sort((a, b) => b.editedAt - a.editedAt);

/** @param {string} id */
export const ownLevel = (id) => ownLevels().find((level) => level.id === id);

/**
 * The document to export, or undefined if there are no levels.
 * @returns {OwnLevels | undefined}
 */
export function ownLevelsDocument() {
  const levels = ownLevels();
  return levels.length > 0 ? { version: 1, levels } : undefined;
}

/** @param {OwnLevel[]} levels */
function store(levels) {
  write(LEVELS, { version: 1, levels });
  askToPersist();
}

/**
 * Stores a change to a level, or a new level.
 * @param {string} id
 * @param {Match3Draft} draft
 * @param {string} visit a `newId` that stays the same for as long as the level is open
 * @param {number} changes how many changes this visit has made. The caller counts them, since another tab may delete
 *   the level.
 */
export function saveLevel(id, draft, visit = newId(), changes = 1) {
  const levels = ownLevels();
  const before = levels.find((level) => level.id === id)?.edits ?? {};
  const edits = { ...before, [visit]: changes };
  store([{ id, editedAt: Date.now(), edits, draft }, ...levels.filter((level) => level.id !== id)]);
}

/** @param {string} id */
export const deleteLevel = (id) => store(ownLevels().filter((level) => level.id !== id));

/** @type {(listener: () => void, signal: AbortSignal) => void} */
export const onLevelsChangedElsewhere = (listener, signal) => onChangeElsewhere(LEVELS, listener, signal);

/**
 * Whether `later` includes every change that `earlier` has.
 * @type {(later: OwnLevel, earlier: OwnLevel) => boolean}
 */
const continues = (later, earlier) =>
  Object.entries(earlier.edits).every(([visit, count]) => count <= (later.edits[visit] ?? 0));

/**
 * Adds the levels of an export that are new or further on. Of a level that has changed on both sides, both copies are
 * kept.
 * @param {OwnLevel[]} imported
 * @returns {number} how many were taken
 */
export function mergeLevels(imported) {
  let levels = ownLevels();
  const stored = levels;
  const taken = imported.filter(
    (importedLevel) =>
      !stored.some(
        (level) => continues(level, importedLevel) || isDeepEqual(level.draft, importedLevel.draft),
      ),
  );
  for (const importedLevel of taken) {
    const earlier = levels.find((level) => continues(importedLevel, level));
    const id =
      earlier?.id ?? (levels.some((level) => level.id === importedLevel.id) ? newId() : importedLevel.id);
    levels = [...levels.filter((level) => level !== earlier), { ...importedLevel, id }];
  }
  if (taken.length > 0) store(levels);
  return taken.length;
}

/**
 * @param {any} document
 * @returns {document is { version: 1, id: string, file: string }}
 */
const isTestPlay = (document) => document?.version === 1 && typeof document.id === "string";

/**
 * Records that the editor is about to play this level, as this level file.
 * @type {(id: string, file: string) => void}
 */
export const rememberTestPlay = (id, file) => write(TEST_PLAY, { version: 1, id, file });

/**
 * The ID of the player's level, if this level file is the one that the editor last test-played.
 * @param {unknown} file
 */
export function testedLevelId(file) {
  const testPlay = read(TEST_PLAY, isTestPlay);
  return testPlay && testPlay.file === file && ownLevel(testPlay.id) ? testPlay.id : undefined;
}
