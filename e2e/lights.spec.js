import { expect, test } from "./support/test.js";

const FEWEST_ON_FIVE = [0, 1, 5, 6, 8, 9, 12, 13, 14, 16, 17, 18, 21, 22, 24];

async function startSize(player, size) {
  await player.use("New");
  const field = player.sheet.getByRole("spinbutton");
  await field.clear();
  await field.pressSequentially(`${size}`);
  await player.use("Start");
}

/** Whether the canvas is yellow at a point of the page. */
function looksLit(page, point) {
  return page.locator("canvas").evaluate((canvas, { x, y }) => {
    const { left, top } = canvas.getBoundingClientRect();
    return canvas.getContext("2d").getImageData(x - left, y - top, 1, 1).data[1] > 180;
  }, point);
}

test("a press flips a cross, and undo flips it back", async ({ page, player }) => {
  await player.open("lights");
  await player.tap(7);
  await expect(player.stat("Presses")).toHaveText("1");
  const lit = (await player.labels()).flatMap((label, cell) => (label === "lit" ? [cell] : []));
  expect(lit).toEqual([2, 6, 7, 8, 12]);
  await expect.poll(async () => looksLit(page, await player.centreOf(6))).toBe(true);
  expect(await looksLit(page, await player.centreOf(1))).toBe(false);

  await player.use("Undo");
  await expect(player.stat("Lit")).toHaveText("0/25");
  await expect(player.button("Undo")).toBeDisabled();
});

test("a win is announced and sets a record, which a worse game leaves alone", async ({ page, player }) => {
  await player.open("lights");
  await player.tap(...FEWEST_ON_FIVE);
  await expect(player.sheet).toContainText(/All lit!.*15 presses.*Best · 15 presses/);
  await expect(player.sheet).not.toContainText(/New record!|Review/);

  await player.use("Play again");
  await expect(player.stat("Presses")).toHaveText("0");
  await player.tap(3, 3, ...FEWEST_ON_FIVE);
  await expect(player.sheet).toContainText(/17 presses.*Best · 15 presses/);
  await player.use("Home");
  await expect(
    page.getByRole("group", { name: "Lights Out" }).getByRole("link", { name: "Classic" }),
  ).toContainText("Best15");
  await player.use("Records");
  await expect(player.sheet).toContainText("5 × 515 presses");
});

test("New warns, as Restart does, only when a game in progress would be lost @phone", async ({ player }) => {
  await player.open("lights");
  await player.use("New");
  await expect(player.sheet).not.toContainText("will be lost");
  await player.use("Close");
  await player.tap(7);
  await expect(player.stat("Presses")).toHaveText("1");
  await player.use("New");
  await expect(player.sheet).toContainText("The game in progress will be lost.");
  await player.use("Keep playing");
  await expect(player.stat("Presses")).toHaveText("1");
  await startSize(player, 3);
  await expect(player.stat("Lit")).toHaveText("0/9");
});

test("auto-complete goes on from mid-game, a press a second, under the player's control", async ({
  page,
  player,
}) => {
  const presses = player.stat("Presses");
  await page.clock.install();
  await player.open("lights");
  await player.tap(2, 10);
  await expect(presses).toHaveText("2");
  await player.stopClock();

  await player.use("Auto");
  await expect(presses).toHaveText("3");
  await page.clock.runFor(999);
  await expect(presses).toHaveText("3");
  await page.clock.runFor(1);
  await expect(presses).toHaveText("4");
  await player.use("Speed 1×");
  await page.clock.runFor(250);
  await expect(presses).toHaveText("5");

  await player.use("Pause");
  await page.clock.runFor(3000);
  await player.use("Step");
  await expect(presses).toHaveText("6");
  await player.use("Resume");
  await player.tap(12);
  await expect(player.button("Stop")).toBeHidden();
  await page.clock.runFor(3000);
  await expect(presses).toHaveText("7");

  await player.use("Auto");
  await expect(presses).toHaveText("8");
  await player.use("Stop");
  await page.clock.runFor(3000);
  await expect(presses).toHaveText("8");

  await page.clock.resume();
  await player.use("Auto");
  await player.use("Finish");
  await expect(player.sheet).toContainText(/All lit!.*Help used/);
  await expect(player.stat("Lit")).toHaveText("25/25");
  expect(await player.stored("records")).toBeNull();
});

