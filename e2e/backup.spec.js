import { asTexts, download, fixture, importFile, openRecords, wholeStore } from "./support/sharing.js";
import { expect, forgiveFailedRequests, test } from "./support/test.js";

test.use({ reducedMotion: "reduce" });

const EXPORT = fixture("export-1.json");
const FILE = JSON.stringify(EXPORT);
const { format, version, saves, ...documents } = EXPORT;
const STORE = Object.fromEntries([
  ...Object.entries(documents).map(([name, document]) => [`gridlight.${name}`, document]),
  ...Object.entries(saves).map(([slot, saved]) => [`gridlight.save.${slot}`, saved]),
]);
const changed = (changes) => JSON.stringify({ ...EXPORT, ...changes });

test("all data moves to another profile @phone", async ({ player, friend }) => {
  await player.store(asTexts(STORE));
  await openRecords(player);
  await expect(player.sheet).toContainText(/3 × 37 presses.*Daily2 days.*120 points/);
  const file = await download(player, "Export");
  expect(JSON.parse(file)).toEqual(EXPORT);

  await importFile(friend, file);
  await expect(friend.sheet).toContainText(
    "3 records, stars on 2 levels, 2 daily puzzles, 3 games in progress.",
  );
  const store = await wholeStore(friend);
  expect(Object.keys(store).sort()).toEqual(Object.keys(STORE).sort());
  for (const name of Object.keys(documents)) expect(store[`gridlight.${name}`]).toEqual(documents[name]);
  await friend.use("Got it");
  await expect(friend.page.getByRole("link", { name: "Match-3" })).toContainText("4 pointsContinue");
  await friend.open("lights");
  await expect(friend.stat("Presses")).toHaveText("2");

  await importFile(friend, Buffer.from(`\ufeff${file}`, "utf16le"));
  await expect(friend.sheet).toContainText("no progress that is not here already");
});

test("an import keeps the best of both, and asks about a game in progress @phone", async ({ player }) => {
  const presses = (size, value) => ({ params: { size }, unit: "presses", value });
  const daily = (value, helped) => ({ unit: "presses", value, helped });
  const table = (best) => ({ version: 1, best });
  await player.store(
    asTexts({
      "gridlight.records": table({
        "lights/classic/3x3": presses(3, 5),
        "lights/classic/5x5": presses(5, 17),
      }),
      "gridlight.stars": table({ "lights/level/one": 2, "lights/level/two": 2 }),
      "gridlight.dailies": table({
        "lights/2026-03-01": daily(5, true),
        "lights/2026-03-02": daily(8, false),
      }),
    }),
  );
  await player.open("lights");
  await player.tap(3);
  await expect(player.stat("Presses")).toHaveText("1");
  const before = await wholeStore(player);
  const answer = async (...steps) => {
    await importFile(player, FILE);
    await expect(player.sheet).toContainText(/Which game.*1 press.*2 presses/);
    for (const [role, name] of steps) await player.touch(player.sheet.getByRole(role, { name }));
  };
  const values = async (name) =>
    Object.values((await player.stored(name)).best).map((best) => best.value ?? best);

  await answer(["button", "Cancel"]);
  expect(await wholeStore(player)).toEqual(before);

  await answer(["button", "Import"]);
  await expect(player.sheet).toContainText("Imported");
  expect(await values("records")).toEqual([5, 15, 120]);
  expect(await values("stars")).toEqual([3, 2]);
  expect(await values("dailies")).toEqual([9, 8]);
  expect((await player.stored("save.lights")).figure.value).toBe(1);

  await answer(["radio", "The file’s"], ["button", "Import"]);
  await expect(player.sheet).toContainText("New or better: 1 game in progress.");
  expect((await player.stored("save.lights")).figure.value).toBe(2);
});

test("an import names the level of each game, and says what became of the settings @phone", async ({
  player,
  friend,
}) => {
  for (const [each, level, theme] of [
    [player, "first-2", "Light"],
    [friend, "first-3", "Dark"],
  ]) {
    await each.visit(`lights/puzzles?level=${level}`);
    await each.tap(1);
    await expect(each.stat("Presses")).toHaveText("1");
    await each.use("Settings");
    await each.touch(each.page.getByRole("radio", { name: theme }));
  }
  await openRecords(friend);
  const file = await download(friend, "Export");
  await player.page.goto("./");
  await importFile(player, file);
  await expect(player.sheet).toContainText(/Level 2 · 1 press.*Level 3 · 1 press/);
  await player.use("Import");
  await expect(player.sheet).toContainText("The file’s settings were skipped");
});

test("a foreign, newer or damaged file is refused, and changes nothing @desktop", async ({
  player,
  errors,
}) => {
  const withSave = (changes) =>
    changed({ saves: { lights: { ...saves.lights, save: { ...saves.lights.save, ...changes } } } });
  for (const [file, reason] of [
    ["", "neither a Gridlight export"],
    ['{"version": 1}', "neither a Gridlight export"],
    [changed({ version: 2 }), "newer Gridlight"],
    [withSave({ version: 2 }), "newer Gridlight"],
    [JSON.stringify({ ...saves.lights, save: { ...saves.lights.save, version: 2 } }), "newer Gridlight"],
    [FILE.slice(0, 500), "damaged or cut short"],
    [changed({ stars: { version: 1, best: { "lights/level/one": 4 } } }), "damaged or cut short"],
  ]) {
    await importFile(player, file);
    await expect(player.sheet).toContainText(reason);
    expect(await wholeStore(player)).toEqual({});
  }
  await importFile(player, withSave({ position: {} }));
  await expect(player.sheet).toContainText(/3 records.*Left out as unreadable: 1 saved game/);
  forgiveFailedRequests(errors);
});

test("an import into a full store says so, and can be played @desktop", async ({ page, player }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await importFile(player, FILE);
  await expect(player.sheet).toContainText(/Imported, but not saved.*Keep the file/);
  await player.open("lights");
  await expect(player.stat("Presses")).toHaveText("2");
  await expect(player.stat("Best")).toHaveText("15");
});
