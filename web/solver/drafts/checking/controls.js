/** The Solver's controls for a board that the player is checking: the choice of game, the size, and the toolbar. */
import { text as gameText } from "../../../game/text.js";
import { Tool, toolbar } from "../../../game/tools.js";
import { button, choices } from "../../../shell/controls.js";
import { counter } from "../../../shell/counter.js";
import { html } from "../../../shell/dom.js";
import { repeatable } from "../../../shell/double-tap.js";
import { openSheet } from "../../../shell/sheet.js";
import { sheetChip } from "../../card.js";
import { pickPicture } from "../../picture/input.js";
import { text as pictureText } from "../../picture/text.js";
import { text as solverText } from "../../text.js";
import { blankDraft, resized } from "../draft.js";
import { text } from "../text.js";
import { pasteTiles } from "./paste.js";

/** @import { Game } from "../draft.js" */
/** @import { DraftScreen } from "../screen.js" */

/** @param {DraftScreen} screen */
export function checkingControls(screen) {
  const isPictured = Boolean(screen.draft.scan);
  /** @type {Game[]} */
  const games = isPictured ? ["lights", "pairs", "match3"] : ["pairs", "match3"];
  const options = games.map((game) => /** @type {[Game, string]} */ ([game, text.games[game]]));
  const gameChoice = choices(text.game, options, screen.draft.game, (game) => {
    if (isPictured) screen.read({ ...placeHints(screen), game });
    else screen.edit({ ...screen.draft, game });
  });
  const size = html("span");

  const undo = new Tool("undo", gameText.undo, "U", () => screen.undo());
  repeatable(undo.element);
  const solve = new Tool("step", text.solve, "S", () => screen.answer());
  solve.element.classList.add("urged", "next");
  const clear = () => screen.edit(blankDraft(screen.draft.game, screen.draft.width, screen.draft.height));
  const tools = isPictured
    ? [
        new Tool("picture", pictureText.another, "P", pickPicture),
        new Tool("corners", text.adjust, "A", () => screen.adjust()),
      ]
    : [
        new Tool("paste", solverText.paste, "V", () => pasteTiles(screen)),
        new Tool("eraser", solverText.clear, "C", clear),
      ];

  return {
    chips: isPictured
      ? [gameChoice]
      : [sheetChip(solverText.size, size, () => chooseSize(screen)), gameChoice],
    tools: toolbar(solverText.controls, [...tools, undo, solve]),
    show() {
      const { game, width, height, cells } = screen.draft;
      gameChoice.querySelectorAll("input")[games.indexOf(game)].checked = true;
      size.textContent = `${width} × ${height}`;
      undo.enabled = screen.canUndo;
      solve.enabled = game === "lights" || cells.some(Boolean);
    },
  };
}

/**
 * If the player has placed the board's corners, the hints that keep them and its size for the next reading.
 * @param {DraftScreen} screen
 */
const placeHints = ({ draftState, draft }) =>
  draftState.hints.corners
    ? { corners: draft.scan?.corners, size: /** @type {[number, number]} */ ([draft.width, draft.height]) }
    : {};

/** @param {DraftScreen} screen */
function chooseSize(screen) {
  const before = screen.draft;
  const size = [before.width, before.height];
  const range = { min: 1, max: screen.engine.catalogue.max_tile_side };
  const counters = [pictureText.columns, pictureText.rows].map((label, axis) =>
    counter(label, range, size[axis], (count) => {
      size[axis] = count;
      screen.edit(resized(before, size[0], size[1]), before);
    }),
  );
  const sheet = openSheet(
    solverText.size,
    ...counters.map(({ element }) => element),
    button(solverText.done, () => sheet.close(), { primary: true }),
  );
}
