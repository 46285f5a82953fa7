/** Finds what a first visit downloads before a game takes its first move. */
import { basename } from "node:path";
import { expect } from "@playwright/test";

/**
 * Makes a first move, coming from the home page or by a direct link, and returns all that the host had sent by then.
 * @param {import("./player.js").Player} player in a clean profile
 * @param {import("./host.js").Host} host
 * @param {string} game
 * @param {"home" | "link"} from
 */
export async function sentUntilFirstMove(player, host, game, from) {
  const { page } = player;
  // Once the game has its module the page fetches the others, and how far it got would depend on the test's pace.
  const hasModule = () => host.sent.some(({ path }) => basename(path) === `${game}.wasm`);
  const release = host.hold((path) => path.endsWith(".wasm") && hasModule());
  // Nor does the player linger at home.
  await page.clock.install();
  await player.stopClock();
  if (from === "home") {
    await page.goto("./");
    await player.touch(page.locator(`.home a[href="#/${game}"]`).first());
  } else await page.goto(`#/${game}`);
  await expect(page.locator(`.game.${game}`)).toBeAttached();
  await page.clock.resume();

  player.game = player.slot = game;
  await player.settled();
  const move = await player.goodMove();
  await player.tap(...(move.cell === undefined ? [move.from, move.to] : [move.cell]));
  await expect.poll(async () => (await player.stored(`save.${game}`)).underway).toBe(true);
  const sent = [...host.sent];
  release();
  return sent;
}

/** @param {{ bytes: number }[]} sent */
export const kilobytes = (sent) => sent.reduce((sum, { bytes }) => sum + bytes, 0) / 1000;
