/**
 * The screen that all games share. It connects the game's own board and stats (its "scene") to the engine session, the
 * toolbar, the pause and the result dialog.
 */

import { playEffect } from "../audio/effects.js";
import { today } from "../daily/calendar.js";
import { connectionNotice } from "../engine/connection-notice.js";
import { Session } from "../engine/session.js";
import { loadPacks } from "../levels/packs.js";
import { addressOf } from "../modes/registry.js";
import { dealName, dealTitle } from "../modes/summary.js";
import { beats, loadRival } from "../race/rival.js";
import { showInvitation } from "../race/sheets.js";
import { Track } from "../race/track.js";
import { iconButton } from "../shell/controls.js";
import { html } from "../shell/dom.js";
import { rewriteAddress } from "../shell/history.js";
import { every, wait } from "../shell/motion.js";
import { announce, flashNotice } from "../shell/notices.js";
import { reopenPage } from "../shell/router.js";
import { sheetsClosed } from "../shell/sheet.js";
import { onSavedElsewhere } from "../store/saves.js";
import { celebrate } from "../world/celebrations.js";
import { formatValue } from "./figures.js";
import { modeBar, zoomButtons } from "./header.js";
import { openAddress } from "./open-address.js";
import { Pause } from "./pause.js";
import { showResult } from "./result.js";
import { showRules } from "./rules.js";
import { showShare } from "./share-sheet.js";
import { boardKeys, listenForShortcuts } from "./shortcuts.js";
import { standardTools } from "./standard-tools.js";
import { Stat } from "./stat.js";
import { text } from "./text.js";
import { unplayableScreen, whyUnplayable } from "./unplayable.js";

/** @typedef {import("../types/Reply").Reply<unknown, unknown>} Reply */

/** How long a finished board stays visible before the result dialog covers it. */
const RESULT_DELAY_MS = 1100;

