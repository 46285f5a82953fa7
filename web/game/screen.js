/** The screen that all games share: it joins a game's scene to its session, tools, pause and result. */

import { playEffect } from "../audio/effects.js";
import { today } from "../daily/calendar.js";
import { reachNotice } from "../engine/connection-notice.js";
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
import { bareFigure } from "./figures.js";
import { modeBar, zoomButtons } from "./header.js";
import { followAddress } from "./open-address.js";
import { Pause } from "./pause.js";
import { showResult } from "./result.js";
import { showRules } from "./rules.js";
import { showShare } from "./share-sheet.js";
import { boardKeys, listenForShortcuts } from "./shortcuts.js";
import { standardTools } from "./standard-tools.js";
import { Stat } from "./stat.js";
import { text } from "./text.js";
import { deadEnd, excuseFor } from "./unplayable.js";

/** @typedef {import("../types/Reply").Reply<unknown, unknown>} Reply */

/** How long a finished board is admired before the result covers it. */
const RESULT_DELAY_MS = 1100;

/**
 * @param {import("../modes/registry.js").PlacedMode} mode
 * @param {HTMLElement} root
 * @param {AbortSignal} left
 */
export function openScreen(mode, root, left) {
  /** @type {Session<any, any, any, any>} */
  const session = new Session(mode, { show, reach, refused }, left);
  const scene = mode.scene(session, left);
  const { board } = scene;
  const pause = new Pause(board, session, { timed: mode.timed, onChange: refresh, signal: left });
  const tools = standardTools(mode, session, pause, scene.tools, openResult);
  const best = new Stat(text.best);
  const stats = html("dl", { class: "stats" }, ...scene.stats, scene.withoutBest ? "" : best.element);
  const rules = iconButton("help", text.rules, () => showRules(mode.rules(session.reply?.view)));
  const share = iconButton("share", text.share, () => session.save && showShare(mode, session.save));
  const back = mode.levels ? mode.address : mode.daily ? "#/daily" : "#/";
  const bar = modeBar(mode, back, zoomButtons(board), share, rules);
  const track = mode.race ? new Track() : undefined;
  const screen = html("section", { class: `game ${mode.game.name}`, "data-mode": (mode.model ?? mode).id });
  screen.append(bar.element, stats, track?.element ?? "", board.room, tools.element, ...scene.extras);
  root.append(screen);
  // On a first visit to the static site, the engine may take seconds to arrive.
  const standIn = board.room.appendChild(html("p", { class: "stand-in" }, mode.text.tagline));
  /** @type {import("../types/Rival").Rival | undefined} */
  let rival;
  let helped = false;
  /** The reply whose result has been shown. @type {Reply | undefined} */
  let resultShown;
  let playedElsewhere = false;
  const tellOfReach = reachNotice(left);
  let withdrawHelpNotice = () => {};

  listenForShortcuts(screen, boardKeys(board), left);
  // A large board is left free to be zoomed and admired.
  board.window.addEventListener("click", () => {
    if (resultShown === session.reply && !board.camera.zoomable) openResult();
  });
  every(100, tick, left);
  onSavedElsewhere(session.slot, giveWay, left);
  refresh();
  session.inTurn(takeUp);

  async function takeUp() {
    if ((mode.model ?? mode).levels) await loadPacks(mode.game.name, left, () => session.setReach(false));
    await followAddress(mode, session, left);
  }

  function tick() {
    const { reply, idle, clock, occasion } = session;
    track?.draw(session);
    if (!reply || !idle || playedElsewhere) return;
    const isUntouched = session.playing && !session.underway;
    const isOldDaily = mode.daily && !occasion.late && occasion.date !== today() && isUntouched;
    if (isOldDaily && !document.hidden) session.inTurn(takeUp);
    else if (clock.running && clock.elapsed >= mode.tickAfter(reply.view))
      session.inTurn(() => session.act({ type: "tick" }));
  }

  /** The window that opened this game last plays it. Any other waits, and catches up when it is resumed. */
  function giveWay() {
    if (!session.playing || playedElsewhere) return;
    if (session.isStoreStale) return session.store();
    playedElsewhere = true;
    pause.set(true);
  }

  function refresh() {
    if (playedElsewhere && !pause.on) {
      playedElsewhere = false;
      session.inTurn(takeUp);
    }
    board.locked = !session.playing || !session.inReach || pause.on;
    screen.classList.toggle("offline", !session.inReach);
    tools.refresh(!board.locked);
  }

  /** @type {import("../engine/session.js").Audience<unknown, unknown>["show"]} */
  async function show(reply, cause) {
    const dealt = cause !== "act" && cause !== "undo";
    if (dealt && !session.playing && !mode.model) return;
    if (dealt) rewriteAddress(addressOf(mode, session.params, session.occasion));
    // The deal is saved by now, with the model whose screen it needs.
    if (mode.model && !mode.holds(reply.view)) return void reopenPage();
    if (dealt) await meetRival(cause);
    tellOfHelp(reply, cause);

    board.frame.ariaBusy = "true";
    best.value = session.best ? bareFigure(session.best) : "–";
    if (dealt) {
      playedElsewhere = false;
      standIn.remove();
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
    if (!session.playing && !left.aborted) finish(reply, cause);
  }

  /** @type {(reply: Reply, cause: import("../engine/session.js").Cause) => void} */
  function tellOfHelp(reply, cause) {
    const isNewGame = cause === "start" || cause === "restart";
    const isNews = reply.helped && cause !== "resume" && (isNewGame || !helped);
    helped = reply.helped;
    if (isNewGame) withdrawHelpNotice();
    if (isNews)
      withdrawHelpNotice = flashNotice("hint", isNewGame && !mode.model ? text.helpedEarlier : text.helped);
  }

  /** @param {import("../engine/session.js").Cause} cause of a deal; a new rival is introduced before it is played */
  async function meetRival(cause) {
    const { reply, occasion } = session;
    if (!occasion.race || !reply) return;
    const known = rival;
    rival = await loadRival(mode.game.name, occasion.race, left, () => session.setReach(false));
    track?.begin(rival);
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
    // In turn, since the sheet that has closed may have begun another game.
    session.inTurn(() => session.reply === reply && resultShown !== reply && openResult());
  }

  function openResult() {
    resultShown = session.reply;
    if (resultShown) showResult(mode, session, resultShown, rival);
  }

  /** @param {boolean} inReach */
  function reach(inReach) {
    tellOfReach(inReach);
    refresh();
  }

  /** @param {import("../engine/requests.js").Refusal} refusal */
  function refused({ code, isServerFault }) {
    if (session.reply || isServerFault) flashNotice("warning", `${text.refused} (${code})`, 6);
    else {
      share.remove();
      screen.replaceChildren(bar.element, deadEnd(excuseFor(mode, code)));
    }
  }
}
