import axe from "axe-core";
import { asTexts, download, fixture, importFile, openRecords } from "./support/sharing.js";
import { expect, test } from "./support/test.js";

const sentence = (page) => page.locator(".sentence");
const card = (page) => page.getByRole("link", { name: "Lights Out" });

/** @returns the cells whose spoken name has this word */
const cellsCalled = async (player, word) =>
  (await player.labels()).flatMap((label, cell) => (label.split(", ").includes(word) ? [cell] : []));

async function openLesson(player, id, title) {
  await player.page.goto(`#/lights/course?lesson=${id}`);
  await reachLesson(player, title);
}

async function reachLesson(player, title) {
  await expect(player.page.locator(".course").getByRole("heading", { level: 2 })).toContainText(title);
  await player.settled();
}

async function goOn(player, title, button = "Next") {
  await player.use(button);
  await reachLesson(player, title);
}

/** Waits for a sentence, then presses the lamps that have a ring, by their numbers if they have any. */
async function pressRings(player, words) {
  await expect(sentence(player.page)).toContainText(words);
  const rings = player.page.locator(".hint-ring");
  await expect(rings.first()).toBeVisible();
  const points = await rings.evaluateAll((all) =>
    all
      .sort((a, b) => Number(a.textContent) - Number(b.textContent))
      .map((ring) => ring.getBoundingClientRect())
      .map(({ x, y, width }) => ({ x: x + width / 2, y: y + width / 2 })),
  );
  for (const point of points) await player.tapAt(point);
}

/** A player who knows nothing but what the course's screens have shown. */
class Learner {
  /** For each last row that the course has drawn, the columns that it drew a dot in. */
  table = new Map();

  constructor(player) {
    this.player = player;
  }

  async readTable() {
    const cards = this.player.page.locator(".chase-table").getByRole("img");
    await expect(cards.first()).toBeVisible();
    const entries = await cards.evaluateAll((all) =>
      all.map((card) => [
        [...card.querySelectorAll(".lamp")].map((lamp) => (lamp.matches(".lit") ? "lit" : "dark")).join(),
        [...card.querySelectorAll(".socket")].flatMap((dot, column) =>
          dot.matches(".pressed") ? [column] : [],
        ),
      ]),
    );
    for (const [lastRow, columns] of entries) this.table.set(lastRow, columns);
  }

  async row(number) {
    return (await this.player.labels()).slice(5 * number, 5 * number + 5).map((label) => label.split(",")[0]);
  }

  /** Taps, and waits to see each press on the board. */
  async press(cells) {
    for (const cell of cells) {
      const before = await this.player.cell(cell).getAttribute("aria-label");
      await this.player.tap(cell);
      await expect(this.player.cell(cell)).toHaveAttribute(
        "aria-label",
        before.startsWith("lit") ? /^dark/ : /^lit/,
      );
    }
  }

  /** The state that the goal on the screen does not want. */
  async wrong() {
    return (await this.player.page.locator(".goal-line").textContent()).includes("off") ? "lit" : "dark";
  }

  async chase() {
    const wrong = await this.wrong();
    for (let row = 0; row < 4; row++) {
      const lamps = await this.row(row);
      await this.press(lamps.flatMap((lamp, column) => (lamp === wrong ? [5 * (row + 1) + column] : [])));
    }
  }

  async pressOnTop() {
    await this.press(this.table.get((await this.row(4)).join()));
  }

  async solve() {
    const wrong = await this.wrong();
    await this.chase();
    if (!(await this.row(4)).includes(wrong)) return;
    await this.pressOnTop();
    await this.chase();
  }

  /** Waits for a sentence, then solves a lesson's board with the table that the lesson shows on the way. */
  async learnTable(words) {
    await expect(sentence(this.player.page)).toContainText(words);
    await this.chase();
    await this.readTable();
    await this.pressOnTop();
    await this.chase();
  }
}

