import { linkPair, openDeal } from "./support/pairs.js";
import { expect, test } from "./support/test.js";
import { overlap } from "./support/touch.js";

/** Each pair lies side by side. */
const SIX_PAIRS = "classic:4x3:outside:aabbccddeeff";

async function stopClockAtHome(player) {
  await player.page.clock.install();
  await player.stopClockAtHome();
}

test.describe("the combo", () => {
  test.use({ reducedMotion: "reduce" });

  test("grows with quick pairs, outlasts a pause, runs out, and is on the result @phone", async ({
    page,
    player,
  }) => {
    const [combo, count] = [page.locator(".combo.live"), page.locator(".combo.live b")];
    await stopClockAtHome(player);
    await openDeal(player, SIX_PAIRS);
    await linkPair(player);
    await expect(combo).toHaveCount(0);
    await linkPair(player);
    await expect(count).toHaveText("2");
    await expect(player.speech).not.toContainText("Combo");
    await page.clock.runFor(1500);
    expect(Number(await combo.evaluate(({ style }) => style.getPropertyValue("--share")))).toBeCloseTo(
      0.5,
      1,
    );

    await player.use("Pause");
    await page.clock.fastForward(60_000);
    await player.use("Resume");
    await linkPair(player);
    await expect(combo).toContainText("3ComboNice!");
    await expect(player.speech).toContainText("Combo of 3. Nice!");
    await page.clock.fastForward(3100);
    await expect(combo).toHaveCount(0);

    for (let pair = 0; pair < 3; pair++) {
      await linkPair(player);
      await page.clock.fastForward(pair === 0 ? 3100 : 0);
    }
    await page.clock.resume();
    await expect(player.sheet).toContainText("Best combo: 3");
  });

  test("moves nothing and hides nothing, in a race too @phone", async ({ page, player }) => {
    const start = { params: {}, seed: "race" };
    const { setup } = (await player.server.play({ pairs: { start } })).save;
    const { code } = await player.server.play({ pairs: { bot: { setup, pace: "slow" } } });
    await stopClockAtHome(player);
    Object.assign(player, { game: "pairs", slot: "pairs-race" });
    await page.goto(`#/pairs/race?c=${encodeURIComponent(code)}`);
    await player.use("Start");
    await player.settled();
    await linkPair(player);
    const before = await player.grid.boundingBox();
    for (let pair = 1; pair < 12; pair++) await linkPair(player);
    const combo = page.locator(".combo.live");
    await expect(combo).toContainText("12ComboDazzling!");
    expect(await player.grid.boundingBox()).toEqual(before);
    for (const viewport of [
      { width: 360, height: 640 },
      { width: 640, height: 360 },
    ]) {
      await page.setViewportSize(viewport);
      for (const part of [".board", ".track", ".stats"])
        await expect.poll(() => overlap(combo, page.locator(part))).toBeUndefined();
    }
  });
});

test("a rival's combos are seen in their game, unless they had help @desktop", async ({ page, player }) => {
  const { code } = await player.server.play({ pairs: { bot: { setup: SIX_PAIRS, pace: "fast" } } });
  Object.assign(player, { game: "pairs", slot: "pairs-race" });
  const watch = async (code) => {
    await page.goto(`#/pairs/race?c=${encodeURIComponent(code)}`);
    for (const step of ["Start", "Auto", "Finish"]) await player.use(step);
    await expect(player.sheet).toContainText("Watch");
    const { save } = await player.stored("save.pairs-race");
    await player.touch(player.sheet.getByRole("button", { name: /^Watch/ }));
    await expect(page.locator(".watched .stat.lead dd")).toHaveText("0");
    return save;
  };
  const helped = await watch(code);
  await expect(page.locator(".combo b")).toHaveText("6");
  await watch((await player.server.play({ pairs: { share: { save: helped, name: "Mei" } } })).code);
  await expect(page.locator(".combo b")).toBeEmpty();
});

test.describe("a refused pair", () => {
  test("marks the tiles in its way, on a turned board too, and is no help @phone", async ({
    page,
    player,
  }) => {
    await stopClockAtHome(player);
    await openDeal(player, "classic:4x2:inside:abbacddc");
    await expect(player.grid).toHaveAttribute("aria-rowcount", "4");
    await player.tap(0, 3);
    await expect(player.notices).toContainText("2 tiles are in the way.");
    await expect(player.speech).toHaveText("Blocked at row 2, column 1; row 3, column 1.");
    for (const [index, cell] of [1, 2].entries()) {
      const { x, y, width, height } = await page.locator(".blocker circle").nth(index).boundingBox();
      const centre = await player.centreOf(cell);
      expect(Math.hypot(x + width / 2 - centre.x, y + height / 2 - centre.y)).toBeLessThan(2);
    }
    expect((await player.consult({ type: "tick" })).helped).toBe(false);
    await player.tap(1, 2);
    await expect(page.locator(".missed")).toHaveCount(0);
    await expect(player.notices).not.toContainText("in the way");
  });

  test("counts its turns where only they stand in its way @desktop", async ({ page, player }) => {
    await stopClockAtHome(player);
    await openDeal(player, "classic:4x3:outside:abbccddeeffa");
    await player.tap(0, 11);
    await expect(player.notices).toHaveText("That takes 3 turns, and two is the most.");
    await expect(page.locator(".missed .turn")).toHaveText(["1", "2", "3"]);
    await page.clock.runFor(2600);
    await expect(page.locator(".missed")).toHaveCount(0);
  });
});

