/** Measures input latency: from the touch that completes a move to the next frame, and to the frame that shows the move. */
import { setTimeout as wait } from "node:timers/promises";
import { Player } from "../../../e2e/support/player.js";
import { Server } from "../../../e2e/support/server.js";
import { GAMES, slowDown, spread, withPhone } from "./phone.js";

const MOVES = 14;
/** The pause between taps, in which a player would look for the next tile. */
const THOUGHT_MS = 500;
/** How long a finger stays down. */
const TOUCH_MS = 90;

export async function taps(host) {
  const server = new Server();
  await server.start();
  const rows = {};
  await withPhone(host, async (visit) => {
    for (const game of GAMES) {
      const { answered, shown } = await visit((page) => play(new Player(page, server, true), game));
      rows[`${game}, answered`] = spread(answered);
      rows[`${game}, move shown`] = spread(shown);
    }
  }).finally(() => server.stop());
  return rows;
}

async function play(player, game) {
  const { page } = player;
  const tap = await finger(page);
  await slowDown(page);
  await page.addInitScript(timeMoves);
  player.game = player.slot = game;
  await page.goto(`#/${game}`);
  for (let move = 1; move <= MOVES; move++) {
    await page.locator(".board[aria-busy=false]").waitFor();
    const { cell, from, to } = await player.goodMove();
    for (const target of game === "lights" ? [cell] : [from, to]) await tap(await player.centreOf(target));
    await wait(THOUGHT_MS);
    await page.waitForFunction((move) => window.times.shown.length === move, move);
  }
  return page.evaluate(() => window.times);
}

/** Taps with pauses around it, so that the page is not running Playwright's own scripts meanwhile. */
export async function finger(page) {
  const devtools = await page.context().newCDPSession(page);
  return async (point) => {
    await wait(THOUGHT_MS);
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point] });
    await wait(TOUCH_MS);
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
}

/** Runs in the page, which asks the engine while it handles a touch, and saves the reply just before it shows it. */
function timeMoves() {
  window.times = { answered: [], shown: [] };
  let [touched, asked, moves] = [0, 0, 0];
  for (const type of ["pointerdown", "pointerup"])
    addEventListener(type, (event) => (touched = event.timeStamp), { capture: true });

  /** A message runs straight after the frame. Chromium would hold a timer back while the finger is down. */
  function noteNextFrame(times) {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => times.push(performance.now() - asked);
    requestAnimationFrame(() => port2.postMessage(0));
  }

  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (task) {
    postMessage.call(this, task);
    if (!/"action":\{"type":"(press|swap|link)"/.test(task.request)) return;
    asked = touched;
    noteNextFrame(window.times.answered);
  };
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (key, text) {
    setItem.call(this, key, text);
    if (!key.includes(".save.") || JSON.parse(text).save.log.length === moves) return;
    moves++;
    noteNextFrame(window.times.shown);
  };
}
