import { boardOf, expectBoardToMatchEngine, level, openLevel, readBoard, THREE } from "./support/match3.js";
import { expect, test } from "./support/test.js";

/** Runs in the page: keeps what shows only for a moment, which is each word of praise and where each flight ends. */
function watchPayoff() {
  Object.assign(window, { words: [], flights: [] });
  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes)
      if (target.className === "praise") window.words.push(...[...addedNodes].map(({ data }) => data));
  }).observe(document, { subtree: true, childList: true });
  const { animate } = Element.prototype;
  Element.prototype.animate = function (frames, timing) {
    if (this.matches(".flights > *")) {
      const [from, to] = [0, -1].map((index) => {
        const { e, f } = new DOMMatrix(frames.transform.at(index));
        return document.elementFromPoint(e + this.width / 2, f + this.height / 2);
      });
      window.flights.push({ isFromBoard: Boolean(from.closest(".board")), goal: to.closest(".goal")?.title });
    }
    return animate.call(this, frames, timing);
  };
}

test.beforeEach(({ page }) => page.addInitScript(watchPayoff));

const words = (page) => page.evaluate(() => window.words);
const flights = (page) => page.evaluate(() => window.flights);

/** Swapping cells 17 and 24 wins it, with four moves and a bomb to spare. */
const EASY_WIN = level({ ...THREE, 40: "2*" }, "moves: 5\nstars: 2 4\ngoal: 3 of kind 1");
const SWAP = { type: "swap", from: 17, to: 24 };

test("collected tiles fly to their own goal, which then counts them @phone", async ({ page, player }) => {
  await openLevel(player, level(THREE, "moves: 30\ngoal: 9 of kind 2\ngoal: 9 of kind 1"));
  await player.tap(17, 24);
  await expect(page.getByRole("img", { name: "red lantern: 6 to go" })).toHaveText("6");
  expect(await flights(page)).toEqual(Array(3).fill({ isFromBoard: true, goal: "red lantern" }));
  expect(await words(page)).toEqual([]);
});

test.describe("a dense screen that drops frames", () => {
  test.use({ deviceScaleFactor: 2 });

  test("flies its tiles on the board's canvas, and counts them all the same @phone", async ({
    page,
    player,
  }) => {
    // Every frame is late, from the first tile that is dealt.
    await page.addInitScript(() => {
      const request = requestAnimationFrame;
      window.requestAnimationFrame = (draw) => setTimeout(request, 30, draw);
    });
    await openLevel(player, level(THREE, "moves: 30\ngoal: 9 of kind 1"));
    await player.tap(17, 24);
    await expect(page.getByRole("img", { name: "red lantern: 6 to go" })).toHaveText("6");
    expect(await flights(page)).toEqual([]);
    await expectBoardToMatchEngine(player);
  });
});

test("a combination earns a word, which is also spoken @phone", async ({ page, player }) => {
  await openLevel(player, level({ 17: "1*", 24: "2*" }));
  await player.tap(17, 24);
  await expect(player.speech).toContainText("Radiant!");
  expect(await words(page)).toEqual(["Radiant!"]);
});

test("a long cascade earns a word @phone", async ({ page, player }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  // Each line lets a tile fall into the next one.
  const cells = { ...THREE, 15: "2", 21: "2", 16: "2", 8: "3", 9: "3", 24: "3" };
  await openLevel(player, level(cells));
  await player.tap(17, 24);
  await expect(player.speech).toContainText("Glowing!");
  expect(await words(page)).toEqual(["Glowing!"]);
});

/** The result, the board and the store once a win's finale is over, however it ended. */
async function expectWinToBeKept(player, { record, position, view, events }) {
  await expect(player.sheet).toContainText("Level complete");
  await expect(player.sheet.locator(".earned")).toHaveCount(3);
  await expect(player.sheet.locator(".figure")).toContainText(`${record.value}`);
  expect(view.level.moves_left).toBe(4);
  expect((await player.stored("save.match3-file")).save.position.game).toEqual(position.game);
  const shown = (await words(player.page)).includes("Grand finale!") ? events.at(-1) : view;
  await expect.poll(() => player.page.evaluate(readBoard)).toEqual(boardOf(shown));
}