test.describe("the first stage", () => {
  const pointedAt = ({ page }) => page.getByRole("gridcell", { name: "pointed at" });

  test("teaches a newcomer by pointing, within 30 seconds and at no cost, and only once @phone", async ({
    page,
    player,
  }) => {
    await stopClockAtHome(player);
    const began = await page.evaluate(() => Date.now());
    await player.touch(page.getByRole("link", { name: /Link Pairs/ }));
    Object.assign(player, { game: "pairs", slot: "pairs-stages" });
    await player.settled();
    await expect(player.sheet).toHaveCount(0);

    const caption = page.locator(".caption p");
    for (const sentence of ["two equal tiles", "turn a corner", "round the outside", "try these two"]) {
      await expect(caption).toContainText(sentence);
      await expect(caption).toBeInViewport({ ratio: 1 });
      await expect(player.speech).toContainText(new RegExp(`${sentence}.*Pick row \\d, column \\d and row`));
      await page.clock.runFor(4000);
      await expect(pointedAt(player)).toHaveCount(2);
      await player.tap(
        ...(await pointedAt(player).evaluateAll((cells) =>
          cells.map(({ id }) => Number(id.slice("cell-".length))),
        )),
      );
    }
    await expect(player.notices).toContainText("in the way");
    await expect(caption).toContainText("A blocked pair must wait");
    await expect(pointedAt(player)).toHaveCount(0);
    await expect(player.stat("Time")).toHaveText("0:00");
    for (let pair = 0; pair < 5; pair++) {
      await page.clock.runFor(2000);
      await linkPair(player);
    }
    expect((await page.evaluate(() => Date.now())) - began).toBeLessThan(30_000);
    await page.clock.resume();
    await expect(player.sheet.getByRole("img")).toHaveAccessibleName("3 of 3 stars");

    await player.use("Try again");
    await expect(player.stat("Pairs")).toHaveText("8");
    await expect(caption).toContainText("at most two turns");
    await expect(pointedAt(player)).toHaveCount(0);
  });

  test("gives a racer as many untimed pairs as the tutorial gave their rival @phone", async ({
    page,
    player,
  }) => {
    const play = (request) => player.server.play({ pairs: request });
    const { save } = await play({ start: { params: { level: "first-light" }, seed: "" } });
    const act = (action, elapsed_ms) => play({ act: { position: save.position, action, elapsed_ms } });
    for (const delayMs of [0, 0, 0, 2000, 2000, 2000, 2000, 2000]) {
      const [{ from, to }] = (await act({ type: "hint" }, 0)).events;
      const { position, entry } = await act({ type: "link", from, to }, delayMs);
      Object.assign(save, { position, log: [...save.log, entry] });
    }
    const { code } = await play({ share: { save, name: "Mei" } });

    await stopClockAtHome(player);
    Object.assign(player, { game: "pairs", slot: "pairs-race" });
    await page.goto(`#/pairs/race?c=${encodeURIComponent(code)}`);
    await player.use("Start");
    await player.settled();
    for (const time of ["0:00", "0:00", "0:01"]) {
      await linkPair(player);
      await page.clock.runFor(1500);
      await expect(player.stat("Time")).toHaveText(time);
    }
  });

  test("has no guide in a race, where a timed stage has no sheet but the invitation @phone", async ({
    page,
    player,
  }) => {
    for (const level of ["first-light", "short-fuse"]) {
      const { setup } = (await player.server.play({ pairs: { start: { params: { level }, seed: "" } } }))
        .save;
      const { code } = await player.server.play({ pairs: { bot: { setup, pace: "slow" } } });
      await page.goto("#/");
      await page.goto(`#/pairs/race?c=${encodeURIComponent(code)}`);
      await expect(player.sheet).toContainText("Beat");
      await player.use("Start");
      await player.settled();
      await expect(player.sheet).toHaveCount(0);
      await expect(player.grid).toBeVisible();
      await expect(pointedAt(player)).toHaveCount(0);
    }
  });
});
