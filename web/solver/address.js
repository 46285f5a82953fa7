/**
 * Keeps the Solver's puzzle, and the current step of its solution, in the URL. The last URL is stored for the next
 * visit.
 */
import { entryMark, rewriteAddress, wasMarkDropped } from "../shell/history.js";
import { currentRoute } from "../shell/router.js";
import { read, write } from "../store/local.js";

/** @import { PuzzleScreen } from "./screen.js" */
/** @import { Sketch } from "./sketch.js" */

/** Browsers limit how often the address may change, to as little as 100 times in 30 seconds. */
const ADDRESS_INTERVAL_MS = 320;

export const MAX_NAME_LENGTH = 24;

export const GALLERY_ADDRESS = "#/solver?kinds";

/**
 * Checks the stored document. Its `mark` identifies the history entry in which the puzzle was open.
 * @param {any} document
 * @returns {document is { version: 1, query: string, mark?: number }}
 */
const hasFormat = (document) => document?.version === 1 && typeof document.query === "string";

/**
 * Fills in an empty URL with the last puzzle, or else the gallery. The last puzzle's own history entry gets the stored
 * URL too, since a reload or Back may bring back one from before the latest change.
 */
export function completeAddress() {
  const last = read("solver", hasFormat);
  const isOwnEntry = last?.mark !== undefined && (last.mark === entryMark() || wasMarkDropped());
  if (`${currentRoute().query}` === "" || isOwnEntry)
    rewriteAddress(last ? `#/solver?${last.query}` : GALLERY_ADDRESS);
}

/** @type {(id: string, sketch: Sketch) => URLSearchParams} */
export function puzzleQuery(id, { names = [], firstState, firstLight }) {
  const query = new URLSearchParams({ puzzle: id });
  if (firstState) query.set("from", `${firstState}`);
  if (firstLight === 0) query.set("base", "0");
  if (names.some(Boolean)) for (const name of names) query.append("name", name);
  return query;
}

/**
 * The buttons' names, and the numbering of states and lights, that a URL gives its puzzle.
 * @param {URLSearchParams} query
 */
export const labelsIn = (query) => ({
  names: query.getAll("name").map((name) => name.slice(0, MAX_NAME_LENGTH)),
  firstState: query.get("from") === "1" ? 1 : 0,
  firstLight: query.get("base") === "0" ? 0 : 1,
});

/**
 * The step that a URL has reached, and its solution if that is not the first one found.
 * @param {URLSearchParams} query
 */
export const placeIn = (query) => ({
  step: /^\d+$/.test(query.get("step") ?? "") ? Number(query.get("step")) : undefined,
  presses: query.get("presses") ?? undefined,
});

/**
 * Returns a function that stores a query, and puts it in the URL no more often than browsers allow.
 * @type {(mark: number, signal: AbortSignal) => (query: URLSearchParams) => void}
 */
export function addressKeeper(mark, signal) {
  let [query, shown, timer] = ["", `${currentRoute().query}`, 0];

  function show() {
    if (timer || query === shown) return;
    shown = query;
    rewriteAddress(`#/solver?${query}`);
    timer = setTimeout(() => {
      timer = 0;
      show();
    }, ADDRESS_INTERVAL_MS);
  }

  signal.addEventListener("abort", () => clearTimeout(timer));
  return (parts) => {
    if (signal.aborted || query === `${parts}`) return;
    query = `${parts}`;
    write("solver", { version: 1, query, mark });
    show();
  };
}

/** @type {(puzzleScreen: PuzzleScreen, mark: number, signal: AbortSignal) => void} */
export function keepAddress(puzzleScreen, mark, signal) {
  const keep = addressKeeper(mark, signal);
  puzzleScreen.addEventListener("change", () => {
    const { shown: answer, isCurrent, laterPresses } = puzzleScreen.solving;
    if (!answer || !isCurrent) return;
    const parts = puzzleQuery(answer.id, puzzleScreen.sketch);
    if (puzzleScreen.stepping) parts.set("step", `${puzzleScreen.stepping.taken}`);
    if (puzzleScreen.stepping && laterPresses) parts.set("presses", laterPresses);
    keep(parts);
  });
}
