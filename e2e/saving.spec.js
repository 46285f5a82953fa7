import { level, openLevel, THREE } from "./support/match3.js";
import { linkPair } from "./support/pairs.js";
import { Player } from "./support/player.js";
import { asTexts, download, fillStore, fixture, importFile, openRecords } from "./support/sharing.js";
import { expect, forgiveFailedRequests, test } from "./support/test.js";

const VERSION_1 = fixture("version-1.json");
const storedTexts = (page) => page.evaluate(() => Object.values(localStorage));

function blockStore() {
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("blocked", "SecurityError");
    },
  });
}

for (const [game, title] of Object.entries({
  lights: "Lights Out",
  match3: "Match-3",
  pairs: "Link Pairs",
})) {
  test(`${title} is resumed after a reload, and offered on the home page`, async ({ page, player }) => {
    await player.open(game);
    const { cell, from, to } = await player.goodMove();
    await player.tap(...(game === "lights" ? [cell] : [from, to]));
    await expect(player.speech).toContainText(/Pressed|cleared|Linked/);
    const [board, figure] = [await player.labels(), await page.locator(".lead dd").textContent()];

    await page.reload();
    await player.settled();
    if (game !== "lights") await player.use("Resume");
    await expect(player.grid).toBeVisible();
    expect(await player.labels()).toEqual(board);
    await expect(page.locator(".lead dd")).toHaveText(figure);
    await player.touch(page.getByRole("link", { name: "Home" }));
    await expect(page.getByRole("link", { name: title })).toContainText("Continue");
  });
}

test("settings, records and saves of version 1 still open @desktop", async ({ page, player }) => {
  await player.store(asTexts(VERSION_1));
  await player.open("lights");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
  await expect(player.stat("步数")).toHaveText("2");
  await expect(player.stat("最佳")).toHaveText("15");
  await player.open("match3");
  await expect(player.stat("得分")).toHaveText("4");
  await player.open("pairs");
  await expect(player.stat("剩余")).toHaveText("29");
  await expect(player.sheet).toBeHidden();
});

const lights = VERSION_1["gridlight.save.lights"];
const UNREADABLE = {
  "cut short": { text: JSON.stringify(lights).slice(0, 60) },
  "from a later app": { text: JSON.stringify({ ...lights, version: 99 }) },
  "from a later engine": {
    text: JSON.stringify({ ...lights, save: { ...lights.save, version: 99 } }),
    refused: true,
  },
};

for (const [fault, { text, refused }] of Object.entries(UNREADABLE)) {
  test(`a save ${fault} is reported and kept, and a new game begins @phone`, async ({
    page,
    player,
    errors,
  }) => {
    await player.store({ "gridlight.save.lights": text });
    await player.open("lights");
    await expect(player.sheet).toContainText("could not be read");
    expect(await download(player, "Download")).toBe(text);
    await player.use("Play on");
    await player.tap(0);
    await expect(player.stat("Presses")).toHaveText("1");
    expect(await storedTexts(page)).toContain(text);
    if (refused) forgiveFailedRequests(errors);
  });
}

test("every other unreadable document is named and kept @phone", async ({ page, player }) => {
  const damaged = { settings: "null", records: "{", stars: "[]", dailies: '{"version":2}' };
  await player.store(
    Object.fromEntries(Object.entries(damaged).map(([name, text]) => [`gridlight.${name}`, text])),
  );
  await page.goto("#/");
  await expect(player.sheet.locator("b")).toHaveCount(4);
  expect((await player.sheet.locator("b").allTextContents()).sort().join()).toBe(
    "Your daily results,Your records,Your settings,Your stars",
  );
  expect((await storedTexts(page)).sort()).toEqual(Object.values(damaged).sort());
});

test("an unreadable save that cannot be copied aside stays where it is @desktop", async ({
  page,
  player,
}) => {
  await player.store({ "gridlight.save.lights": "?".repeat(3_000_000) });
  await player.open("lights");
  await player.use("Play on");
  await player.tap(0);
  await expect(player.stat("Presses")).toHaveText("1");
  expect((await storedTexts(page)).map((text) => text.length)).toEqual([3_000_000]);
});

