import { linkPair, openDeal, TRAP } from "./support/pairs.js";
import { expect, test } from "./support/test.js";
import { overlap } from "./support/touch.js";

const card = ({ page }) => page.getByRole("group", { name: /is lost|No pair/ });

test("a lost position is named at once, and going back leads on to a record", async ({ player }) => {
  await openDeal(player, `classic:${TRAP}`);
  const dealt = await player.labels();
  await player.tap(2, 6);
  await expect(card(player)).toContainText(/This position is lost.*Go back to where/);
  await expect(player.speech).toContainText("This position is lost");
  await player.use("Close");
  await expect(card(player)).toBeHidden();

  await player.tap(3, 7);
  await expect(card(player)).toContainText("No pair can be linked");
  await player.use("Go back");
  await expect(player.notices).toContainText("Went back 2 moves");
  await expect(card(player)).toBeHidden();
  expect(await player.labels()).toEqual(dealt);
  for (let pair = 0; pair < 4; pair++) await linkPair(player);
  await expect(player.sheet).toContainText(/Board cleared!.*Best · /);
});

test("Hint brings back the card that was closed when no pair links @phone", async ({ player }) => {
  await openDeal(player, `classic:${TRAP}`);
  await player.tap(2, 6, 3, 7);
  await expect(card(player)).toContainText("No pair can be linked");
  await player.use("Close");
  await player.use("Hint");
  await expect(card(player).getByRole("button", { name: "Go back" })).toBeVisible();
  expect((await player.consult({ type: "tick" })).helped).toBe(false);
  expect(await player.stored("helped")).toBeNull();
});

test("the card leaves a board that fills its room in full view @phone", async ({ page, player }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  // The four tiles at the top can never link, and the walls give the board its size.
  await openDeal(player, `classic:6x10:inside:ab____ba${"_".repeat(52)}`);
  for (const [width, height] of [
    [360, 640],
    [640, 360],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(card(player)).toBeInViewport({ ratio: 1 });
    await expect.poll(() => overlap(card(player), page.locator(".board"))).toBeUndefined();
  }
});

test("the offer outlasts a reload, and keys take it or undo @desktop", async ({ page, player }) => {
  await openDeal(player, `classic:${TRAP}`);
  for (const key of ["u", "b"]) {
    await player.tap(2, 6);
    await expect(card(player)).toBeVisible();
    // A game waits to be resumed once time has been played in it.
    await expect.poll(async () => (await player.consult({ type: "tick" })).played_ms).toBeGreaterThan(0);
    await page.reload();
    await player.use("Resume");
    await expect(card(player)).toBeVisible();
    await page.keyboard.press(key);
    await expect(card(player)).toBeHidden();
    await expect(player.stat("Pairs")).toHaveText("4");
  }
});

test("against the clock the way out is a shuffle, which is no help @phone", async ({ player }) => {
  await openDeal(player, `timed:${TRAP}`, "pairs/timed");
  await player.tap(2, 6);
  await expect(card(player)).toContainText("A shuffle makes it clearable");
  await expect(player.button("Go back")).toBeHidden();
  await player.touch(card(player).getByRole("button", { name: "Shuffle", exact: true }));
  await expect(card(player)).toBeHidden();
  await player.expectTilesToMatchEngine();
  for (let pair = 0; pair < 3; pair++) await linkPair(player);
  await expect(player.sheet).toContainText(/Cleared in time!.*Best · /);
});

/** Tiles in random order, on which a hint's search runs out before it finds a way or a proof of none. */
const UNDECIDED = [
  "2gqoj351qr1rgrr1kb5l59luiofy94ain6zoslbma8fugtsk2hg0xpcwdmvea0ksi7evbxem",
  "8ybjpfn6vl463ney7qw01u4spw0qmwdzk3djzijttcp6994vzxo2nfxc78ch8y5huh273tad",
].join("");

test("a hint warns of a dead end until a shuffle makes sure @desktop", async ({ player }) => {
  await openDeal(player, `classic:18x8:inside:down:${UNDECIDED}`);
  await player.use("Hint");
  await expect(player.notices).toContainText("This may be a dead end");
  await expect(card(player)).toBeHidden();

  await player.use("Shuffle");
  await expect(player.notices).toBeEmpty();
  await player.use("Hint");
  await expect(player.speech).toContainText("Hint:");
  expect(await player.notices.textContent()).toBe("");
});
