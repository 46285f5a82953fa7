import { level, openLevel, THREE } from "./support/match3.js";
import { openDeal } from "./support/pairs.js";
import { expect, test } from "./support/test.js";

/** Walks the cursor to a place that the live region named, and picks it. */
async function pick({ page, grid }, [row, column]) {
  const cursor = page.locator(`#${await grid.getAttribute("aria-activedescendant")}`);
  const rows = row - (await cursor.locator("..").getAttribute("aria-rowindex"));
  const columns = column - (await cursor.getAttribute("aria-colindex"));
  const keys = [
    ...Array(Math.abs(rows)).fill(rows > 0 ? "ArrowDown" : "ArrowUp"),
    ...Array(Math.abs(columns)).fill(columns > 0 ? "ArrowRight" : "ArrowLeft"),
  ];
  for (const key of [...keys, "Enter"]) await page.keyboard.press(key);
}

async function hearHint({ page, speech }) {
  await page.keyboard.press("h");
  // A lesson's introduction ends with a hint of its own.
  await expect(speech).toHaveText(/^Hint:/);
  return [...(await speech.textContent()).matchAll(/row (\d+), column (\d+)/g)].map((place) =>
    place.slice(1),
  );
}

test.describe("by keyboard and live region alone @desktop", () => {
  test("Lights Out is reached from the home page and won", async ({ page, player }) => {
    await page.goto("./");
    await expect(page.getByRole("link", { name: "Lights Out" })).toBeVisible();
    for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
    await player.settled();
    await page.keyboard.press("ArrowDown");
    await expect(player.grid).toBeFocused();
    await expect(page.locator(".cursor")).toBeVisible();
    for (let press = 0; press < 15; press++) {
      await pick(player, (await hearHint(player))[0]);
      await expect(player.speech).toContainText("Pressed");
    }
    await expect(player.sheet).toContainText("All lit!");
    await page.keyboard.press("Enter");
    await expect(player.stat("Presses")).toHaveText("0");
  });

  test("Match-3 swaps with Enter, and with Shift and an arrow", async ({ page, player }) => {
    await player.open("match3");
    await page.keyboard.press("ArrowDown");
    for (const place of await hearHint(player)) await pick(player, place);
    await expect(player.speech).toContainText("cleared");

    const [[row, column], [toRow, toColumn]] = await hearHint(player);
    const arrow = { "1,0": "Down", "-1,0": "Up", "0,1": "Right", "0,-1": "Left" }[
      [toRow - row, toColumn - column]
    ];
    await page.keyboard.press(`Shift+Arrow${arrow}`);
    await expect(player.speech).toContainText("cleared");

    await page.keyboard.press("p");
    await expect(player.grid).toBeHidden();
    await page.keyboard.press("Enter");
    await expect(player.grid).toBeFocused();
  });

  test("Link Pairs is dealt small and cleared", async ({ page, player }) => {
    await player.open("pairs");
    for (const key of ["n", ...Array(3).fill("Shift+Tab"), "ArrowLeft", "Enter"])
      await page.keyboard.press(key);
    await expect(player.stat("Pairs")).toHaveText("12");
    await page.keyboard.press("ArrowDown");
    for (let pair = 0; pair < 12; pair++) {
      for (const place of await hearHint(player)) await pick(player, place);
      await expect(player.speech).toContainText("Linked");
    }
    await expect(player.sheet).toContainText("Board cleared!");
  });

  test("a screen reader's click presses a cell once", async ({ player }) => {
    await player.open("lights");
    await player.cell(12).evaluate((cell) => cell.click());
    await expect(player.speech).toHaveText("Pressed row 3, column 3. 5 of 25 lit.");
  });
});

/** Plays the hints that are spoken until the game ends, or for so many moves. Each move must be spoken too. */
async function followHints(player, moves = Infinity) {
  await player.page.keyboard.press("ArrowDown");
  for (let move = 0; move < moves && (await player.button("Hint").isEnabled()); move++) {
    for (const place of await hearHint(player)) await pick(player, place);
    await expect(player.speech).toContainText(/Pressed|cleared|Linked/);
    await player.settled();
  }
}

/** Goes from a map, which has the focus on the level to play, into that level. */
async function enterFromMap(player, address) {
  await player.page.goto(`#/${address}`);
  await expect(player.page.locator(".land [aria-current]")).toBeFocused();
  await player.page.keyboard.press("Enter");
}

test.describe("every other mode is finished by keyboard, and its result is spoken @desktop @slow", () => {
  test.use({ reducedMotion: "reduce" });

  for (const address of ["lights/endless", "lights/daily", "lights?puzzle=v1.h1h-111-h1h.colours-3"]) {
    test(address, async ({ player }) => {
      await player.visit(address);
      await followHints(player);
      await expect(player.sheet).toHaveAccessibleDescription(/\d+ presses/);
    });
  }

  for (const address of ["lights/puzzles", "match3/levels", "pairs/stages"]) {
    test(address, async ({ page, player }) => {
      await enterFromMap(player, address);
      await player.settled();
      await followHints(player);
      await expect(player.sheet).toHaveAccessibleDescription(/of 3 stars/);
      await page.keyboard.press("Enter");
      await expect(page.getByRole("heading", { level: 1 })).toContainText(/(Level|Stage) 2/);
    });
  }

  for (const address of ["match3", "match3/daily?date=2026-12-20"]) {
    test(address, async ({ page, player }) => {
      await page.clock.install();
      await player.visit(address);
      await followHints(player, 2);
      await player.stopClock();
      // The hint waits for the last tick, during which a jump would not count.
      await hearHint(player);
      await page.clock.fastForward(110_000);
      await page.clock.resume();
      await expect(player.sheet).toHaveAccessibleName("Time’s up");
      await expect(player.sheet).toHaveAccessibleDescription(/\d+ points/);
    });
  }

  test("match3/daily, once it is a level", async ({ page, player }) => {
    await page.clock.setFixedTime("2027-01-04T12:00");
    await player.visit("match3/daily");
    await followHints(player);
    await expect(player.sheet).toHaveAccessibleDescription(/\d+ moves.*Par \d+/);
  });

  test("match3/file", async ({ player }) => {
    await openLevel(player, level(THREE, "moves: 9\ngoal: score 6"));
    await followHints(player);
    await expect(player.sheet).toHaveAccessibleName("Level complete");
  });

  test("match3/relaxed, which has no end, speaks of a selection, an undo, a pause and a new board", async ({
    page,
    player,
  }) => {
    await player.visit("match3/relaxed");
    await followHints(player, 1);
    for (const [key, words] of [
      ["Enter", "selected"],
      ["u", "undone"],
      ["p", "Paused"],
    ]) {
      await page.keyboard.press(key);
      await expect(player.speech).toContainText(words);
    }
    for (const key of ["n", "Enter"]) await page.keyboard.press(key);
    await expect(player.speech).toContainText("new board");
  });

  test("pairs/timed", async ({ player }) => {
    await openDeal(player, "timed:4x2:outside:abacbaac", "pairs/timed");
    await followHints(player);
    await expect(player.sheet).toHaveAccessibleName("Cleared in time!");
  });

  test("pairs/daily", async ({ player }) => {
    await player.visit("pairs/daily");
    await followHints(player);
    await expect(player.sheet).toHaveAccessibleName("Board cleared!");
  });
});