test("a win spends its spare moves in a finale, which changes no record @phone", async ({ page, player }) => {
  await openLevel(player, EASY_WIN);
  const win = await player.consult(SWAP);
  await player.tap(17, 24);
  await expectWinToBeKept(player, win);
  expect(await words(page)).toEqual(["Grand finale!"]);
  await expect(page.locator(".lead dd")).toHaveText("0");
});

test("a tap skips the finale, and presses nothing @phone", async ({ page, player }) => {
  await page.clock.install();
  await openLevel(player, EASY_WIN);
  const win = await player.consult(SWAP);
  const { x, y, width, height } = await player.button("How to play").boundingBox();
  await player.stopClock();
  await player.tap(17, 24);
  await expect(async () => {
    await page.clock.runFor(200);
    expect(await words(page)).toContain("Grand finale!");
  }).toPass({ intervals: [0] });
  await expect(page.getByText("Tap to skip")).toBeVisible();

  // With the clock stopped, nothing else can end it.
  await player.tapAt({ x: x + width / 2, y: y + height / 2 });
  await player.settled();
  await expect(page.getByText("Tap to skip")).toBeHidden();
  await expect(player.sheet).toHaveCount(0);
  await page.clock.resume();
  await expectWinToBeKept(player, win);
});

test("with reduced motion nothing flies, and a win has no finale @phone", async ({ page, player }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openLevel(player, EASY_WIN);
  const win = await player.consult(SWAP);
  await player.tap(17, 24);
  await expectWinToBeKept(player, win);
  expect([await words(page), await flights(page)]).toEqual([[], []]);
});

/** Runs in the page: a digest of the pixels of each cell, but for its margin. */
function cellDigests() {
  const canvas = document.querySelector("canvas.tiles");
  const frame = canvas.getBoundingClientRect();
  const ratio = canvas.width / frame.width;
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d", {
    willReadFrequently: true,
  });
  copy.drawImage(canvas, 0, 0);
  return [...document.querySelectorAll("[role=gridcell]")].map((cell) => {
    const { x, y, width } = cell.getBoundingClientRect();
    const box = [x - frame.x + width / 4, y - frame.y + width / 4, width / 2, width / 2];
    const { data } = copy.getImageData(...box.map((length) => length * ratio));
    return data.reduce((sum, value) => (31 * sum + value) | 0, 0);
  });
}

test("an idle player sees one legal swap stir, and that is no help @phone", async ({ page, player }) => {
  await page.clock.install();
  await openLevel(player, EASY_WIN);
  const { from, to } = (await player.view()).level.nudge;
  await player.stopClock();
  // A key starts the idle time anew.
  await page.keyboard.press("Shift");
  await page.clock.runFor(5900);
  const still = await page.evaluate(cellDigests);
  const stirred = async () =>
    (await page.evaluate(cellDigests)).flatMap((digest, cell) => (digest === still[cell] ? [] : [cell]));
  await page.clock.runFor(325);
  expect(new Set(await stirred())).toEqual(new Set([from, to]));
  await page.clock.runFor(1000);
  expect(await stirred()).toEqual([]);

  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.clock.resume();
  await player.tap(17, 24);
  await expect(player.sheet.locator(".earned")).toHaveCount(3);
  expect((await player.stored("save.match3-file")).save.position.helped).toBe(false);
});

test("a near loss says how near it was @phone", async ({ page, player }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openLevel(player, level({ 17: "1*", 24: "2*" }, "moves: 1\ngoal: score 28"));
  const [{ left }] = (await player.consult(SWAP)).view.level.goals;
  await player.tap(17, 24);
  await expect(player.sheet).toContainText(/Out of moves.*So close! You got (8[5-9]|9\d)% of the way/);
  await expect(player.sheet.getByRole("img", { name: `points × ${left}` })).toBeVisible();
});