test("a blocked store is reported, and play goes on @desktop", async ({ page, player }) => {
  await page.addInitScript(blockStore);
  await player.open("lights");
  await expect(player.notices).toContainText("nothing is being saved");
  await player.tap(0);
  await expect(player.stat("Presses")).toHaveText("1");
  await page.goto("#/");
  await expect(page.getByRole("link", { name: "Lights Out" })).toContainText("1 press");
});

test("a full store is reported, and catches up once it has room @desktop", async ({ page, player }) => {
  await page.addInitScript(fillStore);
  await player.visit("lights/puzzles?level=first-1");
  await expect(player.notices).toContainText("nothing is being saved");
  await player.tap(4);
  await expect(player.sheet).toContainText("Best · 1 press");
  expect(await player.stored("stars")).toBeNull();
  await page.evaluate(() => localStorage.clear());
  await player.use("Next level");
  await expect
    .poll(() => player.stored("stars"))
    .toEqual({ version: 1, best: { "lights/level/first-1": 3 } });
});

test("the window that opens a game last plays it, while the idle one waits @desktop", async ({
  context,
  player,
  server,
}) => {
  await context.clock.install();
  await player.open("pairs");
  await linkPair(player);
  const other = new Player(await context.newPage(), server, false);
  await other.open("pairs");
  for (const [playing, waiting] of [
    [other, player],
    [player, other],
  ]) {
    await expect(waiting.page.locator(".veil")).toBeVisible();
    if (await playing.page.locator(".veil").isVisible()) await playing.use("Resume");
    const played = async () => (await playing.stored("save.pairs")).figure.value;
    const before = await played();
    // A window that plays stores its time every two seconds.
    await expect.poll(() => context.clock.runFor(1000).then(played)).toBeGreaterThan(before + 6000);
    await expect(playing.grid).toBeVisible();
    await waiting.use("Resume");
  }
});

test("a linked puzzle and a level file that are half played are offered at home, also after an import @phone", async ({
  page,
  player,
  friend,
}) => {
  await player.visit("lights?puzzle=v1.h1h-111-h1h.colours-3");
  await player.tap(4);
  await expect(player.stat("Presses")).toHaveText("1");
  await openLevel(player, level(THREE));
  await player.tap(17, 24);
  await expect(player.stat("Moves")).toHaveText("59");
  await openRecords(player);
  await importFile(friend, await download(player, "Export"));
  await friend.use("Got it");
  await page.keyboard.press("Escape");

  for (const each of [player, friend]) {
    await each.touch(each.page.getByRole("link", { name: /Your puzzle.*Continue/ }));
    await expect(each.stat("Presses")).toHaveText("1");
    await each.page.goto("#/");
    await each.touch(each.page.getByRole("link", { name: /Your level.*Continue/ }));
    await expect(each.stat("Moves")).toHaveText("59");
  }
});

test("two tabs keep each other's records, and take turns at one game @desktop", async ({
  context,
  player,
  server,
  hasTouch,
}) => {
  const win = async (tab, size, ...cells) => {
    await tab.use("New");
    await tab.sheet.getByRole("spinbutton").fill(`${size}`);
    await tab.use("Start");
    await expect(tab.stat("Lit")).toHaveText(`0/${size * size}`);
    await tab.tap(...cells);
    await expect(tab.sheet).toContainText(`Best · ${cells.length} press`);
  };
  await player.open("lights");
  const other = new Player(await context.newPage(), server, hasTouch);
  await other.open("lights");
  await other.tap(0, 1);
  await expect(other.stat("Presses")).toHaveText("2");
  await player.use("Resume");
  await expect(player.stat("Presses")).toHaveText("2");

  await win(player, 1, 0);
  await win(other, 2, 0, 1, 2, 3);
  await other.use("Play again");
  await expect(other.stat("Presses")).toHaveText("0");
  await other.tap(0);
  await expect.poll(async () => (await player.stored("save.lights")).underway).toBe(true);
  await player.use("Play again");
  await expect(player.sheet).toContainText("in progress will be lost");
  expect(Object.keys((await player.stored("records")).best)).toEqual([
    "lights/classic/1x1",
    "lights/classic/2x2",
  ]);
});
