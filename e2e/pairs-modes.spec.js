import { linkPair, openDeal } from "./support/pairs.js";
import { sharedLink } from "./support/sharing.js";
import { expect, test } from "./support/test.js";

test.use({ reducedMotion: "reduce" });

const stakes = (page) => page.locator(".stakes").getByRole("img");

test("a stage is introduced, cleared for three stars, and leads to the next @phone", async ({
  page,
  player,
}) => {
  Object.assign(player, { game: "pairs", slot: "pairs-stages" });
  await page.clock.install();
  await page.goto("#/pairs/stages");
  await player.touch(page.getByLabel(/^Stage 1,/));
  await expect(player.sheet).toContainText(/Stage 1.*First light.*within 0:20/);
  await player.stopClock();
  await player.use("Start");
  await expect(player.grid).toBeVisible();
  for (let pair = 0; pair < 8; pair++) await linkPair(player);
  await page.clock.resume();
  await expect(player.sheet).toContainText("Stage cleared!");
  await expect(player.sheet.getByRole("img")).toHaveAccessibleName("3 of 3 stars");

  await player.use("Next stage");
  await expect(player.sheet).toContainText("The long way round");
  await player.stopClock();
  await player.use("Start");
  await expect(player.grid).toBeVisible();
  await expect(stakes(page)).toHaveAccessibleName("3 of 3 stars");
  await page.clock.fastForward((await player.view()).stage.three_stars_ms);
  await expect(stakes(page)).toHaveAccessibleName("2 of 3 stars");
  await page.goto("#/pairs/stages");
  await expect(page.getByLabel(/^Stage 1,/)).toHaveAccessibleName(/3 of 3 stars/);
});

test("the clock drains, a pair tops it up, a pause stops it, and at nought the game is lost @phone", async ({
  page,
  player,
}) => {
  await page.clock.install();
  await player.stopClockAtHome();
  await openDeal(player, "timed:4x2:outside:aabbccdd", "pairs/timed");
  await expect(player.stat("Time")).toHaveText("0:21");
  await expect(player.button("Undo")).toHaveCount(0);
  await page.clock.fastForward(5000);
  await expect(player.stat("Time")).toHaveText("0:16");
  await linkPair(player);
  await expect(page.getByRole("meter")).toHaveAttribute("aria-valuenow", "18");

  await player.use("Pause");
  await page.clock.fastForward(60_000);
  await player.use("Resume");
  await expect(player.stat("Time")).toHaveText("0:18");
  await page.clock.fastForward(18_000);
  await page.clock.resume();
  await expect(player.sheet).toContainText(/Time’s up.*3 pairs left/);
});

test("a link carries the mode, the walls and the gravity to a clean profile @desktop", async ({
  player,
  friend,
}) => {
  const start = { params: { layout: "terraces", gravity: "down", timed: true }, seed: "steps" };
  await openDeal(player, (await player.server.play({ pairs: { start } })).save.setup, "pairs/timed");
  await friend.page.goto(await sharedLink(player));
  await friend.settled();
  expect(await friend.labels()).toEqual(await player.labels());
  await expect(friend.page.locator(".caption")).toContainText("Terraces · Tiles fall");
  await expect(friend.page.getByRole("meter")).toBeVisible();
});

test("a stage that lies on its side names the way that its tiles now slide @phone", async ({
  page,
  player,
}) => {
  await page.setViewportSize({ width: 568, height: 280 });
  await page.goto("#/pairs/stages?level=west-wind");
  await expect(player.sheet).toContainText("Tiles fall");
  await expect(player.sheet).not.toContainText("slide right");
  await player.use("Start");
  await page.setViewportSize({ width: 360, height: 640 });
  await expect(page.locator(".caption")).toContainText("Tiles slide right");
});
