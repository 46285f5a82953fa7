/** Plays a short game of each kind to its result, by clicks alone, in any browser engine. */
import { level, THREE } from "./match3.js";
import { dealAddress } from "./pairs.js";

export async function winEachGame(tab) {
  await tab.go(dealAddress("lights", "classic:3x3"));
  await tab.tap(0, 2, 4, 6, 8);
  await tab.waitFor(".ending .result:not(.lost)");

  await tab.go("match3/levels", ".land a");
  await tab.giveFile(".level-map > footer button", level(THREE, "moves: 5\ngoal: 3 of kind 1"));
  await tab.waitFor(".board[aria-busy=false]");
  await tab.tap(17, 24);
  await tab.waitFor(".ending .result:not(.lost)");

  await tab.go(dealAddress("pairs", "classic:2x3:outside:down:abccab"));
  for (const [pair, left] of [
    [[2, 3], 4],
    [[2, 4], 2],
  ]) {
    await tab.tap(...pair);
    await tab.waitFor(`.board[aria-busy=false] .tile:first-child:nth-last-child(${left})`);
  }
  await tab.tap(3, 5);
  await tab.waitFor(".ending .result:not(.lost)");
}
