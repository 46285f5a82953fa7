/** Finds what a first visit downloads before a game takes its first move. */
import { basename } from "node:path";
import { expect } from "@playwright/test";
import { makeGoodMove } from "./moves.js";

/** Where each game's main button leads a newcomer. */
const FIRST_STEPS = { lights: "course", match3: "levels", pairs: "stages" };

/**
 * Makes a first move, coming by the home page's main button or by a link to Classic, and returns all that the host had sent by then.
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
  // The clock is stopped, so that the home page does not start to prefetch either.
  await page.clock.install();
  await player.stopClock();
  if (from === "home") {
    await page.goto("./");
    await player.touch(page.locator(`.face[href^="#/${game}"]`));
  } else await page.goto(`#/${game}`);
  await expect(page.locator(".room")).toBeAttached();
  await page.clock.resume();

  Object.assign(player, { game, slot: from === "home" ? `${game}-${FIRST_STEPS[game]}` : game });
  await player.settled();
  if (player.slot === "lights-course") {
    await player.tap(6);
    await expect(page.locator(".course.passed")).toBeVisible();
  } else await makeGoodMove(player);
  const sent = [...host.sent];
  release();
  return sent;
}

/** @param {{ bytes: number }[]} sent */
export const kilobytes = (sent) => sent.reduce((sum, { bytes }) => sum + bytes, 0) / 1000;
