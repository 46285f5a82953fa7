import { expect, test } from "./support/test.js";

test.use({ reducedMotion: "reduce" });

test.beforeEach(({ player }) => player.visit("lights/puzzles?level=first-1"));

test("a result that was closed comes back with its tool, or a tap on the board @phone", async ({
  page,
  player,
}) => {
  await player.tap(4);
  for (const reopen of [() => player.use("Result"), () => player.tap(8)]) {
    await expect(player.sheet).toContainText("Best · 1 press");
    await player.tapAt({ x: 180, y: 4 });
    await expect(player.sheet).toHaveCount(0);
    await reopen();
  }
  await player.use("Next level");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Level 2");
  await expect(player.button("Result")).toBeHidden();
});

test("a result waits for a sheet that was opened before it @phone", async ({ page, player }) => {
  await page.clock.install();
  await player.stopClock();
  await player.tap(4);
  await expect(page.locator(".caption")).toContainText("Solved!");
  await player.use("Share");
  await page.clock.runFor(5000);
  await expect(player.sheet).toHaveAccessibleName("Share");
  await player.use("Close");
  await expect(player.button("Next level")).toBeVisible();
});
