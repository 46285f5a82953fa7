import { expect, test } from "./support/test.js";

const stakes = (page) => page.locator(".stakes").getByRole("img");

async function open(player, address, slot) {
  await player.page.goto(`#/lights/${address}`);
  await player.settled();
  return (await player.stored(`save.lights-${slot}`)).save;
}

/** A best solution, straight from the engine, so that the page does not count it as help. */
async function bestPresses({ server }, { position }) {
  const act = { position, action: { type: "auto_finish" }, elapsed_ms: 0 };
  return (await server.play({ lights: { act } })).events[0].cells;
}

test("a level finished at par earns three stars and leads to the next @phone", async ({ page, player }) => {
  await page.goto("#/lights/puzzles");
  await player.touch(page.getByRole("link", { name: /^Level 25,/ }));
  await player.settled();
  await expect(page.locator(".caption")).toContainText("Holes have no lamp");
  await expect(page.locator(".stakes")).toHaveText("Par 2");
  await player.tap(...(await bestPresses(player, (await player.stored("save.lights-puzzles")).save)));
  await expect(player.sheet).toContainText(/Perfect!.*2 presses/);
  await expect(player.sheet.getByRole("img", { name: "3 of 3 stars" })).toBeVisible();
  await player.use("Next level");
  await expect(page.locator(".stakes")).toHaveText("Par 3");
  await expect(page.locator(".caption")).not.toContainText("Holes have no lamp");
});

test("stars fall with presses over par and with a hint @desktop", async ({ page, player }) => {
  await open(player, "puzzles?level=first-1", "puzzles");
  await expect(stakes(page)).toHaveAccessibleName("3 of 3 stars");
  await player.tap(0);
  await expect(stakes(page)).toHaveAccessibleName("2 of 3 stars");
  await player.use("Hint");
  await expect(player.cell(0)).toHaveAccessibleName(/hint/);
  await expect(stakes(page)).toHaveAccessibleName("1 of 3 stars");
  await player.tap(0, 4);
  await expect(player.sheet).toContainText(/Solved!.*3 presses.*2 over the par of 1/);
});

test("a random puzzle is dealt at the chosen difficulty @phone", async ({ page, player }) => {
  await open(player, "endless", "endless");
  await player.use("New");
  await player.touch(player.sheet.getByText("Medium"));
  await player.use("Start");
  await expect(page.locator(".stakes")).toHaveText("Par 7");
  await player.settled();
  await player.tap(...(await bestPresses(player, (await player.stored("save.lights-endless")).save)));
  await expect(player.sheet).toContainText(/Perfect!.*7 presses.*Medium/);
});
