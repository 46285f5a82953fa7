import { expect, test } from "./support/test.js";

const ACROSS_THE_TOP = "classic:4x2:outside:abcaacba";
const DEAD_END = "classic:3x2:outside:abcacb";

/** Opens a given deal, as if it had been saved. */
async function openDeal(player, setup) {
  const { save } = await player.server.play({ pairs: { restart: { setup } } });
  const figure = { params: { width: 6, height: 10 }, unit: "milliseconds", value: 0 };
  await player.store({
    "gridlight.save.pairs": JSON.stringify({ version: 1, underway: false, figure, save }),
  });
  await player.open("pairs");
}

test("the default board is cleared, pair by pair, for a record", async ({ player }) => {
  await player.open("pairs");
  for (let left = 29; left >= 0; left--) {
    const { from, to } = await player.goodMove();
    await player.tap(from, to);
    await expect(player.stat("Pairs")).toHaveText(`${left}`);
  }
  await expect(player.sheet).toContainText(/Board cleared!.*6 × 10.*New record!/);
});

test("the path is drawn through its corners, round the outside but within the frame", async ({
  page,
  player,
}) => {
  await page.clock.install();
  await openDeal(player, ACROSS_THE_TOP);
  await player.stopClock();
  await player.tap(0, 3);
  await expect(page.locator(".path circle")).toHaveCount(4);

  const corners = await page.locator(".path circle").evaluateAll((beads) => {
    return beads
      .map((bead) => bead.getBoundingClientRect())
      .map((box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 }));
  });
  const within = ({ x, y }, box) => x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height;
  const [cells, frame] = [await player.grid.boundingBox(), await page.locator(".board").boundingBox()];
  expect(within(corners[0], await player.cell(0).boundingBox())).toBe(true);
  expect(within(corners[3], await player.cell(3).boundingBox())).toBe(true);
  expect(corners.map((corner) => within(corner, cells))).toEqual([true, false, false, true]);
  expect(corners.every((corner) => within(corner, frame))).toBe(true);
});

test("three fast taps clear two tiles, and a tile does not pair with itself", async ({ page, player }) => {
  await openDeal(player, ACROSS_THE_TOP);
  await player.tap(1, 1);
  await player.tap(0, 3, 4);
  await expect(page.getByRole("gridcell", { name: "selected" })).toHaveId("cell-4");
  await expect(page.getByRole("gridcell", { name: "empty" })).toHaveCount(2);
  await player.tap(1);
  await expect(page.getByRole("gridcell", { name: "selected" })).toHaveId("cell-1");
  await expect(player.stat("Pairs")).toHaveText("3");
});

test("a board with no pair left says so, and undo or a shuffle frees it @phone", async ({ player }) => {
  await openDeal(player, DEAD_END);
  await player.tap(0, 3);
  await expect(player.notices).toContainText("No pair can be linked");
  await player.use("Undo");
  await expect(player.notices).toBeEmpty();
  await player.expectTilesToMatchEngine();

  await player.tap(0, 3);
  await expect(player.notices).toContainText("No pair can be linked");
  await player.use("Shuffle");
  await expect(player.notices).toBeEmpty();
  await player.expectTilesToMatchEngine();
});

test("a hint says so when it knows no way to clear the board @phone", async ({ player }) => {
  await openDeal(player, "classic:3x2:outside:abcbac");
  await player.use("Hint");
  await expect(player.notices).toContainText("This may be a dead end");
  await player.use("Shuffle");
  await expect(player.notices).toBeEmpty();
  await player.use("Hint");
  await expect(player.speech).toContainText("Hint:");
  expect(await player.notices.textContent()).toBe("");
});

test("the size and inside-only paths are chosen, and the board turns with the screen @phone", async ({
  page,
  player,
}) => {
  await player.open("pairs");
  await player.use("New");
  await player.touch(page.getByRole("radio", { name: "18 × 8" }));
  await player.touch(page.getByRole("switch", { name: "Inside only" }));
  await player.use("Start");
  await expect(player.stat("Pairs")).toHaveText("72");
  expect(await player.view()).toMatchObject({ width: 18, height: 8, inside_only: true });

  for (const [width, height, rows, left] of [
    [360, 640, 18, 71],
    [640, 360, 8, 70],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(player.grid).toHaveAttribute("aria-rowcount", `${rows}`);
    const { from, to } = await player.goodMove();
    await player.tap(from, to);
    await expect(player.stat("Pairs")).toHaveText(`${left}`);
    await player.expectTilesToMatchEngine();
  }
});

test("restart asks first, then deals the same board @desktop", async ({ player }) => {
  await player.open("pairs");
  const dealt = await player.labels();
  const { from, to } = await player.goodMove();
  await player.tap(from, to);
  await expect(player.stat("Pairs")).toHaveText("29");
  await player.use("Restart");
  await player.use("Keep playing");
  await expect(player.stat("Pairs")).toHaveText("29");
  await player.use("Restart");
  await player.use("Restart");
  await expect.poll(() => player.labels()).toEqual(dealt);
});

test("the default tiles are at least 44 pixels wide @phone", async ({ page, player }) => {
  await player.open("pairs");
  const faceShare = await page
    .locator(".tile")
    .first()
    .evaluate((tile) => {
      return Number.parseFloat(getComputedStyle(tile, "::before").width) / tile.offsetWidth;
    });
  expect((await player.cell(0).boundingBox()).width * faceShare).toBeGreaterThanOrEqual(44);
});
