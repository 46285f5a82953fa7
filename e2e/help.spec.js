import { playGoodMove } from "./support/match3.js";
import { dealAddress } from "./support/pairs.js";
import { asTexts, download, fixture, importFile, openRecords, winLights } from "./support/sharing.js";
import { expect, test } from "./support/test.js";

test.use({ reducedMotion: "reduce", timezoneId: "UTC" });

const setDay = ({ page }, day) => page.clock.setFixedTime(`2026-03-0${day}T12:00Z`);
const setupOf = async (player) => (await player.stored(`save.${player.slot}`)).save.setup;
const isHelped = async (player) => (await player.consult({ type: "tick" })).helped;

async function restart(player) {
  for (let asks = 0; asks < 2; asks++) await player.use("Restart");
  await expect.poll(async () => (await player.stored(`save.${player.slot}`)).underway).toBe(false);
  await player.settled();
}

for (const [help, notice] of [
  ["Hint", "Help used"],
  ["Undo", "Undo counts as help"],
]) {
  test(`in a Match-3 level, ${help} puts out two stars at once @phone`, async ({ page, player }) => {
    const packs = await player.server.play({ match3: { packs: {} } });
    await player.visit(`match3/levels?level=${packs[0].levels[3].id}`);
    await playGoodMove(player);
    await expect(player.speech).toContainText("cleared");
    await expect(page.locator(".star-gauge .lost")).toHaveCount(0);
    await player.use(help);
    await expect(player.notices).toContainText(notice);
    await expect(page.locator(".star-gauge .lost")).toHaveCount(2);
    await page.reload();
    await expect(page.locator(".star-gauge")).toHaveAccessibleName("1 star at stake.");
  });
}

test("after help, Restart gives a new deal where there is one @phone", async ({ player }) => {
  for (const address of ["lights/endless", "match3", "pairs"]) {
    await player.visit(address);
    const helpedDeal = await setupOf(player);
    await player.catchUp();
    await restart(player);
    expect(await setupOf(player)).not.toBe(helpedDeal);
    expect(await isHelped(player)).toBe(false);
    await expect(player.notices).toContainText("deals a new board");
    expect(await player.notices.textContent()).not.toContain("no record");
  }
});

test("a fixed board stays helped until the next day @phone", async ({ page, player }) => {
  await setDay(player, 2);
  await player.visit("lights/puzzles?level=first-2");
  await player.catchUp();
  await restart(player);
  await expect(player.notices).toContainText("no record until tomorrow");
  await expect(page.locator(".stakes").getByRole("img")).toHaveAccessibleName("1 of 3 stars");
  await winLights(player, player.slot);
  await expect(player.sheet).toContainText("Help used: no record");
  expect(await player.stored("records")).toBeNull();

  await setDay(player, 3);
  await player.use("Try again");
  await expect(player.stat("Presses")).toHaveText("0");
  await winLights(player, player.slot);
  await expect(player.sheet).toContainText(/Best · \d+ press/);
  await expect(player.sheet.getByRole("img")).toHaveAccessibleName("3 of 3 stars");
});

test("help is remembered through Play again, a link and the daily puzzle @desktop", async ({
  page,
  player,
}) => {
  await setDay(player, 2);
  await player.visit("lights");
  for (const key of "ae") await page.keyboard.press(key);
  await player.use("Play again");
  await expect(player.stat("Presses")).toHaveText("0");
  expect(await isHelped(player)).toBe(true);

  await player.visit("pairs/daily");
  const setup = await setupOf(player);
  await player.catchUp();
  await restart(player);
  expect([await setupOf(player), await isHelped(player)]).toEqual([setup, true]);
  await player.visit(dealAddress("pairs", setup));
  expect(await isHelped(player)).toBe(true);

  await setDay(player, 3);
  await player.visit("lights");
  await expect.poll(() => isHelped(player)).toBe(false);
});

test("yesterday's hint costs nothing today, though it is still shown @desktop", async ({ page, player }) => {
  await setDay(player, 2);
  await player.visit("lights");
  await player.catchUp();
  await setDay(player, 3);
  await page.reload();
  await expect(page.locator(".hint-ring")).toBeVisible();
  await restart(player);
  expect(await isHelped(player)).toBe(false);
});

test("help goes with an export, and from the Solver to its Play @desktop", async ({
  page,
  player,
  friend,
}) => {
  for (const each of [player, friend]) await setDay(each, 2);
  await page.goto("#/solver?puzzle=v1.010-111-010");
  await expect(page.locator(".verdict")).toContainText("1 press");
  await player.use("Play");
  await expect(player.notices).toContainText("no record until tomorrow");
  const link = page.url();

  await openRecords(player);
  await importFile(friend, await download(player, "Export"));
  await friend.use("Got it");
  await friend.page.goto(link);
  await expect(friend.notices).toContainText("no record until tomorrow");
});

test("the list of helped deals of version 1 still opens @desktop", async ({ player }) => {
  await setDay(player, 2);
  await player.store(asTexts(fixture("helped-and-advice-1.json")));
  await player.visit("lights");
  expect(await isHelped(player)).toBe(true);
  await winLights(player, "lights");
  await expect(player.sheet).toHaveCount(1);
});

test("a hint is still shown after a reload, until a move is made @phone", async ({ page, player }) => {
  const hinted = page.locator('[role=gridcell][aria-label*=", hint"]');
  for (const [address, cells] of [
    ["match3/relaxed", 2],
    ["pairs", 2],
    ["lights", 1],
  ]) {
    await player.visit(address);
    await player.catchUp();
    const labels = await player.labels();
    await page.reload();
    await expect(hinted).toHaveCount(cells);
    expect(await player.labels()).toEqual(labels);
  }
  await player.tap(24);
  await expect(player.stat("Presses")).toHaveText("1");
  await page.reload();
  await expect(player.stat("Presses")).toHaveText("1");
  await player.tap(23);
  await expect(player.stat("Presses")).toHaveText("2");
  expect((await player.stored("save.lights")).hinted).toBe(false);
});
