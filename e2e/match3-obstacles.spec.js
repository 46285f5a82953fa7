import {
  EVERYTHING,
  expectBoardToMatchEngine,
  level2,
  openLevel,
  playGoodMove,
  readBoard,
  THREE,
} from "./support/match3.js";
import { expect, test } from "./support/test.js";

test.use({ reducedMotion: "reduce" });

const BARE = "0 0 0 0 0 0 0\n";
/** A goal that keeps a level from being won by its first move. */
const FAR_GOAL = "moves: 60\ngoal: score 99";

/**
 * Each level is played by swapping cells 17 and 24, which clears cells 22 to 24. `labels` are spoken before that,
 * `speech` after it, and `drawn` are the obstacles before and after.
 */
const LEVELS = {
  "three layers of ice": {
    terms: `goal: ice\nice:\n${BARE.repeat(3)}0 3 0 0 0 0 0\n${BARE.repeat(3)}`,
    labels: { 22: "red lantern, on very thick ice" },
    speech: /Ice cracked: 1\./,
    drawn: [["22 ice-3"], ["22 ice-2"]],
  },
  "bamboo crates": {
    cells: { 29: "A", 30: "B", 31: "C" },
    terms: "goal: crates",
    labels: { 29: "bamboo crate", 30: "bamboo crate, 2 layers", 31: "bamboo crate, 3 layers" },
    speech: /Crates hit: 3\..*bamboo crates: \d to go/,
    drawn: [
      ["29 crate-1", "30 crate-2", "31 crate-3"],
      ["30 crate-1", "31 crate-2"],
    ],
  },
  "a coin chain": {
    cells: { 22: "1&", 48: "2&" },
    terms: "goal: chains",
    labels: { 22: "red lantern, held by a coin chain" },
    speech: /Chains broken: 1\..*coin chains: 1 to go/,
    drawn: [["22 chain-1", "48 chain-1"], ["48 chain-1"]],
  },
  "wisteria that is cut": {
    cells: { 29: "V", 48: "V" },
    terms: "goal: vines",
    labels: { 29: "wisteria vine" },
    speech: /Vines cut: 1\..*wisteria vines: 1 to go/,
    drawn: [["29 vine-1", "48 vine-1"], ["48 vine-1"]],
  },
  "wisteria that grows": {
    cells: { 47: "_", 48: "V" },
    terms: "goal: vines",
    speech: /A vine grew over row 6, column 7\..*wisteria vines: 2 to go/,
    drawn: [["48 vine-1"], ["41 vine-1", "48 vine-1"]],
  },
  "a gift parcel": {
    cells: { 15: "P" },
    terms: "goal: 1 parcel\nexits: 4,2",
    labels: { 15: "gift parcel", 22: "red lantern, exit for parcels" },
    speech: /1 parcel delivered\..*gift parcels: done/,
  },
  "a moon gate": {
    terms: "portal: 7,7 1,2",
    labels: {
      1: expect.stringContaining("under moon gate 1, which comes from row 7, column 7"),
      48: expect.stringContaining("above moon gate 1, which leads to row 1, column 2"),
    },
    speech: /1 tile went through a moon gate/,
  },
  "a dragon spout": {
    // With a second move to make, the board is not reshuffled.
    cells: { 37: "2", 42: "2", 43: "2" },
    terms: "spawner: 2 drops 1 bomb",
    labels: { 1: expect.stringContaining("under a dragon spout that drops bomb") },
    speech: /New bomb at row 1, column 2/,
  },
  "a square that makes a sky lantern": {
    cells: { 22: "2", 30: "1", 31: "1" },
    terms: "seekers: yes\ngoal: make 2 seekers",
    speech: /New sky lantern at.*sky lanterns to make: 1 to go/,
  },
  "a sky lantern": {
    cells: { 17: "1+", 48: "A" },
    terms: "goal: crates",
    labels: { 17: "red lantern, sky lantern" },
    speech: /Fired: sky lantern\. The sky lantern landed at row 7, column 7\..*bamboo crates: done/,
    drawn: [["48 crate-1"], []],
  },
};

for (const [name, { cells, terms, labels = {}, speech, drawn = [[], []] }] of Object.entries(LEVELS)) {
  test(`drawn, spoken and played: ${name} @phone`, async ({ page, player }) => {
    await openLevel(player, level2({ ...THREE, ...cells }, `${FAR_GOAL}\n${terms}`));
    expect({ ...(await player.labels()) }).toMatchObject(labels);
    await expectBoardToMatchEngine(player);
    expect((await page.evaluate(readBoard)).obstacles).toEqual(drawn[0]);

    await player.tap(17, 24);
    await expect(player.speech).toContainText(speech);
    await expectBoardToMatchEngine(player);
    expect((await page.evaluate(readBoard)).obstacles).toEqual(drawn[1]);
  });
}

test("a crate or a chained tile is not swapped, and costs no move @phone", async ({ player }) => {
  await openLevel(player, level2({ ...THREE, 8: "A", 12: "2&" }, FAR_GOAL));
  await player.tap(7, 8);
  await expect(player.speech).toContainText("Cannot be swapped: bamboo crate.");
  await player.tap(12);
  await expect(player.speech).toContainText("Cannot be swapped: yellow star, held by a coin chain.");
  expect((await player.stored("save.match3-file")).save.log).toEqual([]);
});

test("a level with no room for a move is lost, and says so @phone", async ({ player }) => {
  await openLevel(player, "version: 2\nmoves: 9\ngoal: score 5\nboard: CCCC/1121");
  await player.tap(7, 6);
  await expect(player.sheet).toContainText("No swap is left");
});

test("the rules show what this level has, and nothing else @phone", async ({ player }) => {
  await openLevel(player, level2({ ...THREE, 8: "A" }, `${FAR_GOAL}\nportal: 7,7 1,2`));
  await player.use("How to play");
  await expect(player.sheet).toContainText(/bamboo crate.*moon gate/);
  await expect(player.sheet).not.toContainText(/coin chain|wisteria|gift parcel|dragon spout|sky lantern/);
});

test("with every obstacle in motion, play and undo end as the engine says @phone", async ({
  page,
  player,
}) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await openLevel(player, EVERYTHING);
  for (let move = 0; move < 3; move++) {
    const { view } = await playGoodMove(player);
    await expect(player.speech).toContainText(`${view.level.moves_left} moves left`);
    await expectBoardToMatchEngine(player);
  }
  await player.use("Undo");
  await expect(player.stat("Moves")).toHaveText("97");
  await expectBoardToMatchEngine(player);
});

test.describe("in Chinese", () => {
  test.use({ locale: "zh" });

  test("each obstacle is spoken by its name @phone", async ({ player }) => {
    await openLevel(player, EVERYTHING, "打开关卡文件");
    const labels = (await player.labels()).join();
    for (const name of ["三层冰", "竹箱", "铜钱链", "紫藤", "礼盒", "礼盒出口", "月门", "龙头", "孔明灯"])
      expect(labels).toContain(name);
    expect(labels).not.toMatch(/[a-z]/i);
  });
});
