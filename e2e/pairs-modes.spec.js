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
  await player.stopClockAtHome();
  await page.goto("#/pairs/stages");
  await player.touch(page.getByLabel(/^Stage 1,/));
  await player.settled();
  await expect(page.locator(".stakes")).toContainText("≤ 0:20");
  for (let pair = 0; pair < 8; pair++) await linkPair(player);
  await page.clock.resume();
  await expect(player.sheet).toContainText("Stage cleared!");
  await expect(player.sheet.getByRole("img")).toHaveAccessibleName("3 of 3 stars");

  await player.use("Next stage");
  await expect(page.locator(".caption").getByText("A line may run round the outside")).toBeInViewport({
    ratio: 1,
  });
  await expect(player.speech).toContainText("round the outside");
  await expect(player.sheet).toHaveCount(0);
  await linkPair(player);
  await expect(stakes(page)).toHaveAccessibleName("3 of 3 stars");
  await page.clock.fastForward((await player.view()).stage.three_stars_ms + 1000);
  await expect(stakes(page)).toHaveAccessibleName("2 of 3 stars");
  await page.goto("#/pairs/stages");
  await expect(page.getByLabel(/^Stage 1,/)).toHaveAccessibleName(/3 of 3 stars/);
});

async function startStage(player, number) {
  const packs = await player.server.play({ pairs: { packs: {} } });
  const { id } = packs.flatMap(({ levels }) => levels)[number - 1];
  Object.assign(player, { game: "pairs", slot: "pairs-stages" });
  await player.page.clock.install();
  await player.stopClockAtHome();
  await player.page.goto(`#/pairs/stages?level=${id}`);
  await player.settled();
  return player.view();
}

test("a stage that is cleared as the clock shows its limit earns three stars @phone", async ({
  page,
  player,
}) => {
  const { pairs_left } = await startStage(player, 2);
  await linkPair(player);
  await page.clock.fastForward(30_254);
  await expect(player.stat("Time")).toHaveText("0:30");
  await expect(page.locator(".stakes")).toContainText("≤ 0:30");
  for (let pair = 1; pair < pairs_left; pair++) await linkPair(player);
  await page.clock.resume();
  await expect(player.sheet).toContainText("0:30");
  await expect(player.sheet.getByRole("img")).toHaveAccessibleName("3 of 3 stars");
});

test("a time that reads the same as the best is no new record @desktop", async ({ page, player }) => {
  await page.clock.install();
  for (const [ms, standing] of [
    [2100, "Best · 0:02"],
    [1900, "New record!"],
    [1100, "Best · 0:01"],
  ]) {
    await player.stopClockAtHome();
    await openDeal(player, "classic:2x2:outside:aabb");
    await linkPair(player);
    await page.clock.fastForward(ms);
    await linkPair(player);
    await page.clock.resume();
    await expect(player.sheet).toContainText(standing);
  }
});

test("on a timed stage the time for each star counts down @phone", async ({ page, player }) => {
  const { stage } = await startStage(player, 29);
  await expect(player.sheet).toContainText(/Stage 29.*Running sand.*within/);
  await page.clock.fastForward(60_000);
  await player.use("Start");
  await expect(player.grid).toBeVisible();
  const clock = (ms) => new Date(ms).toISOString().slice(15, 19);
  await expect(page.locator(".stakes")).toContainText(`${clock(stage.three_stars_ms)} left`);
  await page.clock.fastForward(10_000);
  await linkPair(player);
  await expect(page.locator(".stakes")).toContainText(`${clock(stage.three_stars_ms - 10_000)} left`);
  await expect(stakes(page)).toHaveAccessibleName("3 of 3 stars");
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

test("a stage that lies on its side names the way that its tiles now slide @phone", async ({ page }) => {
  await page.setViewportSize({ width: 568, height: 280 });
  await page.goto("#/pairs/stages?level=west-wind");
  await expect(page.locator(".caption p")).toHaveText("Tiles fall");
  await expect(page.locator(".caption p")).toBeVisible();
  await page.setViewportSize({ width: 360, height: 640 });
  await expect(page.locator(".caption")).toContainText("Tiles slide right");
});
