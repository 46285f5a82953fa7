/** The Solver: a puzzle from a screenshot, pasted or tapped in, and the moves that solve it. */

import { Jobs } from "../engine/jobs.js";
import { Refusal } from "../engine/requests.js";
import { headerWithHelp, zoomButtons } from "../game/header.js";
import { boardKeys, listenForShortcuts } from "../game/shortcuts.js";
import { text as gameText } from "../game/text.js";
import { Tool, toolbar } from "../game/tools.js";
import { html } from "../shell/dom.js";
import { repeatable } from "../shell/double-tap.js";
import { markEntry, rewriteAddress } from "../shell/history.js";
import { flashNotice } from "../shell/notices.js";
import { currentRoute } from "../shell/router.js";
import { shareLink } from "../shell/share.js";
import { rememberHelp } from "../store/helped.js";
import { completeAddress, keepAddress, labelsIn, placeIn, puzzleQuery } from "./address.js";
import { isDraftAddress, openDraft, tileGameButtons } from "./drafts/page.js";
import { gallery, sketchOfKind } from "./gallery.js";
import { listenForPictures, pictureButton } from "./picture/input.js";
import { PuzzleScreen } from "./screen.js";
import { listenForText, PasteSheet } from "./sheets/paste.js";
import { FIRST_SKETCH, hasButtonList } from "./sketch.js";
import { text } from "./text.js";

/** @import { Answer } from "../types/Answer" */
/** @import { Sketch } from "./sketch.js" */

/** @type {import("../shell/router.js").Page} */
export const solver = {
  title: () => text.title,

  async open(root, signal) {
    completeAddress();
    const [{ query }, mark] = [currentRoute(), markEntry()];
    const jobs = new Jobs(text.offline, signal);
    const screen = html("section", { class: "solver" });
    root.append(screen);
    listenForPictures(screen, signal);
    if (isDraftAddress(query)) return openDraft(screen, { jobs, mark, signal }).catch(rethrowUnlessAborted);
    screen.append(headerWithHelp(text));

    /** @type {PuzzleScreen | undefined} */
    let puzzleScreen;
    /** @type {(sketch: Sketch, place?: ReturnType<typeof placeIn>) => Promise<PuzzleScreen>} */
    async function openPuzzleScreen(sketch, place) {
      const catalogue = await jobs.run({ catalogue: {} }, signal);
      screen.querySelector(".kinds")?.remove();
      puzzleScreen = new PuzzleScreen(sketch, { jobs, catalogue, signal });
      keepAddress(puzzleScreen, mark, signal);
      layOut(screen, puzzleScreen, paste, signal);
      puzzleScreen.begin(place);
      return puzzleScreen;
    }
    const paste = new PasteSheet(
      jobs,
      () => puzzleScreen?.sketch ?? FIRST_SKETCH,
      (sketch) =>
        puzzleScreen ? puzzleScreen.load(sketch) : openPuzzleScreen(sketch).catch(rethrowUnlessAborted),
      (pasted) => (puzzleScreen ? [] : tileGameButtons(pasted)),
    );
    listenForText((pasted) => paste.open(pasted), signal);

    /** @param {unknown} error */
    function rethrowUnlessAborted(error) {
      if (!signal.aborted) throw error;
    }

    try {
      const sketch = await sketchIn(query, jobs, signal);
      if (!sketch) return screen.append(gallery(() => paste.open()));
      const opened = await openPuzzleScreen(sketch, placeIn(query));
      if (query.get("kind") === "other") opened.teach();
    } catch (error) {
      rethrowUnlessAborted(error);
    }
  },
};

/**
 * The puzzle that a URL asks for. Returns undefined if it asks for none, or for one that cannot be read.
 * @type {(query: URLSearchParams, jobs: Jobs, signal: AbortSignal) => Promise<Sketch | undefined>}
 */
async function sketchIn(query, jobs, signal) {
  const [id, kind] = [query.get("puzzle"), query.get("kind")];
  if (id === null)
    return kind === null ? undefined : sketchOfKind(kind, (shape) => jobs.run({ blank: { shape } }, signal));
  try {
    return { ...(await jobs.run({ open: { id } }, signal)), ...labelsIn(query) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const catalogue = await jobs.run({ catalogue: {} }, signal);
    flashNotice("warning", text.badLink(catalogue.max_side), 6);
  }
}

/** @type {(screen: HTMLElement, puzzleScreen: PuzzleScreen, paste: PasteSheet, signal: AbortSignal) => void} */
function layOut(screen, puzzleScreen, paste, signal) {
  const { view, chips, brushes, verdict } = puzzleScreen;
  screen.querySelector("h1")?.after(zoomButtons(view.board), pictureButton());
  const tools = editingTools(puzzleScreen, paste);
  const [modes, toolbox] = [html("div", { class: "modes" }), html("div", { class: "toolbox" })];
  screen.append(chips, view.element, modes, verdict.element, toolbox);
  puzzleScreen.addEventListener("change", () => {
    const wanted = puzzleScreen.stepping?.tools ?? tools;
    if (wanted.isConnected) return;
    const hadFocus = toolbox.contains(document.activeElement);
    modes.replaceChildren(puzzleScreen.stepping?.scrubber ?? brushes);
    toolbox.replaceChildren(wanted);
    if (hadFocus) /** @type {HTMLElement} */ (wanted.lastElementChild).focus();
  });
  // Arrow keys in these controls must not also move the focus to the board.
  modes.addEventListener("keydown", (event) => event.key.startsWith("Arrow") && event.stopPropagation());
  listenForShortcuts(screen, boardKeys(view.board), signal);
}

/** @type {(puzzleScreen: PuzzleScreen, paste: PasteSheet) => HTMLElement} */
function editingTools(puzzleScreen, paste) {
  /**
   * Returns a handler that waits for the answer to the current puzzle, and passes it to `use`.
   * @param {(answer: Answer) => unknown} use
   */
  const withAnswer = (use) => async () => {
    const answer = await puzzleScreen.solving.current();
    if (answer) use(answer);
  };
  const undo = new Tool("undo", gameText.undo, "U", () => puzzleScreen.undo());
  repeatable(undo.element);
  const share = withAnswer(({ id }) => shareLink(`#/solver?${puzzleQuery(id, puzzleScreen.sketch)}`, text));
  const openGame = withAnswer(({ id, outcome }) => {
    const played = (outcome.type === "solved" && outcome.reached) || id;
    rewriteAddress(`#/solver?${puzzleQuery(id, puzzleScreen.sketch)}`);
    // The player has seen the answer, so the game counts as helped.
    rememberHelp("lights", `puzzle:${played}`);
    location.hash = `#/lights?puzzle=${played}`;
  });
  const play = new Tool("play", text.play, "P", openGame);
  const steps = new Tool("step", text.steps, "S", () => puzzleScreen.beginStepping());

  puzzleScreen.addEventListener("change", () => {
    const outcome = puzzleScreen.solving.shown?.outcome;
    const hasPresses = outcome?.type === "solved" && outcome.count > 0;
    undo.enabled = puzzleScreen.canUndo;
    play.enabled = hasPresses && !hasButtonList(puzzleScreen.sketch);
    steps.enabled = hasPresses;
    steps.element.classList.toggle("urged", hasPresses);
  });

  return toolbar(text.controls, [
    new Tool("paste", text.paste, "V", () => paste.open()),
    new Tool("eraser", text.clear, "C", () => puzzleScreen.clear()),
    undo,
    new Tool("link", text.link, "L", share),
    play,
    steps,
  ]);
}
