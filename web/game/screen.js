/** The screen that all games share: it joins a game's scene to its session, tools, pause and result. */

import { playEffect } from "../audio/effects.js";
import { today } from "../daily/calendar.js";
import { Session } from "../engine/session.js";
import { loadPacks } from "../levels/packs.js";
import { dealTitle } from "../modes/standing.js";
import { iconButton } from "../shell/controls.js";
import { html } from "../shell/dom.js";
import { rewriteAddress } from "../shell/history.js";
import { every, wait } from "../shell/motion.js";
import { announce, flashNotice, postNotice } from "../shell/notices.js";
import { sheetsClosed } from "../shell/sheet.js";
import { text as shellText } from "../shell/text.js";
import { onSavedElsewhere } from "../store/saves.js";
import { celebrate } from "../world/celebrations.js";
import { deadEnd, excuseFor } from "./dead-end.js";
import { bareFigure } from "./figures.js";
import { modeBar, zoomButtons } from "./header.js";
import { addressOf, followAddress } from "./link.js";
import { Pause } from "./pause.js";
import { showResult } from "./result.js";
import { showRules } from "./rules.js";
import { showShare } from "./share-sheet.js";
import { boardKeys, listenForShortcuts } from "./shortcuts.js";
import { standardTools } from "./standard-tools.js";
import { Stat } from "./stat.js";
import { text } from "./text.js";

/** @typedef {import("../types/Reply").Reply<unknown, unknown>} Reply */

/** How long a finished board is admired before the result covers it. */
const RESULT_DELAY_MS = 1100;

/**
 * @param {import("../modes/placed.js").PlacedMode} mode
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
  const bar = modeBar(mode, mode.levels ? mode.address : "#/", zoomButtons(board), share, rules);
  const screen = html("section", { class: `game ${mode.game.name}`, "data-mode": mode.like });
  root.appendChild(screen).append(bar.element, stats, board.room, tools.element, ...scene.extras);
  // On a first visit to the static site, the engine may take seconds to arrive.
  const standIn = board.room.appendChild(html("p", { class: "stand-in" }, mode.text.tagline));
  let helped = false;
  /** The reply whose result has been shown. @type {Reply | undefined} */
  let resultShown;
  let playedElsewhere = false;
  let withdrawOffline = () => {};
  let withdrawHelpNotice = () => {};

  listenForShortcuts(screen, boardKeys(board), left);
  left.addEventListener("abort", () => withdrawOffline());
  // A large board is left free to be zoomed and admired.
  board.window.addEventListener("click", () => {
    if (resultShown === session.reply && !board.camera.zoomable) openResult();
  });
  every(100, tick, left);
  onSavedElsewhere(session.slot, giveWay, left);
  refresh();
  session.inTurn(takeUp);

  async function takeUp() {
    if (mode.levels) await loadPacks(mode.game.name, left, () => session.setReach(false));
    await followAddress(mode, session);
  }

  function tick() {
    const { reply, idle, clock, date } = session;
    if (!reply || !idle || playedElsewhere) return;
    const isOldDaily = date && date !== today() && session.playing && !session.underway;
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
    if (dealt && !session.playing) return;
    tellOfHelp(reply, cause);

    board.frame.ariaBusy = "true";
    best.value = session.best ? bareFigure(session.best) : "–";
    if (dealt) {
      playedElsewhere = false;
      standIn.remove();
      nameDeal();
      // A timed game that is reopened waits for the player, unless they have just asked to go on.
      pause.set(mode.timed && reply.played_ms > 0 && Boolean(board.frame.hidden));
      if (cause !== "resume") announce(text.dealt);
      await scene.deal(reply.view, cause);
    } else if (cause === "undo") {
      playEffect("undo");
      announce(text.undone);
    }
    refresh();
    await scene.update(reply, cause);
    board.frame.ariaBusy = "false";
    if (!session.playing && !left.aborted) finish(reply);
  }

  /** @type {(reply: Reply, cause: import("../engine/session.js").Cause) => void} */
  function tellOfHelp(reply, cause) {
    const isNewGame = cause === "start" || cause === "restart";
    const isNews = reply.helped && cause !== "resume" && (isNewGame || !helped);
    helped = reply.helped;
    if (isNewGame) withdrawHelpNotice();
    if (isNews)
      withdrawHelpNotice = flashNotice("hint", isNewGame && !mode.daily ? text.helpedEarlier : text.helped);
  }

  function nameDeal() {
    const { params, date } = session;
    rewriteAddress(addressOf(mode, params));
    if (mode.levels || date) bar.subtitle.textContent = dealTitle(mode, params, date);
  }

  /** @param {Reply} reply */
  async function finish(reply) {
    const { newRecord } = session;
    pause.set(false);
    playEffect(newRecord ? "record" : reply.status === "won" ? "win" : "gameOver");
    if (newRecord || reply.status === "won")
      celebrate({ game: mode.game.name, page: root, board, reply, isRecord: newRecord });
    await wait(scene.resultDelayMs?.() ?? RESULT_DELAY_MS);
    await sheetsClosed();
    // In turn, since the sheet that has closed may have begun another game.
    session.inTurn(() => session.reply === reply && resultShown !== reply && openResult());
  }

  function openResult() {
    resultShown = session.reply;
    if (resultShown) showResult(mode, session, resultShown);
  }

  /** @param {boolean} inReach */
  function reach(inReach) {
    withdrawOffline();
    if (inReach) flashNotice("check", shellText.online);
    else withdrawOffline = postNotice("offline", shellText.offline);
    refresh();
  }

  /** @param {import("../engine/transport.js").Refusal} refusal */
  function refused({ code, isServerFault }) {
    if (session.reply || isServerFault) flashNotice("warning", `${text.refused} (${code})`, 6);
    else {
      share.remove();
      screen.replaceChildren(bar.element, deadEnd(excuseFor(mode, code)));
    }
  }
}
