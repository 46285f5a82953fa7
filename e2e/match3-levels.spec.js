import {
  expectBoardToMatchEngine,
  ICE,
  level,
  openLevel,
  openMode,
  playGoodMove,
  readBoard,
  THREE,
} from "./support/match3.js";
import { openRecords } from "./support/sharing.js";
import { expect, test } from "./support/test.js";

const goal = (page, name) => page.getByRole("img", { name });

test("a level won from the map leads on, and its stars are kept @phone", async ({ page, player }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  Object.assign(player, { game: "match3", slot: "match3-levels" });
  await page.goto("#/match3/levels");
  await player.touch(page.locator(".land [aria-current]"));
  await player.settled();
  let reply;
  do {
    reply = await playGoodMove(player);
    await expect(player.stat("Moves")).toHaveText(`${reply.view.level.moves_left}`);
    await player.settled();
  } while (reply.status === "playing");
  await expect(player.sheet).toContainText("Level complete");
  await expect(player.sheet.locator(".earned")).toHaveCount(reply.record.stars);

  await player.use("Next level");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Level 2");
  await openRecords(player);
  await expect(player.sheet).toContainText(new RegExp(`Match-3Levels · 1 \\D+${reply.record.stars}`));
});

test("a lesson shows its tip and points at a swap, which keys can make @desktop", async ({
  page,
  player,
}) => {
  await openLevel(player, level(THREE, "moves: 30\ngoal: score 99\ntip: Try the lantern.\nguide: 3,4 4,4"));
  await expect(page.locator(".level-words")).toHaveText("Try the lantern.");
  await expect(player.speech).toContainText(/Try the lantern\..*30 moves left.*row 3, column 4/i);
  await expect(page.locator(".guide")).toBeVisible();

  await player.grid.focus();
  for (const key of ["Down", "Down", "Right", "Right", "Right"]) await page.keyboard.press(`Arrow${key}`);
  await page.keyboard.press("Shift+ArrowDown");
  await expect(player.speech).toContainText("29 moves left");
  await expect(page.locator(".guide")).toHaveCount(0);
  await expect(player.notices).toBeEmpty();
});

test("goals run down to a win, and spare moves earn stars @desktop", async ({ page, player }) => {
  await openLevel(player, level(THREE, "moves: 5\nstars: 2 4\ngoal: 3 of kind 1"));
  await expect(goal(page, "red lantern: 3 to go")).toHaveText("3");
  await expect(goal(page, "3 stars at stake")).toBeVisible();
  await player.tap(17, 24);
  await expect(goal(page, "red lantern: done")).toBeVisible();
  await expect(player.sheet).toContainText("Level complete");
  await expect(player.sheet.locator(".earned")).toHaveCount(3);
});

test("a level is lost with its last move, and says what was still wanted @phone", async ({
  page,
  player,
}) => {
  await openLevel(player, level(THREE, "moves: 2\ngoal: 10 of kind 1"));
  await player.tap(17, 24);
  await expect(player.speech).toContainText("1 move left");
  const { level: lost } = (await playGoodMove(player)).view;
  const { left } = lost.goals[0];
  await expect(player.sheet).toContainText(
    new RegExp(`Out of moves.*You got ${100 - 10 * left}% of the way`),
  );
  await expect(player.sheet).not.toContainText("So close");
  await expect(player.sheet.getByRole("img", { name: `red lantern × ${left}` })).toBeVisible();
  await player.use("Try again");
  await expect(goal(page, "red lantern: 10 to go")).toBeVisible();
  await expectBoardToMatchEngine(player);
});

test("four in a line make a stripe, and undo takes it back with the ice @phone", async ({ page, player }) => {
  await openLevel(
    player,
    level({ ...THREE, 25: "1", 0: "_" }, `moves: 60\ngoal: ice\n${ICE.replace("0", "_")}`),
  );
  const before = await page.evaluate(readBoard);
  expect(await player.labels()).toMatchObject({
    0: "hole",
    22: "red lantern, on ice",
    23: "red lantern, on thick ice",
  });
  await player.tap(17, 24);
  await expect(player.speech).toContainText("New row stripe at");
  await expect(player.cell(24)).toHaveAccessibleName("red lantern, row stripe");
  await expectBoardToMatchEngine(player);

  await player.use("Undo");
  await expect(goal(page, "ice: 7 to go")).toBeVisible();
  await expect.poll(() => page.evaluate(readBoard)).toEqual(before);
});

const POWERS = {
  "row stripe": { ...THREE, 17: "1-" },
  "column stripe": { ...THREE, 17: "1|" },
  bomb: { ...THREE, 17: "1*" },
  prism: { 17: "@" },
  "two stripes": { 17: "1-", 24: "2|" },
  "stripe and bomb": { 17: "1-", 24: "2*" },
  "two bombs": { 17: "1*", 24: "2*" },
  "prism and stripe": { 17: "@", 24: "7|" },
  "prism and bomb": { 17: "@", 24: "7*" },
  "two prisms": { 17: "@", 24: "@" },
};

for (const [power, cells] of Object.entries(POWERS)) {
  test(`firing: ${power} @phone`, async ({ player }) => {
    await openLevel(player, level({ ...cells, 27: "3*", 45: "2-" }));
    await player.tap(17, 24);
    await expect(player.speech).toContainText(new RegExp(`Fired: ${power}[,.]`));
    await expectBoardToMatchEngine(player);
  });
}

for (const reducedMotion of ["no-preference", "reduce"]) {
  test(`wild tapping among specials and holes ends as the engine says (${reducedMotion}) @phone`, async ({
    page,
    player,
  }) => {
    await page.emulateMedia({ reducedMotion });
    const holes = { 0: "_", 6: "_", 10: "_", 32: "_", 48: "_" };
    await openLevel(
      player,
      level({ ...holes, 17: "1-", 24: "2*", 35: "@", 20: "3|", 40: "1*" }, "moves: 99\ngoal: score 300"),
    );
    await player.tap(17, 24, 17, 24, 35, 36, 10, 11, 40, 41, 31, 32);
    for (let round = 0; round < 3; round++) {
      const { from, to } = await player.goodMove();
      await player.tap(from, to, round + 1, round + 8, from, to, 42, 43);
    }
    await player.catchUp();
    await expectBoardToMatchEngine(player);
    await expect(player.stat("Moves")).not.toHaveText("99");
  });
}

test("a board with no move left is reshuffled in view @phone", async ({ player }) => {
  await openLevel(
    player,
    "version: 1\nmoves: 40\nkinds: 8\ngoal: score 60\nboard:\n. . . .\n. . _ .\n. . . .",
  );
  for (let reshuffled = false; !reshuffled; ) {
    const { events, view } = await playGoodMove(player);
    await expect(player.speech).toContainText(`${view.level.moves_left} moves left`);
    reshuffled = events.at(-1).type === "reshuffled";
  }
  await expect(player.notices).toContainText("shuffled");
  await expectBoardToMatchEngine(player);
});

test("Relaxed has no clock, keeps a record, and can be undone @desktop", async ({ page, player }) => {
  await openMode(player, "relaxed");
  await expect(page.getByRole("meter")).toHaveCount(0);
  const { score } = (await playGoodMove(player)).view;
  await expect(player.speech).toContainText(`Score ${score}`);
  await expectBoardToMatchEngine(player);
  await player.use("Undo");
  await expect(player.stat("Score")).toHaveText("0");
  await expectBoardToMatchEngine(player);
  await openRecords(player);
  await expect(player.sheet).toContainText(`Relaxed${score} points`);
});
