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
  await expect(speech).toContainText("Hint:");
  return [...(await speech.textContent()).matchAll(/row (\d+), column (\d+)/g)].map((place) =>
    place.slice(1),
  );
}

test.describe("by keyboard and live region alone @desktop", () => {
  test("Lights Out is reached from the home page and won", async ({ page, player }) => {
    await page.goto("./");
    await expect(page.getByRole("link", { name: "Lights Out" })).toBeVisible();
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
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
