import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { Designer } from "./support/editor.js";
import { holdJobs } from "./support/held-jobs.js";
import { chooseFile, EVERYTHING, playGoodMove } from "./support/match3.js";
import { Player } from "./support/player.js";
import { BINARY } from "./support/server.js";
import { asTexts, download, fixture, importFile, openRecords, sharedLink } from "./support/sharing.js";
import { test as base, expect, forgiveFailedRequests } from "./support/test.js";
import { overlap, playTouches, tapSteps } from "./support/touch.js";

const test = base.extend({ designer: ({ player }, use) => use(new Designer(player)) });
test.use({ reducedMotion: "reduce" });

const STORED = fixture("own-levels-1.json");
const TUNING = { timeout: 60_000 };

/** How each level is drawn on the blank 8 × 8 board, and what a friend must then find in it. */
const LEVELS = {
  ice: {
    async draw(designer) {
      await designer.stroke(41, 46);
      await designer.player.use("2 layers");
      await designer.stroke(48, 55);
    },
    finds: { goals: ["ice"], "on ice": 6, "on thick ice": 8 },
  },
  "a wall of crates": {
    async draw(designer) {
      await designer.pick("Crate");
      await designer.player.use("3 layers");
      await designer.stroke(40, 47);
    },
    finds: { goals: ["crate"], "bamboo crate, 3 layers": 8 },
  },
  parcels: {
    async draw(designer) {
      await designer.pick("Parcel");
      await designer.player.use("Mirror");
      await designer.player.tap(2);
    },
    finds: { goals: ["parcel"], "gift parcel": 2, "exit for parcels": 8 },
  },
  "an order of stripes": {
    async draw(designer) {
      await designer.open("goals");
      await designer.player.touch(designer.player.sheet.getByRole("button", { name: "stripes to make" }));
      await designer.player.use("stripes to make: one more");
      await designer.player.use("Done");
    },
    finds: { goals: ["made"] },
  },
  "vines with portals": {
    async draw(designer) {
      await designer.pick("Vine");
      await designer.stroke(56, 63);
      await designer.stroke(48, 55);
      await designer.pick("Moon gate");
      await designer.player.tap(24, 7);
      await designer.stroke(25, 6);
      expect((await designer.draft()).portals).toEqual([
        { from: 24, to: 7 },
        { from: 25, to: 6 },
      ]);
    },
    finds: { goals: ["vine"], "wisteria vine": 16, "moon gate": 4 },
  },
};

for (const [name, { draw, finds }] of Object.entries(LEVELS)) {
  test(`${name}: drawn, tuned to 40%, and played by a friend @slow`, async ({
    designer,
    player,
    friend,
  }, info) => {
    await designer.newLevel();
    await draw(designer);
    await designer.fill("name", { Name: name });
    await player.use("Tune 40%");
    await expect(designer.message).toContainText(/Set to \d+ moves: Casual wins/, TUNING);
    const { moves, stars } = await designer.draft();
    await expect(designer.message).toContainText(`Set to ${moves} moves`);

    await friend.page.goto(await sharedLink(player));
    await friend.settled();
    Object.assign(friend, { game: "match3", slot: "match3-file" });
    const { level } = await friend.view();
    const { goals, ...counts } = finds;
    expect(level).toMatchObject({ name: { en: name }, moves, stars });
    expect(level.goals.map(({ goal }) => goal.type)).toEqual(goals);
    for (const [words, count] of Object.entries(counts))
      expect(await new Designer(friend).cellsWith(words), words).toHaveLength(count);
    await playGoodMove(friend);
    await expect(friend.stat("Moves")).toHaveText(`${moves - 1}`);

    // Other games than those of the tuning. One move can be worth 10 points, and a busy machine tunes on fewer games.
    const path = info.outputPath("shared.level");
    writeFileSync(path, level.file);
    const flags = ["--bot", "casual", "--games", "1000", "--seed", "7", "--json"];
    const rated = JSON.parse(execFileSync(BINARY, ["match3", "simulate", "--level", path, ...flags]));
    expect(Math.abs(rated.win_rate - 0.4)).toBeLessThan(0.1);
  });
}

