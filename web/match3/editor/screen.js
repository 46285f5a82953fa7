/**
 * The level editor's screen. It connects the board, the palette, the bots and the toolbar to the level that is open.
 */
import { playEffect } from "../../audio/effects.js";
import { Jobs } from "../../engine/jobs.js";
import { Refusal } from "../../engine/requests.js";
import { headerWithHelp } from "../../game/header.js";
import { boardKeys, listenForShortcuts } from "../../game/shortcuts.js";
import { text as gameText } from "../../game/text.js";
import { Tool, toolbar } from "../../game/tools.js";
import { html } from "../../shell/dom.js";
import { repeatable } from "../../shell/double-tap.js";
import { animate } from "../../shell/motion.js";
import { announce } from "../../shell/notices.js";
import { isSheetOpen } from "../../shell/sheet.js";
import { paintedBoard } from "./board.js";
import { chips } from "./chips.js";
import { EDITOR_ADDRESS, showOfflineNotice } from "./entry.js";
import { OpenLevel } from "./open-level.js";
import { Palette } from "./palette.js";
import { playLevel, shareLevel } from "./play-and-share.js";
import { Playtest } from "./playtest.js";
import { showRates } from "./sheets/rates.js";
import { faultMessage, Status } from "./status.js";
import { text } from "./text.js";
import { target, tune } from "./tuning.js";

/** @import { Match3DraftCheck as Check } from "../../types/Match3DraftCheck" */

/** The errors that more moves may fix. */
const TUNABLE_FAULTS = ["out_of_reach", "never_freed"];

/** @type {import("../../types/Match3DraftLimits").Match3DraftLimits | undefined} */
let limits;

/** @type {(id: string, root: HTMLElement, signal: AbortSignal) => Promise<void>} */
export async function openEditor(id, root, signal) {
  const jobs = new Jobs(text.away, signal);
  if (!limits) {
    const placeholder = root.appendChild(html("section", { class: "page" }, headerOf(text.title)));
    const answer = await jobs.run({ level_limits: {} }, signal).catch((error) => {
      if (!signal.aborted) throw error;
    });
    if (!answer) return;
    limits = answer;
    placeholder.remove();
  }
  if (limits) showEditor(new OpenLevel(id, limits, signal), jobs, root, signal);
}

/** @param {string | Node} title */
const headerOf = (title) =>
  headerWithHelp(
    { title, about: text.about, helpParagraphs: text.helpParagraphs },
    { address: EDITOR_ADDRESS, label: text.yourLevels },
  );

/** @type {(openLevel: OpenLevel, jobs: Jobs, root: HTMLElement, signal: AbortSignal) => void} */
function showEditor(openLevel, jobs, root, signal) {
  const playtest = new Playtest(openLevel, jobs, signal);
  const palette = new Palette();
  const status = new Status(playtest, () => showRates(playtest, refreshTools, startTuning));
  const { name, row } = chips(openLevel, playtest);
  const { board, draw } = paintedBoard(openLevel, palette, playtest);
  /** @type {AbortController | undefined} */
  let tuning;

  const undo = new Tool("undo", gameText.undo, "U", () => step("undo"));
  const redo = new Tool("redo", text.redo, "Y", () => step("redo"));
  const tuner = new Tool("auto", "", "T", () => (tuning ? stopTuning() : startTuning()));
  const share = new Tool("share", gameText.share, "S", () =>
    withFile((file) => shareLevel(openLevel.draft, file, signal)),
  );
  const play = new Tool("play", text.play, "P", () =>
    withFile((file) => playLevel(openLevel.id, file, signal)),
  );
  for (const { element } of [undo, redo]) repeatable(element);
  play.element.classList.add("urged");

  const tools = toolbar(text.tools, [undo, redo, tuner, share, play]);
  const screen = html("section", { class: "editor match3" }, headerOf(name), row, board.room);
  screen.append(status.element, palette.element, tools);
  root.append(screen);

  listenForShortcuts(screen, boardKeys(board), signal);
  listenForUndoKeys(step, signal);
  signal.addEventListener("abort", () => tuning?.abort());
  palette.addEventListener("change", refreshTools);
  openLevel.addEventListener("change", () => {
    // Either tuning made this change and is finished, or the change has made its result useless.
    tuning?.abort();
    tuning = undefined;
    status.showMessage();
    refreshTools();
  });
  draw();
  refreshTools();
  playtest.restart();

  function refreshTools() {
    undo.enabled = openLevel.canUndo || palette.firstEnd !== undefined;
    redo.enabled = openLevel.canRedo;
    tuner.relabel(tuning ? "stop" : "auto", tuning ? gameText.stop : text.tuneTo(target.percent));
    status.refresh();
  }

  /** @param {"undo" | "redo"} way */
  function step(way) {
    // Undo first cancels a half-drawn portal, which is not in the draft yet but is the last thing done.
    if (way === "undo" && palette.firstEnd !== undefined) {
      palette.firstEnd = undefined;
      return;
    }
    if (!(way === "undo" ? openLevel.canUndo : openLevel.canRedo)) return;
    openLevel[way]();
    playEffect("undo");
    announce(text.stepped[way]);
  }

  /**
   * Draws attention to the error that prevents what the designer asked for.
   * @param {Check} check
   */
  function pointAtFault(check) {
    status.showMessage();
    announce(faultMessage(check)?.words ?? "");
    animate(status.element, { translate: ["0", "-6px", "6px", "-3px", "0"] }, { duration: 280 });
  }

  /**
   * Calls `use` with the level's file if it can be played, and otherwise points at its error.
   * @param {(file: string) => Promise<void>} use
   */
  async function withFile(use) {
    try {
      const check = await playtest.checkNow(signal);
      if (check.file) await use(check.file);
      else pointAtFault(check);
    } catch (error) {
      if (error instanceof Refusal) showOfflineNotice();
      else if (!signal.aborted) throw error;
    }
  }

  async function startTuning() {
    tuning?.abort();
    const own = new AbortController();
    tuning = own;
    playtest.pause();
    refreshTools();
    try {
      const check = await playtest.checkNow(own.signal);
      if (check.file || TUNABLE_FAULTS.includes(check.fault?.reason.type ?? "")) {
        const { words, isNear } = await tune(openLevel, jobs, own.signal, (words) =>
          status.showMessage({ mood: "busy", words }),
        );
        status.showMessage({ mood: isNear ? "done" : "missed", words });
      } else pointAtFault(check);
    } catch (error) {
      if (own.signal.aborted) return;
      if (!(error instanceof Refusal)) throw error;
      status.showMessage({ mood: "missed", words: `${gameText.refused} (${error.code})` });
    }
    if (tuning === own) endTuning();
  }

  function stopTuning() {
    tuning?.abort();
    status.showMessage();
    endTuning();
  }

  function endTuning() {
    tuning = undefined;
    playtest.restart();
    refreshTools();
  }
}

/**
 * Listens for Ctrl or ⌘ with Z for undo, and with Shift + Z or Y for redo.
 * @type {(step: (way: "undo" | "redo") => void, signal: AbortSignal) => void}
 */
function listenForUndoKeys(step, signal) {
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || isSheetOpen() || !["z", "y"].includes(key))
      return;
    event.preventDefault();
    step(key === "y" || event.shiftKey ? "redo" : "undo");
  }
  addEventListener("keydown", onKey, { signal });
}