test("auto-complete, left alone, wins @desktop", async ({ player }) => {
  await player.open("lights");
  await startSize(player, 2);
  await expect(player.stat("Lit")).toHaveText("0/4");
  await player.tap(0);
  await player.use("Auto");
  await expect(player.sheet).toContainText(/All lit!.*4 presses/);
});

test("sizes run from 1 to 100, whatever is typed @desktop", async ({ player }) => {
  await player.open("lights");
  await startSize(player, 0);
  await expect(player.stat("Lit")).toHaveText("0/1");
  await startSize(player, 5.7);
  await expect(player.stat("Lit")).toHaveText("0/36");
  await startSize(player, 250);
  await expect(player.stat("Lit")).toHaveText("0/10000");
  await startSize(player, "");
  await expect(player.sheet).toBeHidden();
  await expect(player.grid).toHaveAttribute("aria-rowcount", "100");
});

test("the largest board zooms, pans, takes a press and is finished at once", async ({
  page,
  player,
  hasTouch,
}) => {
  await player.open("lights");
  await startSize(player, 100);
  await expect(player.stat("Lit")).toHaveText("0/10000");
  const fitted = await player.grid.boundingBox();
  const middle = { x: fitted.x + fitted.width / 2, y: fitted.y + fitted.height / 2 };
  const beside = (x) => ({ x: middle.x + x, y: middle.y });

  if (hasTouch) await player.drag([beside(-12), beside(-120)], [beside(12), beside(120)]);
  else await page.mouse.move(middle.x, middle.y).then(() => page.mouse.wheel(0, -800));
  await expect.poll(async () => (await player.grid.boundingBox()).width).toBeGreaterThan(fitted.width * 5);
  const zoomed = await player.grid.boundingBox();
  await player.drag([middle, beside(100)]);
  await expect.poll(async () => (await player.grid.boundingBox()).x).toBeCloseTo(zoomed.x + 100, 0);

  const { x, y, width } = await player.grid.boundingBox();
  const side = width / 100;
  const [row, column] = [middle.y - y, middle.x - x].map((offset) => Math.ceil(offset / side));
  await player.tapAt({ x: x + (column - 0.5) * side, y: y + (row - 0.5) * side });
  await expect(player.stat("Lit")).toHaveText("5/10000");
  await expect(player.speech).toContainText(`Pressed row ${row}, column ${column}.`);

  await player.use("Show the whole board");
  expect(await player.grid.boundingBox()).toEqual(fitted);
  await player.use("Auto");
  await player.use("Finish");
  await expect(player.stat("Lit")).toHaveText("10000/10000");
});

test("a zoomed board keeps its place when the phone is turned @phone", async ({ page, player }) => {
  const frame = page.locator(".board");
  async function lampInTheMiddle() {
    const [cells, { x, y, width, height }] = [await player.grid.boundingBox(), await frame.boundingBox()];
    const offsets = [x + width / 2 - cells.x, y + height / 2 - cells.y];
    return offsets.map((offset) => Math.floor((offset / cells.width) * 40));
  }
  await player.open("lights");
  await startSize(player, 40);
  await expect(player.stat("Lit")).toHaveText("0/1600");
  const upright = await frame.boundingBox();
  await player.tapAt({ x: upright.x + 90, y: upright.y + 240 });
  await expect(player.button("Show the whole board")).toBeVisible();
  const before = await lampInTheMiddle();

  await page.setViewportSize({ width: 600, height: 320 });
  await expect.poll(async () => (await frame.boundingBox()).width).toBeLessThan(upright.width);
  expect(await lampInTheMiddle()).toEqual(before);
  await expect(player.button("Show the whole board")).toBeVisible();
});

test("notices and confetti stay behind with the game @desktop", async ({ page, player }) => {
  await player.open("lights");
  await player.use("Auto");
  await player.use("Finish");
  const leftovers = page.locator(".notice, .celebration");
  await expect(page.locator(".celebration")).toBeAttached();
  await page.goto("#/");
  await expect(page.locator(".home")).toBeVisible();
  expect(await leftovers.count()).toBe(0);
});