/**
 * @param {import("../modes/registry.js").RegisteredMode} mode
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function openScreen(mode, root, signal) {
  /** @type {Session<any, any, any, any>} */
  const session = new Session(mode, { show, onConnectionChange, onRefused }, signal);
  const scene = mode.scene(session, signal);
  const { board } = scene;
  const pause = new Pause(board, session, { timed: mode.timed, onChange: refresh, signal });
  const tools = standardTools(mode, session, pause, scene.tools, openResult);
  const best = new Stat(text.best);
  const stats = html("dl", { class: "stats" }, ...scene.stats, scene.withoutBest ? "" : best.element);
  const rules = iconButton("help", text.rules, () => showRules(mode.rules(session.reply?.view)));
  const share = iconButton("share", text.share, () => session.save && showShare(mode, session.save));
  const back = mode.levels ? mode.address : mode.daily ? "#/daily" : "#/";
  const bar = modeBar(mode, back, zoomButtons(board), share, rules);
  const track = mode.race ? new Track() : undefined;
  const screen = html("section", {
    class: `game ${mode.game.name}`,
    "data-mode": (mode.baseMode ?? mode).id,
  });
  screen.append(bar.element, stats, track?.element ?? "", board.room, tools.element, ...scene.extras);
  root.append(screen);
  // On a first visit to the static site, the engine may take seconds to arrive.
  const placeholder = board.room.appendChild(html("p", { class: "stand-in" }, mode.text.tagline));
  /** @type {import("../types/Rival").Rival | undefined} */
  let rival;
  let helped = false;
  /** The reply whose result has been shown. @type {Reply | undefined} */
  let resultShown;
  let playedElsewhere = false;
  const showConnectionNotice = connectionNotice(signal);
  let withdrawHelpNotice = () => {};

  listenForShortcuts(screen, boardKeys(board), signal);
  // A click on a finished board reopens the result, unless the board is large enough to be zoomed and explored.
  board.window.addEventListener("click", () => {
    if (resultShown === session.reply && !board.camera.zoomable) openResult();
  });
  every(100, tick, signal);
  onSavedElsewhere(session.slot, yieldToOtherTab, signal);
  refresh();
  session.inTurn(openGame);

  async function openGame() {
    if ((mode.baseMode ?? mode).levels)
      await loadPacks(mode.game.name, signal, () => session.setConnected(false));
    await openAddress(mode, session, signal);
  }

  function tick() {
    const { reply, idle, clock, occasion } = session;
    track?.draw(session);
    if (!reply || !idle || playedElsewhere) return;
    const isUntouched = session.playing && !session.underway;
    const isOldDaily = mode.daily && !occasion.late && occasion.date !== today() && isUntouched;
    if (isOldDaily && !document.hidden) session.inTurn(openGame);
    else if (clock.running && clock.elapsed >= mode.tickAfter(reply.view))
      session.inTurn(() => session.act({ type: "tick" }));
  }

  /**
   * Called when another tab saves this game. The tab that opened it last plays; any other pauses, and reloads it on
   * Resume.
   */
  function yieldToOtherTab() {
    if (!session.playing || playedElsewhere) return;
    if (session.isStoreStale) return session.store();
    playedElsewhere = true;
    pause.set(true);
  }

  function refresh() {
    if (playedElsewhere && !pause.on) {
      playedElsewhere = false;
      session.inTurn(openGame);
    }
    board.locked = !session.playing || !session.connected || pause.on;
    screen.classList.toggle("offline", !session.connected);
    tools.refresh(!board.locked);
  }

  /** @type {import("../engine/session.js").SessionListener<unknown, unknown>["show"]} */
  async function show(reply, cause) {
    const dealt = cause !== "act" && cause !== "undo";
    if (dealt && !session.playing && !mode.baseMode) return;
    if (dealt) rewriteAddress(addressOf(mode, session.params, session.occasion));
    // This deal needs another mode's screen. That mode is in the save by now, so reopening the page picks it.
    if (mode.baseMode && !mode.matchesDeal(reply.view)) return void reopenPage();
    if (dealt) await introduceRival(cause);
    showHelpNotice(reply, cause);

    board.frame.ariaBusy = "true";
    best.value = session.best ? formatValue(session.best) : "–";
    if (dealt) {
      playedElsewhere = false;
      placeholder.remove();
      bar.leadBackTo(mode.backFrom?.(reply.view));
      if (mode.levels || mode.daily)
        bar.subtitle.textContent = dealTitle(mode, session.params, session.occasion.date);
      // A timed game that is reopened waits for the player, unless they have just asked to go on.
      pause.set(mode.timed && (reply.played_ms > 0 || session.underway) && Boolean(board.frame.hidden));
      if (cause !== "resume") announce(text.dealt);
      await scene.deal(reply.view, cause);
    } else if (cause === "undo") {
      playEffect("undo");
      announce(text.undone);
    }
    refresh();
    await scene.update(reply, cause);
    board.frame.ariaBusy = "false";
    if (!session.playing && !signal.aborted) finish(reply, cause);
  }

  /** @type {(reply: Reply, cause: import("../engine/session.js").Cause) => void} */
  function showHelpNotice(reply, cause) {
    const isNewGame = cause === "start" || cause === "restart";
    const isNewlyHelped = reply.helped && cause !== "resume" && (isNewGame || !helped);
    helped = reply.helped;
    if (isNewGame) withdrawHelpNotice();
    if (!isNewlyHelped) return;
    let message = text.helped;
    if (cause === "undo") message = text.undoIsHelp;
    else if (isNewGame && !mode.baseMode) message = text.helpedEarlier;
    withdrawHelpNotice = flashNotice("hint", message);
  }

  /**
   * Loads a race's rival, and shows the invitation if the race is new.
   * @param {import("../engine/session.js").Cause} cause
   */
  async function introduceRival(cause) {
    const { reply, occasion } = session;
    if (!occasion.race || !reply) return;
    const known = rival;
    rival = await loadRival(mode.game.name, occasion.race, signal, () => session.setConnected(false));
    track?.begin(rival);
    scene.setRival?.(rival);
    if (cause === "restart" && rival !== known)
      showInvitation(rival, dealName(mode, reply.view, occasion.date), mode.rules(reply.view));
  }

  /** @type {(reply: Reply, cause: import("../engine/session.js").Cause) => Promise<void>} */
  async function finish(reply, cause) {
    const { newRecord } = session;
    const isWin = rival ? beats(reply, rival) : reply.status === "won";
    pause.set(false);
    if (cause !== "resume") {
      playEffect(newRecord ? "record" : isWin ? "win" : "gameOver");
      if (newRecord || isWin)
        celebrate({ game: mode.game.name, page: root, board, reply, isRecord: newRecord });
      await wait(scene.resultDelayMs?.() ?? RESULT_DELAY_MS);
    }
    await sheetsClosed();
    // Wait for a turn, since the dialog that has just closed may have begun another game.
    session.inTurn(() => session.reply === reply && resultShown !== reply && openResult());
  }

  function openResult() {
    resultShown = session.reply;
    if (resultShown) showResult(mode, session, resultShown, rival);
  }

  /** @param {boolean} connected */
  function onConnectionChange(connected) {
    showConnectionNotice(connected);
    refresh();
  }

  /** @param {import("../engine/requests.js").Refusal} refusal */
  function onRefused({ code, isServerFault }) {
    if (session.reply || isServerFault) flashNotice("warning", `${text.refused} (${code})`, 6);
    else {
      share.remove();
      screen.replaceChildren(bar.element, unplayableScreen(whyUnplayable(mode, code)));
    }
  }
}
