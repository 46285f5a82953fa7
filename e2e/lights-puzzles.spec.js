import { expect, forgiveFailedRequests, test } from "./support/test.js";

/** Two presses in the middle put it out. */
const CROSS = "v1.h1h-111-h1h.colours-3";
/** A press in the middle and one in the first corner put it out. */
const DIAGONAL = "v1.001-000-101.pattern-diagonal";

async function openPuzzle({ page }, id) {
  await page.goto(`#/lights?puzzle=${id}`);
}

async function play(player, id) {
  await openPuzzle(player, id);
  await expect.poll(async () => (await player.stored("save.lights-puzzle"))?.save.setup).toBe(`puzzle:${id}`);
  await player.settled();
}

/** The cells that have the preview's white ring, found by looking at the canvas. */
function ringed(page) {
  return page.locator("canvas.lamps").evaluate((canvas) => {
    const frame = canvas.getBoundingClientRect();
    return [...document.querySelectorAll("[role=gridcell]")].flatMap((cell, number) => {
      const { x, y, width } = cell.getBoundingClientRect();
      const [left, top] = [x + width / 2 - frame.x, y + width * 0.925 - frame.y];
      const pixel = canvas.getContext("2d").getImageData(left, top, 1, 1).data;
      return pixel.every((channel) => channel > 240) ? [number] : [];
    });
  });
}

test("a board with holes and three colours is won, and leaves Classic alone @phone", async ({
  page,
  player,
}) => {
  await player.open("lights");
  await player.tap(7);
  await expect(player.stat("Presses")).toHaveText("1");

  await play(player, CROSS);
  await expect(page.locator(".caption")).toContainText("Turn every lamp off.3 colours · Plus pattern");
  await player.tap(0, 4);
  await expect(player.speech).toHaveText("Pressed row 2, column 2. 5 of 5 lit.");
  expect((await player.labels()).slice(0, 3)).toEqual(["hole", "colour 2", "hole"]);
  await page.reload();
  await player.settled();
  await player.tap(4);
  await expect(player.sheet).toContainText(/Solved!.*2 presses.*3 × 3.*Best · 2 presses/);
  await player.use("Play again");
  await expect(player.stat("Lit")).toHaveText("5/5");
  await expect(player.stat("Best")).toHaveText("2");

  await page.goto("#/");
  await expect(page.getByRole("link", { name: "Lights Out" })).toContainText("Classic · 1 press");
  await player.use("Records");
  await expect(player.sheet).not.toContainText("presses");
  await player.open("lights");
  await expect(player.stat("Lit")).toHaveText("5/25");
});

test("a picture goal is shown, and undo, hints and auto-complete reach it @phone", async ({
  page,
  player,
}) => {
  await play(player, "v1.000-000-000.goal-110-101-011");
  await expect(page.getByRole("img", { name: "The goal" })).toBeVisible();
  await expect(player.stat("Matching")).toHaveText("3/9");
  await player.tap(1, 2);
  await expect(player.stat("Presses")).toHaveText("2");
  await player.use("Undo");
  await expect(player.stat("Presses")).toHaveText("1");
  expect((await player.labels()).slice(1, 4)).toEqual(["lit", "lit, should be dark", "dark, should be lit"]);

  await player.use("Hint");
  await expect(page.locator(".caption")).toContainText("3 presses to go, the fewest possible.");
  await player.tap((await player.labels()).findIndex((label) => label.endsWith("hint")));
  await player.use("Auto");
  await expect(player.sheet).toContainText(/Solved!.*4 presses.*Help used/);
  await expect(player.stat("Matching")).toHaveText("9/9");
});

test("a held lamp previews its press, which sliding away calls off @phone", async ({ page, player }) => {
  await play(player, DIAGONAL);
  const browser = await page.context().newCDPSession(page);
  const finger = (type, ...touchPoints) => browser.send("Input.dispatchTouchEvent", { type, touchPoints });
  await finger("touchStart", await player.centreOf(4));
  await expect.poll(() => ringed(page)).toEqual([0, 2, 4, 6, 8]);
  await finger("touchMove", await player.centreOf(1));
  await expect.poll(() => ringed(page)).toEqual([1, 3, 5]);
  await finger("touchEnd");
  await expect.poll(() => ringed(page)).toEqual([]);

  await player.tap(4, 0);
  await expect(player.sheet).toContainText(/Solved!.*2 presses.*Best · 2 presses/);
});

