import { dealAddress, openDeal } from "./support/pairs.js";
import { expect, test } from "./support/test.js";
import { overlap, playTouches, tapSteps } from "./support/touch.js";

test.use({ reducedMotion: "reduce" });

const cellSide = async (player, cell = 0) => (await player.cell(cell).boundingBox()).width;

/** Two fingers land one after the other, and spread. */
function pinch({ page }, { x, y }) {
  const apart = (reach) => [-reach, reach].map((shift) => ({ x: x + shift, y }));
  const spreading = [36, 44, 60, 90].map((reach) => [20, apart(reach)]);
  return playTouches(page, [[0, apart(30).slice(0, 1)], [40, apart(30)], ...spreading, [20, []]]);
}

/** A hint waits behind any move that the fingers have made. */
async function expectNoMove(player) {
  await player.catchUp();
  expect((await player.stored(`save.${player.slot}`)).save.log.filter(({ move }) => move)).toEqual([]);
}

test("holding a lamp presses nothing, and on a torus shows what a press would change @phone", async ({
  page,
  player,
}) => {
  const picture = () => page.locator("canvas.lamps").evaluate((canvas) => canvas.toDataURL());
  await player.visit("lights/puzzles?level=torus-1");
  const [lamp, plain] = [await player.centreOf(0), await picture()];
  const held = playTouches(page, [
    [0, [lamp]],
    [1500, []],
  ]);
  await expect.poll(picture, { intervals: [50] }).not.toBe(plain);
  await held;
  await expectNoMove(player);

  await player.visit("lights");
  await playTouches(page, [
    [0, [await player.centreOf(0)]],
    [700, []],
  ]);
  await expectNoMove(player);
});

test("a pinch presses no lamp and swaps no tile @phone", async ({ page, player }) => {
  await player.visit(dealAddress("lights", "classic:10x10"));
  await pinch(player, await player.centreOf(45));
  const lamp = await player.centreOf(95);
  const beside = { x: lamp.x, y: lamp.y + 50 };
  await playTouches(page, [
    [0, [lamp, beside]],
    [40, [{ ...lamp, y: lamp.y - 14 }, beside]],
    [40, []],
  ]);
  await expectNoMove(player);

  await player.visit("match3/relaxed");
  const { from, to } = await player.goodMove();
  const [start, end, other] = await Promise.all(
    [from, to, from < 32 ? 63 : 0].map((cell) => player.centreOf(cell)),
  );
  await playTouches(page, [
    [0, [start, other]],
    [40, [end, other]],
    [40, []],
  ]);
  await expectNoMove(player);
});

test("a slow thumb that slips a little still presses its lamp @phone", async ({ page, player }) => {
  await player.open("lights");
  const { x, y } = await player.centreOf(12);
  await playTouches(page, [
    [0, [{ x, y }]],
    [420, [{ x: x + 20, y: y + 10 }]],
    [40, []],
  ]);
  await expect(player.stat("Lit")).toHaveText("5/25");
});

test("a tap takes over from auto-complete on a board that it zooms @phone", async ({ page, player }) => {
  await player.visit(dealAddress("lights", "classic:35x35"));
  await player.use("Auto");
  await expect(page.locator(".caption")).toContainText("take over");
  await page.locator(".board").tap();
  await expect(player.button("Stop")).toBeHidden();
});

test.describe("on the largest Link Pairs board", () => {
  test.beforeEach(async ({ player }) => {
    const start = { params: { width: 30, height: 16 }, seed: "large" };
    await openDeal(player, (await player.server.play({ pairs: { start } })).save.setup);
  });

  test("a tap zooms in, and picks no tile @phone", async ({ page, player }) => {
    expect(await cellSide(player)).toBeLessThan(17);
    await player.tap(255);
    await expect.poll(() => cellSide(player)).toBeCloseTo(44);
    await expect(page.locator(".tile.selected")).toHaveCount(0);
  });

  test("a hint keeps the zoom, and shows each of its tiles in turn @phone", async ({ player }) => {
    await player.use("Zoom in");
    const { from, to } = await player.goodMove();
    await player.catchUp();
    expect(await cellSide(player)).toBeCloseTo(44);
    for (const cell of [from, to]) {
      await expect(player.cell(cell)).toBeInViewport({ ratio: 0.99 });
      await player.tap(cell);
    }
    await expect(player.stat("Pairs")).toHaveText("239");
  });

  test("a zoomed board fills its room when the phone is turned @phone", async ({ page, player }) => {
    await player.use("Zoom in");
    await page.setViewportSize({ width: 640, height: 360 });
    await expect(player.grid).toHaveAttribute("aria-rowcount", "16");
    const room = await page.locator(".room").boundingBox();
    expect(await page.locator(".board").boundingBox()).toEqual(room);
    expect(await cellSide(player)).toBeCloseTo(44);
  });
});

test("a tap on a tool counts straight after a quick swipe @phone", async ({ page, player }) => {
  await player.visit("match3/relaxed");
  const row = await Promise.all([48, 49, 51, 53, 55].map((cell) => player.centreOf(cell)));
  const hint = await overlap(player.button("Hint"));
  await playTouches(page, [...row.map((point) => [16, [point]]), [8, []], ...tapSteps(hint, 150)]);
  await expect(page.getByRole("gridcell", { name: "hint" })).toHaveCount(2);
});
