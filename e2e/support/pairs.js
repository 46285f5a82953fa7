/** Moves that the Link Pairs tests share. */
import { expect } from "./test.js";

/** A deal that one move loses: linking cells 2 and 6 leaves `ab/ba`, which cannot be cleared, and one more pair. */
export const TRAP = "4x2:outside:abacbaac";

export const dealAddress = (mode, setup) => `${mode}?v=1&n=${setup.length}&deal=${encodeURIComponent(setup)}`;

/** Opens a deal by its link, in the mode that has this address. */
export async function openDeal(player, setup, address = "pairs") {
  player.game = "pairs";
  player.slot = address.replace("/", "-");
  await player.page.goto(`#/${dealAddress(address, setup)}`);
  await player.settled();
}

/** Links the next pair of a solution. It asks the engine directly, so the game does not count as helped. */
export async function linkPair(player) {
  const { view, events } = await player.consult({ type: "hint" });
  await player.tap(events[0].from, events[0].to);
  await expect(player.stat("Pairs")).toHaveText(`${view.pairs_left - 1}`);
  await player.settled();
}
