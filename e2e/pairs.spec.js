import { linkPair, openDeal } from "./support/pairs.js";
import { asTexts } from "./support/sharing.js";
import { expect, test } from "./support/test.js";

const ACROSS_THE_TOP = "classic:4x2:outside:abcaabca";

test("the default board is cleared, pair by pair, for a record @phone @slow", async ({ player }) => {
  await player.open("pairs");
  for (let pair = 0; pair < 30; pair++) await linkPair(player);
  await expect(player.sheet).toContainText(/Board cleared!.*6 × 10.*Best · /);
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

test("a board under gravity is cleared, its tiles always where the engine has them @phone", async ({
  page,
  player,
}) => {
  await player.open("pairs");
  await player.use("New");
  await player.touch(page.getByRole("radio", { name: "6 × 4" }));
  await player.touch(page.getByRole("radio", { name: "Tiles fall" }));
  await player.use("Start");
  await expect(player.notices).toHaveText("Tiles fall");
  expect(await player.view()).toMatchObject({ width: 6, height: 4, gravity: "down" });

  let slides = 0;
  for (let pair = 0; pair < 12; pair++) {
    await linkPair(player);
    if ((await player.speech.textContent()).includes("slid")) slides++;
    await player.expectTilesToMatchEngine();
  }
  expect(slides).toBeGreaterThan(0);
  await expect(player.sheet).toContainText(/Board cleared!.*6 × 4 · Tiles fall.*Best · /);
});

test("a board with gravity has the chosen shape and its record, however the phone is held @phone", async ({
  page,
  player,
}) => {
  const record = (width, height, value) => [
    `pairs/classic/${width}x${height}/down`,
    { params: { width, height, gravity: "down" }, unit: "milliseconds", value },
  ];
  const best = Object.fromEntries([record(6, 10, 61_000), record(10, 6, 75_000)]);
  await player.store(asTexts({ "gridlight.records": { version: 1, best } }));
  await page.setViewportSize({ width: 640, height: 360 });
  await player.open("pairs");
  await player.use("New");
  await player.touch(page.getByRole("radio", { name: "Tiles fall" }));
  await player.use("Start");
  await expect(player.stat("Best")).toHaveText("1:01");
  await expect(page.locator(".caption")).toContainText("6 × 10");

  for (const step of ["New", "Swap width and height", "Start"]) await player.use(step);
  await expect(player.stat("Best")).toHaveText("1:15");
  expect(await player.view()).toMatchObject({ width: 10, height: 6 });
  expect((await player.stored("records")).best).toEqual(best);
});

test("where paths must stay inside, the refusal and the rules say so, under gravity too @phone", async ({
  player,
}) => {
  await openDeal(player, "classic:4x2:inside:down:abbacddc");
  await player.tap(0, 3);
  await expect(player.notices).toContainText("inside the frame");
  await player.use("How to play");
  await expect(player.sheet).toContainText(/must stay inside the frame.*tiles slide/);
});

test("a tap follows a tile that is about to fall, and undo slides it back @phone", async ({
  page,
  player,
}) => {
  await page.clock.install();
  await openDeal(player, "classic:2x3:outside:down:abccab");
  await player.stopClock();
  await player.tap(2, 3);
  await expect(player.stat("Pairs")).toHaveText("2");
  await player.tap(0);
  await page.clock.runFor(500);
  await expect(page.getByRole("gridcell", { name: "selected" })).toHaveId("cell-2");

  // The linked pair stays selected while it fades.
  await expect(page.locator(".tile.selected")).toHaveCount(1);
  const fallen = await page.locator(".tile.selected").elementHandle();
  await player.use("Undo");
  await expect(player.stat("Pairs")).toHaveText("3");
  await player.expectTilesToMatchEngine();
  expect(await fallen.evaluate((tile) => tile.isConnected && tile.style.translate)).toBe("0px");
});

test("the arrows point where tiles go, even on a board that lies on its side @phone", async ({
  page,
  player,
}) => {
  const start = { params: { width: 18, height: 8, gravity: "down" }, seed: "wide" };
  await openDeal(player, (await player.server.play({ pairs: { start } })).save.setup);
  await expect(page.locator(".ground")).toHaveAttribute("data-gravity", "right");
  await expect(page.locator(".caption")).toContainText("Tiles slide right");
  await page.setViewportSize({ width: 640, height: 360 });
  await expect(page.locator(".ground")).toHaveAttribute("data-gravity", "down");
});

test("a shape is chosen, and its walls are named and cannot be picked @desktop", async ({ page, player }) => {
  await player.open("pairs");
  await player.use("New");
  await player.touch(page.getByRole("radio", { name: "Pagoda" }));
  await player.use("Start");
  await expect(page.getByRole("gridcell", { name: "wall" })).toHaveCount(7);
  await expect(player.grid).toHaveAttribute("aria-rowcount", "10");
  await player.tap((await player.view()).walls[0]);
  await linkPair(player);
  await player.expectTilesToMatchEngine();
});

test("auto-complete steps, yields to a tap, and finishes for no record @desktop", async ({
  page,
  player,
}) => {
  await page.clock.install();
  await player.open("pairs");
  await player.stopClock();
  await player.use("Auto");
  await expect(player.stat("Pairs")).toHaveText("29");
  await page.clock.runFor(1000);
  await expect(player.stat("Pairs")).toHaveText("28");
  await player.use("Step");
  await expect(player.stat("Pairs")).toHaveText("27");
  await player.tap((await player.goodMove()).from);
  await expect(player.button("Stop")).toBeHidden();

  await page.clock.resume();
  await player.use("Auto");
  await player.use("Finish");
  await expect(player.sheet).toContainText(/Board cleared!.*Help used: no record/);
  await expect(page.locator(".tiles .tile")).toHaveCount(0);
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
