/** The Solver: a puzzle from a screenshot, pasted or tapped in, and the moves that solve it. */

import { Jobs } from "../engine/jobs.js";
import { Refusal } from "../engine/requests.js";
import { headerWithStory, zoomButtons } from "../game/header.js";
import { boardKeys, listenForShortcuts } from "../game/shortcuts.js";
import { text as gameText } from "../game/text.js";
import { Tool, toolbar } from "../game/tools.js";
import { html } from "../shell/dom.js";
import { repeatable } from "../shell/double-tap.js";
import { markEntry, rewriteAddress } from "../shell/history.js";
import { flashNotice } from "../shell/notices.js";
import { here } from "../shell/router.js";
import { shareLink } from "../shell/share.js";
import { rememberHelp } from "../store/helped.js";
import { completeAddress, keepAddress, labelsIn, placeIn, puzzleQuery } from "./address.js";
import { isDraftAddress, openDraft, tileGameButtons } from "./drafts/page.js";
import { gallery, sketchOfKind } from "./gallery.js";
import { listenForPictures, pictureButton } from "./picture/input.js";
import { Bench } from "./screen.js";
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
    const [{ query }, mark] = [here(), markEntry()];
    const jobs = new Jobs(text.offline, signal);
    const screen = html("section", { class: "solver" });
    root.append(screen);
    listenForPictures(screen, signal);
    if (isDraftAddress(query)) return openDraft(screen, { jobs, mark, signal }).catch(unlessLeft);
    screen.append(headerWithStory(text));

    /** @type {Bench | undefined} */
    let bench;
    /** @type {(sketch: Sketch, place?: ReturnType<typeof placeIn>) => Promise<Bench>} */
    async function openBench(sketch, place) {
      const catalogue = await jobs.run({ catalogue: {} }, signal);
      screen.querySelector(".kinds")?.remove();
      bench = new Bench(sketch, { jobs, catalogue, signal });
      keepAddress(bench, mark, signal);
      layOut(screen, bench, paste, signal);
      bench.begin(place);
      return bench;
    }
    const paste = new PasteSheet(
      jobs,
      () => bench?.sketch ?? FIRST_SKETCH,
      (sketch) => (bench ? bench.load(sketch) : openBench(sketch).catch(unlessLeft)),
      (pasted) => (bench ? [] : tileGameButtons(pasted)),
    );
    listenForText((pasted) => paste.open(pasted), signal);

    /** @param {unknown} error */
    function unlessLeft(error) {
      if (!signal.aborted) throw error;
    }

    if (!query.has("puzzle") && !query.has("kind")) return screen.append(gallery(() => paste.open()));
    try {
      const opened = await openBench(await sketchIn(query, jobs, signal), placeIn(query));
      if (query.get("kind") === "other") opened.teach();
    } catch (error) {
      unlessLeft(error);
    }
  },
};

/** @type {(query: URLSearchParams, jobs: Jobs, signal: AbortSignal) => Promise<Sketch>} */
async function sketchIn(query, jobs, signal) {
  const id = query.get("puzzle");
  if (id === null)
    return sketchOfKind(query.get("kind") ?? "", (shape) => jobs.run({ blank: { shape } }, signal));
  try {
    return { ...(await jobs.run({ open: { id } }, signal)), ...labelsIn(query) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    flashNotice("warning", text.badLink, 6);
    return FIRST_SKETCH;
  }
}

/** @type {(screen: HTMLElement, bench: Bench, paste: PasteSheet, signal: AbortSignal) => void} */
function layOut(screen, bench, paste, signal) {
  const { stage, chips, brushes, verdict } = bench;
  screen.querySelector("h1")?.after(zoomButtons(stage.board), pictureButton());
  const tools = editingTools(bench, paste);
  const [modes, toolbox] = [html("div", { class: "modes" }), html("div", { class: "toolbox" })];
  screen.append(chips, stage.element, modes, verdict.element, toolbox);
  bench.addEventListener("change", () => {
    const wanted = bench.stepping?.tools ?? tools;
    if (wanted.isConnected) return;
    const hadFocus = toolbox.contains(document.activeElement);
    modes.replaceChildren(bench.stepping?.scrubber ?? brushes);
    toolbox.replaceChildren(wanted);
    if (hadFocus) /** @type {HTMLElement} */ (wanted.lastElementChild).focus();
  });
  // Here the arrows belong to the brushes and the slider, and must not fetch the board's cursor.
  modes.addEventListener("keydown", (event) => event.key.startsWith("Arrow") && event.stopPropagation());
  listenForShortcuts(screen, boardKeys(stage.board), signal);
}

/** @type {(bench: Bench, paste: PasteSheet) => HTMLElement} */
function editingTools(bench, paste) {
  /** @param {(answer: Answer) => unknown} use gets the answer to the puzzle as it is now */
  const withAnswer = (use) => async () => {
    const answer = await bench.solving.current();
    if (answer) use(answer);
  };
  const undo = new Tool("undo", gameText.undo, "U", () => bench.undo());
  repeatable(undo.element);
  const share = withAnswer(({ id }) => shareLink(`#/solver?${puzzleQuery(id, bench.sketch)}`, text));
  const openGame = withAnswer(({ id, outcome }) => {
    const played = (outcome.type === "solved" && outcome.reached) || id;
    rewriteAddress(`#/solver?${puzzleQuery(id, bench.sketch)}`);
    // The answer has been on the screen.
    rememberHelp("lights", `puzzle:${played}`);
    location.hash = `#/lights?puzzle=${played}`;
  });
  const play = new Tool("play", text.play, "P", openGame);
  const steps = new Tool("step", text.steps, "S", () => bench.beginStepping());

  bench.addEventListener("change", () => {
    const outcome = bench.solving.shown?.outcome;
    const hasPresses = outcome?.type === "solved" && outcome.count > 0;
    undo.enabled = bench.canUndo;
    play.enabled = hasPresses && !hasButtonList(bench.sketch);
    steps.enabled = hasPresses;
    steps.element.classList.toggle("urged", hasPresses);
  });

  return toolbar(text.controls, [
    new Tool("paste", text.paste, "V", () => paste.open()),
    new Tool("eraser", text.clear, "C", () => bench.clear()),
    undo,
    new Tool("link", text.link, "L", share),
    play,
    steps,
  ]);
}