test("strokes paint, bring and take their goals, and are undone whole", async ({
  designer,
  player,
  page,
}) => {
  await designer.newLevel();
  await expect(designer.message).toContainText("add a goal");
  expect(await designer.levels()).toEqual([]);
  await designer.stroke(8, 15);
  await designer.stroke(15, 31);
  await expect.poll(() => designer.cellsWith("on ice")).toEqual([8, 9, 10, 11, 12, 13, 14, 15, 23, 31]);
  await expect(designer.goals).toHaveAccessibleName("Goals: ice 10");
  await player.tap(9);
  await expect(designer.goals).toHaveAccessibleName("Goals: ice 9");

  await designer.pick("Parcel");
  await player.tap(0);
  await designer.pick("Parcel exit");
  await player.tap(56);
  await expect(designer.goals).toHaveAccessibleName("Goals: ice 9, gift parcels 1");
  await designer.pick("Eraser");
  await player.tap(0);
  await expect(designer.goals).toHaveAccessibleName("Goals: ice 9");
  await expect.poll(() => designer.cellsWith("exit")).toEqual([]);
  await expect(designer.message).toBeHidden();

  await designer.fill("board", { Columns: 3, Rows: 11 });
  await expect.poll(() => designer.cellsWith("on ice")).toEqual([3, 5]);
  await player.use("Undo");
  await expect(designer.goals).toHaveAccessibleName("Goals: ice 9");
  for (let step = 0; step < 5; step++) await page.keyboard.press("Control+z");
  await expect(designer.goals).toHaveAccessibleName("Goals: ice 8");
  await page.keyboard.press("Control+Shift+z");
  await player.use("Redo");
  await expect(designer.goals).toHaveAccessibleName("Goals: ice 9");
});

test("a pinch, or a thumb that grazes the next row, paints nothing by accident @phone", async ({
  designer,
  player,
  page,
}) => {
  await designer.newLevel();
  const [left, right, below] = await Promise.all([16, 19, 27].map((cell) => player.centreOf(cell)));
  await playTouches(page, [
    [0, [left]],
    [30, [left, below]],
    [30, []],
  ]);
  await expect.poll(() => designer.cellsWith("on ice")).toEqual([]);
  await expect(player.button("Undo")).toBeDisabled();
  await player.drag([left, { x: right.x, y: right.y + 0.55 * (below.y - right.y) }]);
  await expect.poll(() => designer.cellsWith("on ice")).toEqual([16, 17, 18]);
});

test("a tap on a brush counts straight after a quick stroke @phone", async ({ designer, player, page }) => {
  await designer.newLevel();
  const row = await Promise.all([48, 49, 51, 53, 55].map((cell) => player.centreOf(cell)));
  const brush = await overlap(player.button("Vine"));
  await playTouches(page, [...row.map((point) => [16, [point]]), [8, []], ...tapSteps(brush, 150)]);
  await expect(player.button("Vine")).toHaveAttribute("aria-pressed", "true");
  await expect(designer.goals).toHaveAccessibleName("Goals: ice 8");
});

