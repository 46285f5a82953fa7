import { playGoodMove } from "./support/match3.js";
import { expect, test } from "./support/test.js";

const secondsLeft = async (player) => Number(await player.stat("Time").textContent());

async function expectScore(player, { view }) {
  await expect(player.stat("Score")).toHaveText(`${view.score}`);
  await player.settled();
  await expect.poll(() => player.drawnTiles()).toEqual(view.tiles);
}

test("taps and swipes score until the bar runs out", async ({ page, player }) => {
  await page.clock.install();
  await player.open("match3");

  const tapped = await player.goodMove();
  const afterTaps = await player.consult({ ...tapped, type: "swap" });
  await player.tap(tapped.from, tapped.to);
  await expectScore(player, afterTaps);

  const swiped = await player.goodMove();
  const afterSwipe = await player.consult({ ...swiped, type: "swap" });
  await player.drag([await player.centreOf(swiped.from), await player.centreOf(swiped.to)]);
  await expectScore(player, afterSwipe);

  await player.stopClockAtHome();
  await player.open("match3");
  await player.use("Resume");
  await page.clock.fastForward(50_000);
  await expect.poll(async () => (await player.view()).bar.left_ms).toBeLessThanOrEqual(50_000);
  await expect.poll(() => secondsLeft(player)).toBeLessThanOrEqual(50);
  await page.clock.fastForward(50_000);
  await page.clock.resume();
  await expect(player.sheet).toContainText(
    new RegExp(`Time’s up${afterSwipe.view.score} points.*Best · ${afterSwipe.view.score} points`),
  );
  await player.use("Play again");
  await expect(player.stat("Score")).toHaveText("0");
  await expect(player.stat("Best")).toHaveText(`${afterSwipe.view.score}`);
});

test("a far tile moves the selection, and a swap that makes no line comes back", async ({ page, player }) => {
  await player.open("match3");
  const before = await player.drawnTiles();
  let from = 0;
  while ((await player.consult({ type: "swap", from, to: from + 8 })).view.score > 0) from++;

  await player.tap(63, from);
  await expect(page.getByRole("gridcell", { name: "selected" })).toHaveId(`cell-${from}`);
  await player.tap(from + 8);
  await expect(player.speech).toContainText("swap back");
  await player.settled();
  expect(await player.drawnTiles()).toEqual(before);
});

test("a swap made during a cascade waits its turn, unless its tiles have gone", async ({ player }) => {
  await player.open("match3");
  const first = await player.goodMove();
  const { events } = await player.consult({ ...first, type: "swap" });
  const disturbed = events.flatMap(({ cells = [] }) => cells).map((cell) => cell % 8);
  const column = [0, 1, 2, 3, 4, 5, 6, 7].find(
    (c) => ![...disturbed, first.from % 8, first.to % 8].includes(c),
  );

  // All three swaps are asked for in one go, before the engine can answer the first.
  const heard = await player.speech.evaluateHandle(
    (speech, cells) => {
      const messages = [];
      new MutationObserver((changes) => {
        messages.push(...changes.map(({ addedNodes }) => addedNodes[0].textContent));
      }).observe(speech, { childList: true });
      for (const cell of cells) document.getElementById(`cell-${cell}`).click();
      return messages;
    },
    [first.from, first.to, first.from, first.to, column, column + 8],
  );

  const spoken = [...Array(3).fill(/selected/), /cleared/, /have moved/, /swap back|cleared/];
  await expect.poll(() => heard.jsonValue()).toEqual(spoken.map((message) => expect.stringMatching(message)));
  await player.expectTilesToMatchEngine();
});

test("wild tapping leaves the drawn board equal to the engine's", async ({ player }) => {
  await player.open("match3");
  for (let round = 0; round < 3; round++) {
    const { from, to } = await player.goodMove();
    await player.tap(from, to, round, round + 8, from, to, 62, 63);
  }
  await player.catchUp();
  await player.expectTilesToMatchEngine();
  await expect(player.stat("Score")).toHaveText(`${(await player.view()).score}`);
});

test("pausing, a sheet or leaving the tab stops the bar and hides the board @phone", async ({
  page,
  player,
}) => {
  await page.clock.install();
  await player.open("match3");
  const breaks = [
    [() => player.use("Pause"), "Resume"],
    [() => player.use("How to play"), "Got it"],
    [() => player.leaveTab(), "Resume"],
  ];
  for (const [interrupt, wayBack] of breaks) {
    await interrupt();
    await expect(player.grid).toBeHidden();
    await expect(page.locator(".tiles")).toBeHidden();
    await page.clock.fastForward(200_000);
    await player.use(wayBack);
    await expect(player.grid).toBeVisible();
  }
  const { from, to } = await player.goodMove();
  await player.tap(from, to);
  await expect(player.stat("Score")).not.toHaveText("0");
});

test("a hint marks a swap that clears @phone", async ({ page, player }) => {
  await player.open("match3");
  await player.use("Hint");
  await expect(page.getByRole("gridcell", { name: "hint" })).toHaveCount(2);
  await player.tap(
    ...(await player.labels()).flatMap((label, cell) => (label.endsWith("hint") ? [cell] : [])),
  );
  await expect(player.stat("Score")).not.toHaveText("0");
  await expect(page.getByRole("gridcell", { name: "hint" })).toHaveCount(0);
});

test.describe("a dense screen that drops frames", () => {
  test.use({ deviceScaleFactor: 2 });

  test("gets coarser tiles while they move, and sharp ones at rest @phone", async ({ page, player }) => {
    await player.open("match3");
    await page.evaluate(() => {
      const canvas = document.querySelector("canvas.tiles");
      const request = requestAnimationFrame;
      window.ratios = new Set();
      window.requestAnimationFrame = (draw) => {
        window.ratios.add(Math.round(canvas.width / canvas.clientWidth));
        return setTimeout(request, 30, draw);
      };
    });
    const reply = await playGoodMove(player);
    await expectScore(player, reply);
    expect(await page.evaluate(() => window.ratios.has(1))).toBe(true);
    const ratio = (canvas) => Math.round(canvas.width / canvas.clientWidth);
    await expect.poll(() => page.locator("canvas.tiles").evaluate(ratio)).toBe(2);
  });
});
