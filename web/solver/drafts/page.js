/** Opens the Solver at a picture, or at a board of tiles. */
import { headerWithHelp } from "../../game/header.js";
import { button } from "../../shell/controls.js";
import { redirect } from "../../shell/history.js";
import { flashNotice } from "../../shell/notices.js";
import { currentRoute } from "../../shell/router.js";
import { closeSheets } from "../../shell/sheet.js";
import { addressKeeper, GALLERY_ADDRESS } from "../address.js";
import { pictureState, receiveSharedPicture } from "../picture/input.js";
import { text as pictureText } from "../picture/text.js";
import { listenForText } from "../sheets/paste.js";
import { text as solverText } from "../text.js";
import { draftStateIn, tilesQuery } from "./address.js";
import { pasteTiles } from "./checking/paste.js";
import { blankDraft } from "./draft.js";
import { DraftScreen } from "./screen.js";
import { DraftState } from "./state.js";
import { text } from "./text.js";

const TILE_GAMES = /** @type {const} */ (["pairs", "match3"]);

/** @param {URLSearchParams} query */
const tileGameIn = (query) => TILE_GAMES.find((game) => game === query.get("kind"));

/** A text that was pasted on the first screen, until the board of tiles has opened. @type {string | undefined} */
let pendingText;

/**
 * A button for each game of tiles, which reads the pasted text as a board of that game.
 * @type {(pasted: string) => HTMLElement[]}
 */
export const tileGameButtons = (pasted) =>
  TILE_GAMES.map((game) =>
    button(text.games[game], () => {
      pendingText = pasted;
      closeSheets();
      location.hash = `#/solver?kind=${game}`;
    }),
  );

/** @param {URLSearchParams} query */
export const isDraftAddress = (query) =>
  ["picture", "shared", "tiles"].some((part) => query.has(part)) || tileGameIn(query) !== undefined;

/**
 * @param {HTMLElement} element
 * @param {{ jobs: import("../../engine/jobs.js").Jobs, mark: number, signal: AbortSignal }} visit
 */
export async function openDraft(element, { jobs, mark, signal }) {
  const words = { title: solverText.title, about: solverText.about, helpParagraphs: text.helpParagraphs };
  element.append(headerWithHelp(words, { address: GALLERY_ADDRESS, label: text.allKinds }));
  if (currentRoute().query.has("shared")) await receiveSharedPicture(signal);
  const catalogue = await jobs.run({ catalogue: {} }, signal);
  const { query } = currentRoute();
  const game = tileGameIn(query);
  const isPicture = query.has("picture");
  const draftState = isPicture
    ? pictureState()
    : game
      ? new DraftState({ draft: blankDraft(game) })
      : draftStateIn(query, catalogue.max_tile_side);
  if (!draftState) {
    redirect(GALLERY_ADDRESS);
    const reason = isPicture ? pictureText.gone : solverText.badLink(catalogue.max_tile_side);
    return void flashNotice("warning", reason, 6);
  }
  const screen = new DraftScreen(element, draftState, { jobs, catalogue, signal });
  if (!isPicture) {
    const keep = addressKeeper(mark, signal);
    screen.addEventListener("change", () => keep(tilesQuery(screen.draft, draftState)));
    listenForText((pasted) => pasteTiles(screen, pasted), signal);
  }
  screen.begin();
  if (game && pendingText) pasteTiles(screen, pendingText);
  pendingText = undefined;
}