test("the keyboard alone paints, and hears what it has done @desktop", async ({ designer, player, page }) => {
  await designer.newLevel();
  for (const key of ["2", "2", "ArrowDown", "ArrowDown", "Enter", "Shift+ArrowRight"])
    await page.keyboard.press(key);
  await expect(player.speech).toHaveText("bamboo crate, 2 layers");
  for (const key of ["6", "Enter", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect.poll(() => designer.cellsWith("bamboo crate, 2 layers")).toEqual([8, 9]);
  expect((await designer.draft()).portals).toEqual([{ from: 9, to: 10 }]);
});

test("a fault is marked on its cell, is saved, and holds back a game", async ({ designer, player, page }) => {
  await designer.newLevel();
  await designer.pick("Parcel");
  await player.tap(59);
  await expect(designer.message).toHaveText("The marked parcel starts on an exit. Move it up.");
  await page.reload();
  await expect(player.cell(59)).toHaveAccessibleName(/gift parcel.*Fault: The marked parcel/);
  expect(await page.locator(".mark.faulty").boundingBox()).toEqual(await player.cell(59).boundingBox());
  await player.use("Play");
  await designer.pick("Parcel");
  await player.tap(3, 59);
  await expect(designer.message).toBeHidden();
  await expect(page.locator(".mark.faulty")).toHaveCount(0);
});

test("rates go stale with a stroke, come back, and then stop", async ({ designer, player, page }) => {
  let [isHolding, asked] = [false, 0];
  const jobs = await holdJobs(page, () => ++asked && isHolding);
  const casual = page.locator(".rate[data-bot=casual]");
  await designer.newLevel();
  await designer.fill("moves", { Moves: 2 });
  await player.tap(27);
  await expect(designer.rates).toHaveAttribute("aria-busy", "false", TUNING);
  await expect(designer.rates).toContainText(
    /Random \d+% ±\d+ Casual \d+% ±\d+ Greedy \d+% ±\d+ Search \d+% ±\d+/,
  );
  const [before, askedInAll] = [await casual.textContent(), asked];
  await page.waitForTimeout(400);
  expect(asked).toBe(askedInAll);

  isHolding = true;
  await player.tap(36);
  await expect(casual).toHaveText(`${before}, out of date`);
  jobs.release();
  await expect(casual).not.toContainText("out of date");
  await expect(designer.rates).toHaveAttribute("aria-busy", "false", TUNING);
  expect(await casual.textContent()).not.toBe(before);
});

test("tuning mends a goal that is out of reach in one step, and says when it cannot @slow", async ({
  designer,
  player,
}) => {
  await designer.newLevel();
  await designer.stroke(0, 7);
  await designer.stroke(56, 63);
  await designer.fill("moves", { Moves: 1 });
  await designer.open("goals");
  await player.use("Add a goal");
  await player.touch(player.sheet.getByRole("button", { name: "points" }));
  await player.sheet.getByRole("spinbutton").fill("400");
  await player.use("Remove: ice");
  await player.use("Done");
  await expect(designer.message).toContainText(/out of reach: the bots’ best was \d+ of 400/, TUNING);
  await expect(designer.goals).toHaveClass(/faulty/);
  await player.touch(designer.rates);
  await player.sheet.getByRole("slider").fill("70");
  await player.use("Tune");
  await expect(designer.message).toContainText(/Set to \d\d moves: Casual wins (6[5-9]|7[0-5])%/, TUNING);
  await player.use("Undo");
  expect(await designer.draft()).toMatchObject({ moves: 1, stars: null });

  await designer.fill("goals", { points: 99_999 });
  await player.use("Tune 70%");
  await expect(designer.message).toContainText("No number of moves gives 70%: Casual never won", TUNING);
  await expect(designer.moves).toHaveText("1");
});

test("a test play leads back in one tap, and replaces the last without a question", async ({
  designer,
  player,
  page,
}) => {
  Object.assign(player, { game: "match3", slot: "match3-file" });
  await designer.newLevel();
  await designer.stroke(0, 7);
  await player.use("Play");
  await expect(player.stat("Moves")).toHaveText("20");
  await player.settled();
  await playGoodMove(player);
  await expect(player.stat("Moves")).toHaveText("19");
  await player.touch(page.getByRole("link", { name: "Back to the editor" }));
  await designer.fill("moves", { Moves: 25 });
  await player.use("Undo");
  await player.use("Undo");
  await player.use("Redo");
  await player.use("Play");
  await expect(player.stat("Moves")).toHaveText("20");
  await expect(player.sheet).toHaveCount(0);
  await page.reload();
  await player.settled();
  await player.use("Edit");
  await designer.opened();
  expect(await designer.levels()).toHaveLength(1);
});

test("a file and an odd name come back whole, and a friend can edit a copy @desktop", async ({
  designer,
  player,
  friend,
  page,
  errors,
}) => {
  const NAME = '../<b>"冰" # 1, 🎈';
  const open = (text) =>
    chooseFile(
      page,
      { name: "a.level", mimeType: "text/plain", buffer: Buffer.from(text) },
      "Open a level file",
    );
  await page.goto("#/match3/editor");
  await player.use("Start from…");
  await open("version: 1\nmoves: 0");
  await expect(player.sheet).toContainText("line 2: moves");
  await page.keyboard.press("Escape");
  await player.use("Start from…");
  await open(EVERYTHING);
  await designer.fill("name", { Name: NAME, "Tip in Chinese": "一，二" });
  await expect(page.getByRole("heading")).toHaveText(NAME);

  await player.use("Share");
  const link = await player.sheet.getByRole("textbox").inputValue();
  const [file] = await Promise.all([page.waitForEvent("download"), player.use("Save a level file")]);
  expect(file.suggestedFilename()).toBe("b 冰 # 1, 🎈.level");
  const setupOf = async (file) =>
    (await player.server.play({ match3: { start: { params: { file }, seed: "" } } })).save.setup;
  const typed = `${EVERYTHING}name: "${NAME.replaceAll('"', '""')}"\ntip: 一，二`;
  expect(await setupOf(readFileSync(await file.path(), "utf8"))).toBe(await setupOf(typed));

  const copier = new Designer(friend);
  for (let visit = 0; visit < 2; visit++) {
    await friend.page.goto(link);
    await expect(friend.page.locator(".level-words h2")).toHaveText(NAME);
    await friend.use("Edit");
    await copier.opened();
  }
  expect(await copier.levels()).toHaveLength(1);
  const { tip, stars, ...drawn } = await designer.draft();
  expect(await copier.draft()).toMatchObject(drawn);
  forgiveFailedRequests(errors);
});

test("the list is found from the modes, copies, asks before it deletes, and follows a second tab", async ({
  designer,
  player,
  page,
  context,
}) => {
  const cards = page.getByRole("listitem");
  await player.open("match3");
  await player.touch(page.locator(".mode-switch"));
  await player.touch(page.getByRole("link", { name: "Level editor" }));
  await player.use("Start from…");
  await player.sheet.getByRole("combobox").selectOption("full-moon");
  await player.use("Edit a copy");
  await designer.opened();

  const other = new Designer(new Player(await context.newPage(), player.server, player.hasTouch));
  await other.page.goto(page.url());
  await other.fill("moves", { Moves: 77 });
  await expect(designer.moves).toHaveText("77");
  await other.page.close();

  await player.touch(page.getByRole("link", { name: "Your levels" }));
  await player.use("Duplicate: Full moon");
  await expect(cards).toContainText([/Full moon \(copy\).*77 moves/, /Full moon 9 × 9/]);
  await player.use("Delete: Full moon");
  await player.use("Keep it");
  await expect(cards).toHaveCount(2);
  await player.use("Delete: Full moon");
  await player.use("Delete");
  await expect(cards).toContainText(["Full moon (copy)"]);
  await expect(cards).toHaveCount(1);
});

test("levels and links of version 1 open", async ({ designer, player, page }) => {
  await player.store(asTexts(STORED.store));
  await page.goto(STORED.link);
  await expect(page.locator(".level-words h2")).toHaveText("All of it");
  await player.touch(page.getByRole("link", { name: "Back to the editor" }));
  await designer.opened();
  const setupOf = (link) => new URLSearchParams(link.split("?")[1]).get("deal").replace(/^level:v1:\w+:/, "");
  expect(setupOf(await sharedLink(player))).toBe(setupOf(STORED.link));
  expect(await player.stored("levels")).toEqual(STORED.store["gridlight.levels"]);
});

test("an import takes new and later levels, keeps both of two that differ, and adds none twice", async ({
  designer,
  player,
  friend,
}) => {
  const [level] = STORED.store["gridlight.levels"].levels;
  await player.store(asTexts({ "gridlight.levels": { version: 1, levels: [level] } }));
  const copier = new Designer(friend);
  const exportOf = async (owner) => {
    await openRecords(owner);
    return download(owner, "Export");
  };
  const setMoves = async ({ page }, moves) => {
    await page.goto(`#/match3/editor?level=${level.id}`);
    await (page === player.page ? designer : copier).fill("moves", { Moves: moves });
  };
  const movesAfter = async (file, words) => {
    await importFile(friend, file);
    await expect(friend.sheet).toContainText(words);
    await friend.use("Got it");
    return (await copier.levels()).map(({ draft }) => draft.moves).sort();
  };

  const first = await exportOf(player);
  expect(await movesAfter(first, "1 level of your own")).toEqual([level.draft.moves]);
  expect(await copier.levels()).toEqual([level]);
  await setMoves(player, 41);
  expect(await movesAfter(await exportOf(player), "1 level of your own")).toEqual([41]);
  expect(await movesAfter(first, "no progress that is not here")).toEqual([41]);
  await setMoves(player, 42);
  await setMoves(friend, 43);
  const third = await exportOf(player);
  expect(await movesAfter(third, "1 level of your own")).toEqual([42, 43]);
  expect(await movesAfter(third, "no progress that is not here")).toEqual([42, 43]);
  expect(await movesAfter(third.replace('"kind":1', '"kind":99'), "damaged")).toEqual([42, 43]);
});

test("a level is drawn, rated and played with the host gone @site", async ({
  designer,
  player,
  page,
  host,
}) => {
  host.cacheControl = "no-store";
  await page.goto("./");
  await expect.poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);
  await host.stop();
  await page.reload();
  await designer.newLevel();
  await player.tap(27);
  await expect(designer.rates).toContainText(/Casual \d+%/);
  await player.use("Play");
  await expect(player.stat("Moves")).toHaveText("20");
});

test("an import keeps the work on a level that another tab deleted meanwhile", async ({
  designer,
  player,
  page,
  context,
}) => {
  await designer.newLevel();
  await designer.stroke(48, 55);
  const other = new Player(await context.newPage(), player.server, player.hasTouch);
  await openRecords(other);
  const earlier = await download(other, "Export");
  await other.page.goto("#/match3/editor");
  await other.use("Delete: Untitled level");
  await other.use("Delete");
  await expect.poll(() => designer.levels()).toEqual([]);
  await player.tap(0);
  await expect(designer.goals).toHaveAccessibleName("Goals: ice 9");
  await page.close();

  await importFile(other, earlier);
  await expect(other.sheet).toContainText("no progress that is not here");
});

test("a tuning that ends behind a sheet waits for it to close", async ({ designer, player, page }) => {
  await designer.newLevel();
  await player.tap(27, 28);
  const held = await holdJobs(page, (request) => "tune_level" in request);
  await player.use("Tune 40%");
  await held.asked;
  await designer.open("board");
  held.release();
  await expect(designer.message).toContainText("Trying", TUNING);
  // Each rating of so short a level takes a small part of this.
  await page.waitForTimeout(3000);
  expect((await designer.draft()).moves).toBe(20);
  await player.use("Done");
  await expect(designer.message).toContainText(/Casual wins/, TUNING);
  expect((await designer.draft()).moves).toBeLessThan(20);
});