/** Solvable boards, made by pressing a dark one at random. */
function randomBoards(count) {
  let seed = 2027;
  const tossCoin = () => {
    seed = (seed * 48271) % 2147483647;
    return seed > 2 ** 30;
  };
  const distance = (a, b) => Math.abs((a % 5) - (b % 5)) + Math.abs(Math.floor(a / 5) - Math.floor(b / 5));
  const cells = [...Array(25).keys()];
  return Array.from({ length: count }, () => {
    const presses = cells.filter(tossCoin);
    const lamps = cells.map((lamp) => presses.filter((cell) => distance(cell, lamp) <= 1).length % 2);
    return `v1.${lamps.join("").match(/.{5}/g).join("-")}`;
  });
}

test("a newcomer wins within two taps of the home page, and comes back to the next lesson @phone", async ({
  page,
  player,
}) => {
  await page.goto("./");
  await expect(card(page)).toBeVisible();
  await player.touch(card(page));
  await pressRings(player, "Press the ringed lamp");
  await expect(sentence(page)).toContainText("first win");
  expect(await cellsCalled(player, "lit")).toEqual([]);

  await page.goto("./");
  await expect(card(page)).toContainText("Lesson 2");
  await player.touch(card(page));
  await reachLesson(player, "Lesson 2");
  await page.reload();
  await reachLesson(player, "Lesson 2");
});

test("a place in the course of version 1 opens, and moves with an export @phone", async ({
  player,
  friend,
}) => {
  await player.store(asTexts(fixture("lessons-1.json")));
  await openRecords(player);
  await importFile(friend, await download(player, "Export"));
  await friend.use("Got it");
  await expect(card(friend.page)).toContainText("Lesson 3");
});

test("a learner who knows only what the course shows solves random boards and Classic @phone @slow", async ({
  page,
  player,
}) => {
  test.slow();
  await page.emulateMedia({ reducedMotion: "reduce" });
  const learner = new Learner(player);
  await page.goto("./");
  await player.touch(card(page));
  await pressRings(player, "four neighbours switch");

  await goOn(player, "Press it again");
  const dealt = await cellsCalled(player, "lit");
  await pressRings(player, "mistake on purpose");
  await pressRings(player, "press it again");
  await expect(sentence(page)).toContainText("Mistake gone");
  expect(await cellsCalled(player, "lit")).toEqual(dealt);
  await player.use("Hint");
  await pressRings(player, "the one press that wins");

  await goOn(player, "Any order");
  await pressRings(player, "then 2");
  await pressRings(player, "backwards");
  await expect(sentence(page)).toContainText("order never matters");
  expect(await cellsCalled(player, "lit")).toEqual([]);

  await goOn(player, "Chase the lights");
  await expect(sentence(page)).toContainText("press under each lit lamp");
  await learner.chase();

  await goOn(player, "The last row", "Keep learning");
  await learner.learnTable("Chase the lights down");
  await goOn(player, "On your own");
  await learner.solve();

  await goOn(player, "Quiet patterns");
  const picture = await cellsCalled(player, "lit");
  await expect(page.locator(".hint-ring")).toHaveCount(12);
  await pressRings(player, "all 12");
  await expect(sentence(page)).toContainText("The same picture");
  expect(await cellsCalled(player, "lit")).toEqual(picture);

  await goOn(player, "A shorter way");
  await pressRings(player, "the other 3");
  await goOn(player, "Light them all");
  await learner.learnTable("press under each dark lamp");

  await player.use("Play Classic");
  await expect(player.stat("Lit")).toHaveText("0/25");
  await learner.solve();
  await expect(player.sheet).toContainText("All lit!");
  await expect(player.sheet).not.toContainText("Help used");

  expect(learner.table.size).toBe(14);
  for (const id of randomBoards(8)) {
    await player.visit(`lights?puzzle=${id}`);
    await learner.solve();
    await expect(player.stat("Lit")).toHaveText("0/25");
  }
});

