/** The Solver's address, which holds the puzzle and the place in its steps, and is remembered between visits. */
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
 * `mark` is that of the history entry in which the puzzle was open.
 * @param {any} document
 * @returns {document is { version: 1, query: string, mark?: number }}
 */
const hasFormat = (document) => document?.version === 1 && typeof document.query === "string";

/**
 * Turns the bare address into that of the last puzzle or the gallery. The last puzzle's own history entry gets the
 * stored address too, since a reload or Back may bring one from before the latest change.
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

/** @param {URLSearchParams} query what it adds to the sketch of its puzzle */
export const labelsIn = (query) => ({
  names: query.getAll("name").map((name) => name.slice(0, MAX_NAME_LENGTH)),
  firstState: query.get("from") === "1" ? 1 : 0,
  firstLight: query.get("base") === "0" ? 0 : 1,
});

/** @param {URLSearchParams} query the presses made in Steps, and the solution, unless that is the first one found */
export const placeIn = (query) => ({
  step: /^\d+$/.test(query.get("step") ?? "") ? Number(query.get("step")) : undefined,
  presses: query.get("presses") ?? undefined,
});

/** @type {(mark: number, signal: AbortSignal) => (query: URLSearchParams) => void} shows and remembers each query */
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
