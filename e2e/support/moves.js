/** Plays good moves in any game. They come straight from the engine, so the page does not count them as help. */
import { expect } from "@playwright/test";

const savedGame = (player) => player.stored(`save.${player.slot}`);

/** Tells the player which game is on the screen, after the page has gone there by itself. */
export async function arriveAt(player, slot) {
  Object.assign(player, { game: slot.split("-")[0], slot });
  await expect(player.page.locator(`.game.${player.game} .board[aria-busy=false]`)).toBeAttached();
}

export async function makeGoodMove(player) {
  await player.settled();
  const entries = (await savedGame(player)).save.log.length;
  const { cell, from, to } = await player.goodMove();
  await player.tap(...(cell === undefined ? [from, to] : [cell]));
  await expect.poll(async () => (await savedGame(player)).save.log.length).toBeGreaterThan(entries);
}

export async function playToResult(player) {
  while (!(await savedGame(player)).ended) await makeGoodMove(player);
  await expect(player.page.locator(".ending")).toBeVisible();
}
