/** The Solver's URL for a board of tiles that was pasted or tapped in, as in `tiles=v1.pairs.1_2_x-2_1_0`. */
import { GRAVITY_NAMES } from "../../pairs/gravity.js";
import { MAX_NAME_LENGTH, placeIn } from "../address.js";
import { DraftState } from "./state.js";

/** @import { Draft, Game } from "./draft.js" */

const WALL = "x";
const FORMAT = /^v1\.(pairs|match3)\.([\dx_-]+)$/;
const MAX_KIND = 2 ** 32 - 1;

/** @type {(draft: Draft, draftState: DraftState) => URLSearchParams} */
export function tilesQuery({ game, width, height, cells, names = {} }, { pairsRules, bookmark }) {
  const words = cells.map((content) => content ?? WALL);
  const rows = Array.from({ length: height }, (_, row) => words.slice(row * width, (row + 1) * width));
  const query = new URLSearchParams({ tiles: `v1.${game}.${rows.map((row) => row.join("_")).join("-")}` });
  if (pairsRules.gravity !== "none") query.set("gravity", pairsRules.gravity);
  if (pairsRules.inside_only) query.set("inside", "1");
  for (const [kind, name] of Object.entries(names)) query.append("name", `${kind}.${name}`);
  if (bookmark?.clearsBoard) query.set("aim", "clear");
  if (bookmark) query.set("step", `${bookmark.step}`);
  if (bookmark?.moves) query.set("moves", bookmark.moves);
  return query;
}

/** @type {(query: URLSearchParams) => import("./state.js").Bookmark | undefined} */
function bookmarkIn(query) {
  const { step } = placeIn(query);
  if (step === undefined) return;
  return { clearsBoard: query.get("aim") === "clear", step, moves: query.get("moves") ?? "" };
}

/**
 * Reads a board from a URL's query. Returns undefined if the URL is damaged.
 * @type {(query: URLSearchParams, maxSide: number) => DraftState | undefined}
 */
export function draftStateIn(query, maxSide) {
  const [, game, board] = FORMAT.exec(query.get("tiles") ?? "") ?? [];
  const rows = board?.split("-").map((row) => row.split("_"));
  if (!rows) return;
  const [width, height] = [rows[0].length, rows.length];
  /** @param {string} word */
  const isCell = (word) => word === WALL || (/^\d+$/.test(word) && Number(word) <= MAX_KIND);
  if (Math.max(width, height) > maxSide || !rows.every((row) => row.length === width && row.every(isCell)))
    return;
  const cells = rows.flat().map((word) => (word === WALL ? null : Number(word)));
  const names = query.getAll("name").flatMap((entry) => {
    const [, kind, name] = /^(\d+)\.(.+)/.exec(entry) ?? [];
    return name ? [[kind, name.slice(0, MAX_NAME_LENGTH)]] : [];
  });
  const gravity = GRAVITY_NAMES.find((name) => name === query.get("gravity")) ?? "none";
  return new DraftState({
    draft: {
      game: /** @type {Game} */ (game),
      width,
      height,
      cells,
      doubtful: [],
      names: Object.fromEntries(names),
    },
    pairsRules: { gravity, inside_only: query.get("inside") === "1" },
    bookmark: bookmarkIn(query),
  });
}
