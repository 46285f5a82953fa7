import { Player } from "./support/player.js";
import { asTexts, openRecords, sharedLink, winLights } from "./support/sharing.js";
import { expect, test } from "./support/test.js";

test.use({ reducedMotion: "reduce" });

const MAP = "#/lights/puzzles";
const level = ({ page }, number) => page.getByLabel(new RegExp(`^Level ${number},`));
const title = ({ page }) => page.getByRole("heading", { level: 1 });

async function levelIds(server) {
  const packs = await server.play({ lights: { packs: {} } });
  return packs.map(({ levels }) => levels.map(({ id }) => id));
}

async function enter(player, number) {
  await player.touch(level(player, number));
  await expect(title(player)).toContainText(`Level ${number}`);
  await player.settled();
}

test("a win earns stars and opens a level, and a worse one takes nothing away @phone", async ({
  page,
  player,
  server,
}) => {
  await page.goto("#/");
  await player.touch(page.getByRole("link", { name: "Puzzles", exact: true }));
  await expect(level(player, 1)).toHaveAttribute("aria-current", "step");
  await expect(level(player, 3)).toHaveRole("link");
  await expect(level(player, (await levelIds(server))[0].length + 1)).toHaveRole("link");
  await player.touch(level(player, 4));
  await expect(player.notices).toContainText("Win earlier levels");

  await enter(player, 1);
  await winLights(player, "lights-puzzles");
  await expect(player.sheet.getByRole("img")).toHaveAccessibleName("3 of 3 stars");
  await player.use("Try again");
  await expect(player.stat("Presses")).toHaveText("0");
  await player.use("Auto");
  await expect(player.sheet.getByRole("img")).toHaveAccessibleName("1 of 3 stars");
  await player.use("Next level");
  await expect(title(player)).toContainText("Level 2");

  await page.goBack();
  await expect(level(player, 1)).toHaveAccessibleName(/3 of 3 stars/);
  await expect(level(player, 2)).toHaveAttribute("aria-current", "step");
  await expect(level(player, 4)).toHaveRole("link");
  await expect(level(player, 5)).toHaveAccessibleName(/locked/);
  await page.goBack();
  await expect(page.getByRole("link", { name: "Puzzles 3 stars won" })).toBeVisible();
  await openRecords(player);
  await player.touch(player.sheet.getByText("Puzzles · 1 won"));
  await expect(player.sheet.getByRole("img", { name: "3 of 3 stars" })).toBeVisible();
});

test("the map opens at the next level, and two tabs keep each other's stars @desktop", async ({
  context,
  page,
  player,
  server,
}) => {
  const won = (await levelIds(server)).flat().slice(0, 40);
  const best = Object.fromEntries(won.map((id) => [`lights/level/${id}`, 2]));
  await player.store(asTexts({ "gridlight.stars": { version: 1, best } }));
  await page.goto(MAP);
  await expect(level(player, 41)).toBeInViewport();
  await expect(level(player, 41)).toBeFocused();

  const other = new Player(await context.newPage(), server, false);
  await other.page.goto(MAP);
  for (const [tab, number] of [
    [other, 1],
    [player, 2],
  ]) {
    await enter(tab, number);
    await winLights(tab, "lights-puzzles");
    await expect(tab.button("Next level")).toBeVisible();
  }
  expect(Object.values((await player.stored("stars")).best)).toEqual([3, 3, ...Array(38).fill(2)]);
});

test("each mode keeps its game, and the title leads from one to another @phone", async ({
  page,
  player,
  friend,
}) => {
  const switchTo = async (mode) => {
    await player.touch(title(player).getByRole("button"));
    await player.touch(player.sheet.getByRole("link", { name: new RegExp(`^${mode}`) }));
  };
  await player.open("lights");
  await player.tap(0);
  await expect(player.stat("Presses")).toHaveText("1");
  await switchTo("Puzzles");
  await enter(player, 3);
  await friend.page.goto(await sharedLink(player));
  await expect(title(friend)).toContainText("Level 3");
  await player.tap(0, 0);
  await expect(player.stat("Presses")).toHaveText("2");

  await switchTo("Classic");
  await expect(player.stat("Presses")).toHaveText("1");
  await page.goto("#/");
  await player.touch(page.getByRole("link", { name: "Puzzles Continue" }));
  await expect(level(player, 3)).toContainText("Continue");
  await player.touch(level(player, 1));
  await player.use("Keep playing");
  await expect(title(player)).toContainText("Level 3");
  await expect(player.stat("Presses")).toHaveText("2");
});
