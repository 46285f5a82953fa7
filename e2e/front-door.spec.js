import { arriveAt, makeGoodMove, playToResult } from "./support/moves.js";
import { expect, test } from "./support/test.js";

const mainButton = ({ page }, game) => page.locator(".face", { hasText: game });

async function pressMainButton(player, game) {
  await player.page.goto("#/");
  await player.touch(mainButton(player, game));
}

test.describe(() => {
  test.use({ reducedMotion: "reduce" });

  test("the main button continues the game played last, or else opens the next level @phone", async ({
    page,
    player,
  }) => {
    const title = page.getByRole("heading", { level: 1 });
    await pressMainButton(player, "Match-3");
    await arriveAt(player, "match3-levels");
    await expect(title).toContainText("Level 1");
    await playToResult(player);
    await expect(player.sheet).not.toContainText("New record");

    await pressMainButton(player, "Match-3");
    await expect(title).toContainText("Level 2");
    await makeGoodMove(player);
    await player.visit("match3/relaxed");
    await makeGoodMove(player);
    await page.goto("#/");
    await expect(mainButton(player, "Match-3")).toContainText(/Relaxed · \d+ pointsContinue/);

    await player.visit("match3/levels?level=gathering");
    await page.goto("#/");
    await expect(mainButton(player, "Match-3")).toContainText("Levels · 1 moveContinue");
    await player.touch(mainButton(player, "Match-3"));
    await expect(title).toContainText("Level 2");

    await page.goto("#/");
    await player.touch(player.modeLink("Match-3", "Classic"));
    await expect(page).toHaveURL(/#\/match3$/);
  });

  test("a record is new only when it beats an earlier one @phone", async ({ player }) => {
    await player.visit("lights/puzzles?level=first-1");
    for (const [presses, isRecord] of [
      [[0, 0, 4], false],
      [[4], true],
      [[4], false],
    ]) {
      await player.tap(...presses);
      await expect(player.sheet).toContainText("Next level");
      await expect(player.sheet.getByText("New record!")).toHaveCount(Number(isRecord));
      await player.use("Try again");
      await expect(player.stat("Presses")).toHaveText("0");
    }
  });

  test("no clock runs before the first move of an untimed game @phone", async ({ page, player }) => {
    await page.clock.install();
    await player.open("pairs");
    await page.clock.runFor(9000);
    await expect(player.stat("Time")).toHaveText("0:00");
    await makeGoodMove(player);
    expect((await player.stored("save.pairs")).save.log[0].ms).toBe(0);
    await page.clock.runFor(3000);
    await expect(player.stat("Time")).not.toHaveText("0:00");
  });
});

test("a newcomer who follows the pointers wins Match-3's first level in a few moves @phone", async ({
  player,
}) => {
  await pressMainButton(player, "Match-3");
  await arriveAt(player, "match3-levels");
  await expect(player.page.locator(".caption")).toContainText("Swap two neighbours");
  let moves = 0;
  for (let view = await player.view(); view.level.goals[0].left > 0; view = await player.view()) {
    const { from, to } = view.level.guide ?? view.level.nudge;
    await player.tap(from, to);
    await expect(player.stat("Moves left")).toHaveText(`${view.level.moves_left - 1}`);
    if (view.level.goals[0].left > 0)
      await expect(player.page.locator(".board[aria-busy=false]")).toBeAttached();
    moves++;
  }
  await expect(player.sheet).toContainText("Level complete");
  expect(moves).toBeLessThanOrEqual(8);
});
