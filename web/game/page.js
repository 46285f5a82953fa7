/** The screen that all games share: it joins a game's scene to its session, tools, pause and result. */
import { playEffect } from "../audio/effects.js";
import { throwConfetti } from "../board/sparks.js";
import { Session } from "../engine/session.js";
import { html } from "../shell/dom.js";
import { every, wait } from "../shell/motion.js";
import { flashNotice, postNotice } from "../shell/notices.js";
import { isSheetOpen } from "../shell/sheet.js";
import { text as shellText } from "../shell/text.js";
import { bestIn } from "../store/records.js";
import { onSavedElsewhere } from "../store/saves.js";
import { bareFigure } from "./figures.js";
import { header } from "./header.js";
import { deadEnd, followLink } from "./link.js";
import { Pause } from "./pause.js";
import { showResult } from "./sheets.js";
import { standardTools } from "./standard-tools.js";
import { text } from "./text.js";
import { listenForShortcuts, Stat } from "./tools.js";

/** @import { Game } from "./game.js" */
/** @import { Reply } from "../types/Reply" */

/** How long a finished board is admired before the result covers it. */
const CURTAIN_MS = 1100;

/**
 * @template Params, Action, View, Event
 * @param {Game<Params, Action, View, Event>} game
 * @returns {Game<Params, Action, View, Event> & import("../shell/router.js").Page}
 */
export function gamePage(game) {
  return { ...game, title: () => game.text.title, open: (root, left) => open(game, root, left) };
}

/**
 * @template Params, Action, View, Event
 * @param {Game<Params, Action, View, Event>} game
 * @param {HTMLElement} root
 * @param {AbortSignal} left
 */
function open(game, root, left) {
  /** @type {Session<Params, Action, View, Event>} */
  const session = new Session(game, { show, reach, refused }, left);
  const scene = game.scene(session, left);
  const { board } = scene;
  const pause = new Pause(board, session, { timed: game.timed, onChange: refresh, signal: left });
  const tools = standardTools(game, session, pause, scene.tools);
  const best = new Stat(text.best);
  const stats = html("dl", { class: "stats" }, ...scene.stats, best.element);
  const parts = [header(game, board), stats, board.room, tools.element, ...scene.extras];
  const screen = root.appendChild(html("section", { class: `game ${game.name}` }, ...parts));
  let helped = false;
  let playedElsewhere = false;
  let withdrawOffline = () => {};

  listenForShortcuts(screen, board, left);
  left.addEventListener("abort", () => withdrawOffline());
  every(100, tick, left);
  onSavedElsewhere(session.slot, giveWay, left);
  refresh();
  session.inTurn(takeUp);

  function takeUp() {
    return game.link ? followLink(session, game.link) : session.open();
  }

  function tick() {
    const { reply, idle, clock } = session;
    const due = reply && idle && clock.running && clock.elapsed >= game.tickAfter(reply.view);
    if (due) session.inTurn(() => session.act({ type: "tick" }));
  }

  /** Another tab plays this game now. This one waits, and catches up when it is resumed. */
  function giveWay() {
    if (!session.playing) return;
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

  /** @type {import("../engine/session.js").Audience<View, Event>["show"]} */
  async function show(reply, cause) {
    const dealt = cause !== "act" && cause !== "undo";
    if (dealt && !session.playing) return;
    if (reply.helped && !helped && !dealt) flashNotice("hint", text.helped);
    helped = reply.helped;

    board.frame.ariaBusy = "true";
    if (dealt) {
      playedElsewhere = false;
      showBest(reply);
      // A timed game that is reopened waits for the player, unless they have just asked to go on.
      pause.set(game.timed && reply.played_ms > 0 && Boolean(board.frame.hidden));
      await scene.deal(reply.view, cause);
    } else if (cause === "undo") playEffect("undo");
    refresh();
    await scene.update(reply, cause);
    board.frame.ariaBusy = "false";
    if (!session.playing && !left.aborted) finish(reply);
  }

  /** @param {Reply<View, Event>} reply */
  function showBest({ record }) {
    const figure = bestIn(record.category);
    best.value = figure ? bareFigure(figure) : "–";
  }

  /** @param {Reply<View, Event>} reply */
  async function finish(reply) {
    const { newRecord } = session;
    pause.set(false);
    showBest(reply);
    playEffect(newRecord ? "record" : reply.status === "won" ? "win" : "gameOver");
    if (newRecord || reply.status === "won") throwConfetti(root);
    await wait(CURTAIN_MS);
    if (left.aborted || session.reply !== reply || isSheetOpen()) return;
    showResult(game, reply, newRecord, () => session.inTurn(() => session.start(session.params)));
  }

  /** @param {boolean} inReach */
  function reach(inReach) {
    withdrawOffline();
    if (inReach) flashNotice("check", shellText.online);
    else withdrawOffline = postNotice("offline", shellText.offline);
    refresh();
  }

  /** @param {import("../engine/transport.js").Refusal} refusal */
  function refused({ code }) {
    const excuse = game.link?.excuse(code);
    if (excuse && !session.reply) screen.replaceChildren(parts[0], deadEnd(excuse));
    else flashNotice("warning", excuse?.reason ?? `${text.refused} (${code})`, 6);
  }
}