test("the mouse and the cursor preview each lamp's own buttons @desktop", async ({ page, player }) => {
  await play(player, "v1.11-01.buttons-2x2-0_1_3-1_2-2-0_3");
  await expect(page.locator(".caption")).toContainText("Each lamp has its own pattern");
  await player.cell(3).hover();
  await expect.poll(() => ringed(page)).toEqual([0, 3]);
  await player.grid.press("ArrowRight");
  await expect(player.speech).toHaveText("Changes 2 lamps: row 1, column 2; row 2, column 1.");
  await player.tap(0);
  await expect(player.sheet).toContainText(/Solved!.*1 press/);
});

test("a link asks before it replaces a puzzle in progress @phone", async ({ page, player }) => {
  await play(player, CROSS);
  await player.tap(4);
  await expect(player.stat("Presses")).toHaveText("1");

  await openPuzzle(player, DIAGONAL);
  await expect(player.sheet).toContainText("The game in progress will be lost.");
  await player.use("Keep playing");
  await expect(page).toHaveURL(`#/lights?puzzle=${CROSS}`);
  await expect(player.stat("Presses")).toHaveText("1");

  await openPuzzle(player, DIAGONAL);
  await expect(player.sheet).toBeVisible();
  await player.use("Start");
  await expect(player.stat("Lit")).toHaveText("3/9");
  await expect(page).toHaveURL(`#/lights?puzzle=${DIAGONAL}`);
});

test("a puzzle that cannot be played says why, and costs no save @phone", async ({
  page,
  player,
  errors,
}) => {
  await play(player, CROSS);
  await player.tap(4);
  await expect(player.stat("Presses")).toHaveText("1");
  for (const [id, reason] of [
    ["v1.01-0", "damaged or cut short"],
    ["v1.00", "at their goal already"],
    ["v1.10.buttons-3x1-0-1-0_1", "separate from its lamps"],
    ["v1.100x100-1.pattern-row-column", "reach too far"],
    ["v1.10", "It has no solution"],
  ]) {
    await openPuzzle(player, id);
    await expect(page.locator(".dead-end")).toContainText(reason);
  }
  await expect(page.getByRole("link", { name: "Open in Solver" })).toHaveAttribute(
    "href",
    "#/solver?puzzle=v1.10",
  );
  await play(player, CROSS);
  await expect(player.stat("Presses")).toHaveText("1");
  forgiveFailedRequests(errors);
});

test.describe("in Chinese", () => {
  test.use({ locale: "zh-CN" });

  test("the goal, the rules and a refusal are translated @phone", async ({ page, player, errors }) => {
    await play(player, "v1.000-000-000.colours-3.torus.pattern-square.goal-222-222-222");
    await expect(page.locator(".caption")).toContainText("把所有的灯变成 2。3 种颜色 · 边缘相连 · 九宫按法");
    await player.tap(0, 0);
    await expect(player.sheet).toContainText("解开了！");
    await openPuzzle(player, "v1.10");
    await expect(page.locator(".dead-end")).toContainText("这道题无解");
    forgiveFailedRequests(errors);
  });
});

test("a hole is crossed out, so that it is not taken for a dark lamp @phone", async ({ page, player }) => {
  await play(player, "v1.111-1h1-101");
  const blueAt = async (cell) =>
    page.locator("canvas.lamps").evaluate(
      (canvas, { x, y }) => {
        const frame = canvas.getBoundingClientRect();
        const [, , blue, opacity] = canvas.getContext("2d").getImageData(x - frame.x, y - frame.y, 1, 1).data;
        return (blue * opacity) / 255;
      },
      await player.centreOf(cell),
    );
  await expect.poll(async () => (await blueAt(4)) - (await blueAt(7))).toBeGreaterThan(80);
});
