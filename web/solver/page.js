/** The Solver: any toggle puzzle, tapped in or pasted, and the presses that solve it. */

import { Jobs } from "../engine/jobs.js";
import { Refusal } from "../engine/transport.js";
import { headerWithStory, zoomButtons } from "../game/header.js";
import { boardKeys, listenForShortcuts } from "../game/shortcuts.js";
import { text as gameText } from "../game/text.js";
import { Tool, toolbar } from "../game/tools.js";
import { html } from "../shell/dom.js";
import { repeatable } from "../shell/double-tap.js";
import { rewriteAddress } from "../shell/history.js";
import { flashNotice } from "../shell/notices.js";
import { here } from "../shell/router.js";
import { shareLink } from "../shell/share.js";
import { isSheetOpen } from "../shell/sheet.js";
import { rememberHelp } from "../store/helped.js";
import { Bench } from "./bench.js";
import { PasteSheet } from "./paste-sheet.js";
import { FIRST_SKETCH, hasButtonList } from "./sketch.js";
import { text } from "./text.js";

/** Browsers limit how often the address may change, to as little as 100 times in 30 seconds. */
const ADDRESS_REST_MS = 320;

/** @type {import("../shell/router.js").Page & { name: string }} */
export const solver = {
  name: "solver",
  title: () => text.title,

  async open(root, left) {
    const jobs = new Jobs(text.offline, left);
    const screen = html("section", { class: "solver" }, headerWithStory(text));
    root.append(screen);
    const sketch = await linkedSketch(jobs, left);
    if (left.aborted) return;

    const bench = new Bench(sketch, jobs, left);
    const { stage, chips, brushes, verdict } = bench;
    screen.querySelector("h1")?.after(zoomButtons(stage.board));
    const tools = editingTools(bench, jobs, left);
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
    listenForShortcuts(screen, boardKeys(stage.board), left);
    keepAddress(bench, left);
    bench.begin();
  },
};

/** @type {(jobs: Jobs, left: AbortSignal) => Promise<import("../types/Sketch").Sketch>} */
async function linkedSketch(jobs, left) {
  const id = here().query.get("puzzle");
  try {
    return id === null ? FIRST_SKETCH : await jobs.run({ open: { id } }, left);
  } catch (error) {
    if (error instanceof Refusal) flashNotice("warning", text.badLink, 6);
    else if (!left.aborted) throw error;
    return FIRST_SKETCH;
  }
}

/** @type {(bench: Bench, left: AbortSignal) => void} puts each edit in the address, so that a reload keeps it */
function keepAddress(bench, left) {
  let [opened, resting] = [/** @type {unknown} */ (bench.sketch), 0];
  function write() {
    const id = bench.solving.shown?.id;
    const address = `#/solver?puzzle=${id}`;
    if (resting || !id || bench.sketch === opened || location.hash === address) return;
    opened = undefined;
    rewriteAddress(address);
    resting = setTimeout(() => {
      resting = 0;
      write();
    }, ADDRESS_REST_MS);
  }
  bench.addEventListener("change", write);
  left.addEventListener("abort", () => clearTimeout(resting));
}

/** @type {(bench: Bench, jobs: Jobs, left: AbortSignal) => HTMLElement} */
function editingTools(bench, jobs, left) {
  /** @param {(id: string) => unknown} use gets the ID of the puzzle as it is now */
  const withId = (use) => async () => {
    const answer = await bench.solving.current();
    if (answer) use(answer.id);
  };
  const paste = new PasteSheet(bench, jobs);
  const undo = new Tool("undo", gameText.undo, "U", () => bench.undo());
  repeatable(undo.element);
  const share = withId((id) => shareLink(`#/solver?puzzle=${id}`, text));
  const openGame = withId((id) => {
    rewriteAddress(`#/solver?puzzle=${id}`);
    // The answer has been on the screen.
    rememberHelp("lights", `puzzle:${id}`);
    location.hash = `#/lights?puzzle=${id}`;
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
  /** @param {ClipboardEvent} event */
  function onPaste(event) {
    const pasted = event.clipboardData?.getData("text");
    if (!pasted || isSheetOpen()) return;
    event.preventDefault();
    paste.open(pasted);
  }
  document.addEventListener("paste", onPaste, { signal: left });

  return toolbar(text.controls, [
    new Tool("paste", text.paste, "V", () => paste.open()),
    new Tool("eraser", text.clear, "C", () => bench.clear()),
    undo,
    new Tool("link", text.link, "L", share),
    play,
    steps,
  ]);
}
