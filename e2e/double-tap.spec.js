import { dealAddress, openDeal, TRAP } from "./support/pairs.js";
import { winLights } from "./support/sharing.js";
import { expect, test } from "./support/test.js";
import { overlap, playTouches, tapSteps } from "./support/touch.js";

test.use({ realTapTimes: true, reducedMotion: "reduce" });

/** From the first tap's release to the second's press. */
const GAPS_MS = [50, 150, 275, 400];
/** After this long, a second tap counts as deliberate. */
const PAUSE_MS = 600;

const tool = ({ page }, name) => page.locator(".tool:visible", { hasText: name });

/** Taps twice where all these elements overlap, after a pause. The second tap lands a little to the side. */
async function doubleTap({ page }, gap, ...elements) {
  const point = await overlap(...elements);
  await playTouches(page, [...tapSteps(point, PAUSE_MS), ...tapSteps({ ...point, x: point.x + 2 }, gap)]);
}

/** Double-taps a sheet's button where it lies over Hint. */
const doubleTapOverHint = (player, gap, name) =>
  doubleTap(player, gap, player.sheet.getByRole("button", { name, exact: true }), tool(player, "Hint"));

/** Makes a move, which waits behind anything that a second tap has set off, and looks at the game after it. */
async function expectFreshGame(player) {
  await expect(player.sheet).toHaveCount(0);
  await expect(player.stat("Presses")).toHaveText("0");
  await player.grid.press("Enter");
  await expect(player.stat("Presses")).toHaveText("1");
  expect((await player.consult({ type: "tick" })).helped).toBe(false);
  await player.grid.press("u");
  await expect(player.stat("Presses")).toHaveText("0");
}

/** Each case sets up its screen once, and returns a function that double-taps with a given gap and checks the result. */
const CASES = {
  async "Play again begins a fresh game"(player) {
    await player.visit(dealAddress("lights", "classic:3x3"));
    return async (gap) => {
      await winLights(player, "lights");
      await doubleTapOverHint(player, gap, "Play again");
      await expectFreshGame(player);
    };
  },

  async "Next level begins a fresh game"(player) {
    await player.visit("lights/puzzles?level=first-1");
    return async (gap) => {
      await winLights(player, "lights-puzzles");
      await doubleTapOverHint(player, gap, "Next level");
      await expectFreshGame(player);
    };
  },

  async "Got it only closes the rules"(player) {
    await player.open("lights");
    return async (gap) => {
      await player.button("How to play").press("Enter");
      await doubleTapOverHint(player, gap, "Got it");
      await expectFreshGame(player);
    };
  },

  async "Restart's confirmation begins a fresh game"(player) {
    await player.open("lights");
    return async (gap) => {
      await player.grid.press("Enter");
      await expect(player.stat("Presses")).toHaveText("1");
      await player.grid.press("r");
      await doubleTapOverHint(player, gap, "Restart");
      await expectFreshGame(player);
    };
  },

  async "a lamp beside a sheet only closes the sheet"(player) {
    await player.open("lights");
    return async (gap) => {
      await player.button("Share").press("Enter");
      await doubleTap(player, gap, player.cell(0));
      await expectFreshGame(player);
    };
  },

  async "a game's card only opens the game"(player) {
    await player.open("lights");
    const lamp = await player.cell(1).boundingBox();
    return async (gap) => {
      await player.page.goto("#/");
      const card = player.modeLink("Lights Out", "Classic");
      await doubleTap(player, gap, card, { boundingBox: () => lamp });
      await expectFreshGame(player);
    };
  },

  async "a board of small lamps only zooms in"(player) {
    await player.visit(dealAddress("lights", "classic:35x35"));
    return async (gap) => {
      await doubleTap(player, gap, player.page.locator(".board"));
      await player.button("Show the whole board").press("Enter");
      await expectFreshGame(player);
    };
  },

  async "Shuffle in a lost position is one free shuffle"(player) {
    return async (gap) => {
      for (const closesCard of [false, true]) {
        await player.page.goto("#/");
        await player.page.evaluate(() => localStorage.clear());
        await openDeal(player, `classic:${TRAP}`);
        await player.tap(2, 6);
        await expect(player.page.locator(".rescue")).toBeVisible();
        if (closesCard) await player.button("Close").press("Enter");
        await doubleTap(
          player,
          gap,
          player.page.locator(closesCard ? ".tools" : ".rescue").getByText("Shuffle"),
        );
        await player.grid.press("Enter");
        await expect.poll(async () => (await player.stored("save.pairs")).save.log.length).toBeGreaterThan(1);
        const { log } = (await player.stored("save.pairs")).save;
        expect(log.map(({ move, help }) => [Object.keys(move), help])).toEqual([
          [["link"], undefined],
          [["shuffle"], undefined],
        ]);
      }
    };
  },

  async "Auto starts it, and on Stop stops it"(player) {
    await player.visit(dealAddress("lights", "classic:10x10"));
    return async (gap) => {
      await doubleTap(player, gap, tool(player, "Auto"));
      await expect(tool(player, "Stop")).toBeVisible();
      await doubleTap(player, gap, tool(player, "Stop"));
      await expect(tool(player, "Auto")).toBeVisible();
    };
  },

  async "a switch turns it once"(player) {
    await player.open("lights");
    await player.button("Settings").press("Enter");
    const music = player.page.getByRole("switch", { name: "Music" });
    return async (gap) => {
      const wasOn = await music.isChecked();
      await doubleTap(player, gap, music);
      await expect(music).toBeChecked({ checked: !wasOn });
    };
  },

  async "Undo takes back two moves, and on a lamp makes two"(player) {
    await player.open("lights");
    return async (gap) => {
      await doubleTap(player, gap, player.cell(12));
      await expect(player.stat("Presses")).toHaveText("2");
      await doubleTap(player, gap, tool(player, "Undo"));
      await expect(player.stat("Presses")).toHaveText("0");
    };
  },
};

for (const [title, ready] of Object.entries(CASES)) {
  test(`a double tap on ${title} @phone`, async ({ player }) => {
    const check = await ready(player);
    for (const gap of GAPS_MS) await test.step(`${gap} ms`, () => check(gap));
  });
}

test("a third tap is dropped too @phone", async ({ page, player }) => {
  await player.open("lights");
  await player.button("How to play").press("Enter");
  const point = await overlap(player.button("Got it"), tool(player, "Hint"));
  await playTouches(page, [...tapSteps(point), ...tapSteps(point, 300), ...tapSteps(point, 300)]);
  await expectFreshGame(player);
});

test("a tap that comes later, or elsewhere, counts @phone", async ({ page, player }) => {
  await player.open("lights");
  const auto = await overlap(tool(player, "Auto"));
  await playTouches(page, [...tapSteps(auto), ...tapSteps(auto, PAUSE_MS)]);
  await expect(player.stat("Presses")).not.toHaveText("0");
  await expect(tool(player, "Auto")).toBeVisible();
  await playTouches(page, [...tapSteps(auto, PAUSE_MS), ...tapSteps(await player.centreOf(0), 50)]);
  await expect(tool(player, "Auto")).toBeVisible();
});

test("a double click on Got it only closes the rules @desktop", async ({ player }) => {
  await player.open("lights");
  await player.use("How to play");
  await player.button("Got it").dblclick();
  await expectFreshGame(player);
});
