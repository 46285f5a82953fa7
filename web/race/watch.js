/** The rival's game, played back on the board, for a player who has finished the race. */
import { connectionNotice } from "../engine/connection-notice.js";
import { Session } from "../engine/session.js";
import { titleBar } from "../game/header.js";
import { boardKeys, listenForShortcuts } from "../game/shortcuts.js";
import { text as gameText } from "../game/text.js";
import { Tool, toolbar } from "../game/tools.js";
import { raceAddress } from "../modes/registry.js";
import { html } from "../shell/dom.js";
import { redirect } from "../shell/history.js";
import { every } from "../shell/motion.js";
import { announce } from "../shell/notices.js";
import { currentRoute } from "../shell/router.js";
import { rememberHelp } from "../store/helped.js";
import { saveSummary } from "../store/saves.js";
import { loadRival, nameOf } from "./rival.js";
import { text } from "./text.js";

/** @import { Rival } from "../types/Rival" */

/** The pause before the first move, and the longest wait between moves in fast playback. */
const [OPENING_MS, FAST_MS] = [900, 250];

/** @type {typeof import("../game/screen.js").openScreen} */
export function openWatch(mode, root, signal) {
  const code = currentRoute().query.get("c") ?? "";
  const toResult = () => redirect(raceAddress(mode.game.name, code));
  const saved = saveSummary(mode.slot);
  if (saved?.race !== code || !saved.ended) return toResult();

  const onConnectionChange = connectionNotice(signal);
  /** @type {Session<any, any, any, any>} */
  const session = new Session(mode, { show, onConnectionChange, onRefused: toResult }, signal, {
    isSaved: false,
  });
  const scene = mode.scene(session, signal);
  const pause = new Tool("pause", gameText.pause, "P", () => setPaused(!isPaused));
  const speed = new Tool("fast", gameText.speed, "F", () => setFast(!isFast));
  const result = new Tool("flag", gameText.result, "V", toResult);
  const title = html("bdi", {}, mode.game.text.title);
  const screen = html(
    "section",
    { class: `game watched ${mode.game.name}`, "data-mode": mode.baseMode?.id },
    titleBar(title, { address: raceAddress(mode.game.name, code), label: gameText.result }),
    html("dl", { class: "stats" }, ...scene.stats),
    scene.board.room,
    toolbar(gameText.controls, [pause, speed, result]),
    ...scene.extras,
  );
  /** @type {Rival | undefined} */
  let rival;
  let [shown, isPaused, isFast] = [0, false, false];

  root.append(screen);
  scene.board.locked = true;
  setFast(false);
  listenForShortcuts(screen, boardKeys(scene.board), signal);
  every(50, showMoveIfDue, signal);
  session.inTurn(async () => {
    rival = await loadRival(mode.game.name, code, signal, () => session.setConnected(false));
    title.textContent = text.watching(nameOf(rival));
    await session.restart(rival.setup, {}, rival.helped);
    rememberHelp(mode.game.name, rival.setup);
  });

  function showMoveIfDue() {
    const { reply, idle, clock } = session;
    const next = rival?.moves[shown];
    if (!next || !reply || !idle || isPaused) return;
    const delay = next.ms - reply.played_ms;
    if (clock.elapsed < (shown === 0 ? OPENING_MS : isFast ? Math.min(delay, FAST_MS) : delay)) return;
    shown++;
    session.inTurn(() => session.watch(next.move, delay));
  }

  /** @type {import("../engine/session.js").SessionListener<unknown, unknown>["show"]} */
  async function show(reply, cause) {
    scene.board.frame.ariaBusy = "true";
    if (cause === "restart") await scene.deal(reply.view, "resume");
    await scene.update(reply, cause);
    scene.board.frame.ariaBusy = "false";
    if (!rival || shown < rival.moves.length) return;
    session.clock.hold("finished", true);
    pause.enabled = speed.enabled = false;
    result.element.classList.add("urged");
    announce(text.finished(nameOf(rival)));
  }

  /** @param {boolean} paused */
  function setPaused(paused) {
    isPaused = paused;
    session.clock.hold("pause", paused);
    pause.relabel(paused ? "play" : "pause", paused ? gameText.resume : gameText.pause);
  }

  /** @param {boolean} fast */
  function setFast(fast) {
    isFast = fast;
    speed.element.ariaPressed = `${fast}`;
    speed.element.classList.toggle("urged", fast);
  }
}
