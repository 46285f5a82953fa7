/** From the touch that completes a move to the end of the first frame after the engine's reply. */
import { Player } from "../../../e2e/support/player.js";
import { Server } from "../../../e2e/support/server.js";
import { GAMES, slowDown, spread, withPhone } from "./phone.js";

const MOVES = 14;
/** As a player would, to look for the next tile. */
const THOUGHT_MS = 500;

export async function taps(host) {
  const server = new Server();
  await server.start();
  const rows = {};
  await withPhone(host, async (visit) => {
    for (const game of GAMES)
      rows[game] = spread(await visit((page) => play(new Player(page, server, true), game)));
  }).finally(() => server.stop());
  return rows;
}

async function play(player, game) {
  const { page } = player;
  await slowDown(page);
  await page.addInitScript(timeMoves);
  player.game = player.slot = game;
  await page.goto(`#/${game}`);
  for (let move = 1; move <= MOVES; move++) {
    await page.locator(".board[aria-busy=false]").waitFor();
    const { cell, from, to } = await player.goodMove();
    for (const target of game === "lights" ? [cell] : [from, to]) {
      await page.waitForTimeout(THOUGHT_MS);
      await player.tap(target);
    }
    await page.waitForFunction((move) => window.times.length === move, move, { polling: THOUGHT_MS });
  }
  return page.evaluate(() => window.times);
}

/** Runs in the page, which saves each reply just before it shows it. */
function timeMoves() {
  window.times = [];
  let [touched, moves] = [0, 0];
  const touch = ({ timeStamp }) => {
    touched = timeStamp;
  };
  addEventListener("pointerdown", touch, { capture: true });
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (key, text) {
    setItem.call(this, key, text);
    if (!key.includes(".save.") || JSON.parse(text).save.log.length === moves) return;
    moves++;
    requestAnimationFrame(() => setTimeout(() => window.times.push(performance.now() - touched)));
  };
}
