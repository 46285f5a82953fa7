/** The Solver's address, which holds the puzzle and the place in its steps, and is remembered between visits. */
import { rewriteAddress } from "../shell/history.js";
import { here } from "../shell/router.js";
import { read, write } from "../store/local.js";

/** @import { Bench } from "./bench.js" */
/** @import { Sketch } from "./sketch.js" */

/** Browsers limit how often the address may change, to as little as 100 times in 30 seconds. */
const ADDRESS_REST_MS = 320;

export const MAX_NAME_LENGTH = 24;

export const GALLERY_ADDRESS = "#/solver?kinds";

/**
 * `behind` is the query that the address still shows, if it is resting.
 * @param {any} document
 * @returns {document is { version: 1, query: string, behind?: string }}
 */
const hasFormat = (document) => document?.version === 1 && typeof document.query === "string";

/** Turns the bare address into that of the last puzzle or the gallery, and one that fell behind into the latest. */
export function completeAddress() {
  const [query, last] = [`${here().query}`, read("solver", hasFormat)];
  if (query === "" || query === last?.behind)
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

/** @type {(bench: Bench, signal: AbortSignal) => void} */
export function keepAddress(bench, signal) {
  // `shown` is not read from the address again, which may already be that of the next page.
  let [query, shown, resting] = ["", `${here().query}`, 0];

  function show() {
    if (!resting && query !== shown) {
      shown = query;
      rewriteAddress(`#/solver?${query}`);
      resting = setTimeout(() => {
        resting = 0;
        show();
      }, ADDRESS_REST_MS);
    }
    write("solver", { version: 1, query, behind: shown === query ? undefined : shown });
  }

  bench.addEventListener("change", () => {
    const { shown: answer, isCurrent, laterPresses } = bench.solving;
    if (!answer || !isCurrent || signal.aborted) return;
    const parts = puzzleQuery(answer.id, bench.sketch);
    if (bench.stepping) parts.set("step", `${bench.stepping.taken}`);
    if (bench.stepping && laterPresses) parts.set("presses", laterPresses);
    if (query === `${parts}`) return;
    query = `${parts}`;
    show();
  });
  signal.addEventListener("abort", () => clearTimeout(resting));
}
