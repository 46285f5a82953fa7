import { download, fixture, importFile, sharedLink } from "./support/sharing.js";
import { expect, forgiveFailedRequests, test } from "./support/test.js";

test.use({ reducedMotion: "reduce" });

const setupIn = async (player, slot) => (await player.stored(`save.${slot}`))?.save.setup;

async function follow(player, link) {
  await player.page.goto(link);
  await player.settled();
}

for (const [address, slot] of [
  ["lights?puzzle=v1.h1h-111-h1h.colours-3", "lights-puzzle"],
  ["match3", "match3"],
  ["pairs", "pairs"],
  ["pairs/daily", "pairs-daily"],
]) {
  test(`a link from ${address} opens the same deal in a clean profile @phone`, async ({ player, friend }) => {
    await follow(player, `#/${address}`);
    await follow(friend, await sharedLink(player));
    expect(await friend.labels()).toEqual(await player.labels());
    expect(await setupIn(friend, slot)).toBe(await setupIn(player, slot));
    await expect(friend.page).toHaveURL(player.page.url());
  });
}

test("links of version 1 still open @desktop", async ({ player }) => {
  for (const { link, slot, setup } of fixture("links-1.json")) {
    await player.page.goto(link);
    await expect.poll(() => setupIn(player, slot)).toBe(setup);
  }
});

test("Copy link copies it @desktop", async ({ context, page, player }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.open("lights");
  await player.use("Share");
  await player.use("Copy link");
  await expect(player.button("Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /#\/lights\?.*deal=classic%3A5x5$/,
  );
});

test("a link asks before it ends a game, and a damaged one says so @phone", async ({
  page,
  player,
  errors,
}) => {
  await player.open("lights");
  await player.tap(0);
  await expect(player.stat("Presses")).toHaveText("1");
  for (const [query, reason] of [
    ["v=2&n=11&deal=classic%3A3x3", "newer Gridlight"],
    ["v=1&n=17&deal=puzzle%3Av1.111", "damaged or cut short"],
    ["v=1&n=1", "damaged or cut short"],
    ["v=1&n=11&deal=classic%3A0x%", "damaged or cut short"],
  ]) {
    await page.goto(`#/lights?${query}`);
    await expect(page.locator(".dead-end")).toContainText(reason);
  }

  const link = "#/lights?v=1&n=11&deal=classic%3A3x3";
  await page.goto(link);
  await player.use("Keep playing");
  await expect(player.stat("Presses")).toHaveText("1");
  await page.goto(link);
  await expect(player.sheet).toContainText("The game in progress will be lost.");
  await player.use("Start");
  await expect(player.stat("Lit")).toHaveText("0/9");
  forgiveFailedRequests(errors);
});

test("a game saved to a file goes on in another profile @desktop", async ({ player, friend }) => {
  await player.open("lights");
  await player.tap(0, 12);
  await expect(player.stat("Presses")).toHaveText("2");
  await player.use("Share");
  const file = await download(player, "Save this game to a file");
  expect(JSON.parse(file)).toMatchObject({ version: 1, game: "lights", setup: "classic:5x5", log: [{}, {}] });

  await friend.open("lights");
  await friend.tap(3);
  await expect(friend.stat("Presses")).toHaveText("1");
  await importFile(friend, file);
  await expect(friend.sheet).toContainText("The game in progress will be lost.");
  await friend.use("Open");
  await expect(friend.stat("Presses")).toHaveText("2");
  await friend.use("Undo");
  await expect(friend.stat("Lit")).toHaveText("3/25");
});