test("both ways of the shorter lesson win @phone", async ({ player, server }) => {
  await openLesson(player, "shorter", "A shorter way");
  const lamps = (await player.labels()).map((label) => Number(label.startsWith("lit")));
  const puzzle = `v1.${lamps.join("").match(/.{5}/g).join("-")}`;
  for (const [word, count] of Object.entries({ dotted: 9, hint: 3 })) {
    const cells = await cellsCalled(player, word);
    let reply = await server.play({ lights: { start: { params: { puzzle }, seed: "" } } });
    for (const cell of cells) {
      const act = { position: reply.position, action: { type: "press", cell }, elapsed_ms: 0 };
      reply = await server.play({ lights: { act } });
    }
    expect([reply.status, reply.view.presses]).toEqual(["won", count]);
  }
});

test("a wrong tap is never a dead end @phone", async ({ page, player }) => {
  await openLesson(player, "last-row", "The last row");
  const dealt = await cellsCalled(player, "lit");
  await expect(page.locator(".hint-ring")).toHaveCount(0);
  await player.tap(2);
  await expect(player.notices).toContainText("Not that one.");
  await expect(player.speech).toHaveText("Hint: row 2, column 1 and row 2, column 4.");
  await expect(page.locator(".hint-ring")).toHaveCount(2);
  expect(await cellsCalled(player, "lit")).toEqual(dealt);

  await openLesson(player, "alone", "On your own");
  const learner = new Learner(player);
  await learner.press([2, 24, 11]);
  await learner.readTable();
  await learner.solve();
  await expect(sentence(page)).toContainText("That solves any solvable 5 × 5");
});

test("skipping, the first four lessons or a star lead Play to the levels, and the course stays in reach @phone", async ({
  page,
  player,
  friend,
}) => {
  await openLesson(player, "press", "One press");
  await player.use("Skip");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Level 1");
  await player.touch(page.locator(".mode-switch"));
  await player.touch(player.sheet.getByRole("link", { name: "Course" }));
  await reachLesson(player, "Lesson 1");
  await page.goto("#/lights/puzzles");
  await goOn(player, "Lesson 1", "Course");
  await player.use("Lessons");
  await player.touch(player.sheet.getByRole("link", { name: "Quiet patterns" }));
  await reachLesson(player, "Lesson 7");
  await page.goto("#/");
  await expect(card(page)).toHaveAttribute("href", "#/lights/puzzles?next");
  await expect(page.getByRole("link", { name: "Course" })).toHaveCount(0);

  await page.evaluate(() => localStorage.clear());
  await openLesson(player, "chase", "Chase the lights");
  await new Learner(player).chase();
  await expect(player.button("Play levels")).toBeFocused();
  await page.goto("./");
  await expect(card(page)).toHaveAttribute("href", "#/lights/puzzles?next");

  await friend.store({
    "gridlight.stars": JSON.stringify({ version: 1, best: { "lights/level/first-1": 3 } }),
  });
  await friend.page.goto("./");
  await expect(card(friend.page)).toHaveAttribute("href", "#/lights/puzzles?next");
});

test("a lesson is passed by keyboard, and axe finds nothing in the teaching @desktop", async ({
  page,
  player,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  async function expectNoFindings() {
    await page.evaluate(axe.source);
    // axe judges no contrast against a gradient, so the page is given its plain colour.
    await page.evaluate(() => document.body.style.setProperty("background-image", "none"));
    expect(await page.evaluate(async () => (await window.axe.run()).violations)).toEqual([]);
  }
  await openLesson(player, "press", "One press");
  await expect(player.speech).toHaveText("Hint: row 2, column 3.");
  for (const key of ["ArrowDown", "h", "Enter"]) await page.keyboard.press(key);
  await expect(player.button("Next")).toBeFocused();
  await expectNoFindings();
  await page.keyboard.press("Enter");
  await reachLesson(player, "Lesson 2");

  await openLesson(player, "alone", "On your own");
  await expectNoFindings();
  await player.visit("lights/puzzles?level=five-1");
  await player.use("How to solve 5 × 5");
  await expect(player.sheet).toBeVisible();
  await expectNoFindings();
  await player.visit("lights/puzzles?level=first-1");
  await player.tap(0, 0, 4);
  await player.use("Review the wasted presses");
  await expectNoFindings();
});
