import { SOLVING } from "./support/atlas.js";
import { BOARDS, mockup } from "./support/pictures.js";
import { expect, test } from "./support/test.js";
import { overlap } from "./support/touch.js";

/** Whatever scrolls, cuts its text short or lies outside the window, once all has come to rest. */
function misfits() {
  const parts = [
    ...document.querySelectorAll("html, .home, .board, .verdict, dialog, a, button, h1, h2, p, dd, label"),
  ];
  const misfit = (part) => {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    const outside = left < -0.5 || top < -0.5 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5;
    const scrolls = part.matches("html, .home, .verdict, dialog") && part.scrollHeight > part.clientHeight;
    return outside || scrolls || part.scrollWidth > part.clientWidth + 1;
  };
  return parts
    .filter((part) => part.checkVisibility() && !part.closest(".spoken") && misfit(part))
    .map((part) => part.outerHTML.slice(0, 120));
}

/** The parts of the top bar that a notice lies over. */
function coveredByNotices() {
  const notices = document.querySelector(".notices").getBoundingClientRect();
  const isCovered = (part) => {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    return left < notices.right && right > notices.left && top < notices.bottom && bottom > notices.top;
  };
  return [...document.querySelectorAll(".top-bar > *")].filter(isCovered).map((part) => part.outerHTML);
}

async function expectEveryScreenToFit(page, player) {
  const expectFit = () => expect.poll(() => page.evaluate(misfits)).toEqual([]);
  const expectSheetsToFit = async (openers) => {
    for (const opener of await page.locator(openers).all()) {
      await player.touch(opener);
      await expect(player.sheet).toBeVisible();
      await expectFit();
      await page.keyboard.press("Escape");
    }
  };

  for (const game of ["lights", "match3", "pairs"]) {
    await player.open(game);
    await expectFit();
    const frame = await page.locator(".board").boundingBox();
    const { cell, from, to } = await player.goodMove();
    await player.tap(...(game === "lights" ? [cell] : [from, to]));
    await page.keyboard.press(game === "lights" ? "a" : "h");
    await expect(player.notices).not.toBeEmpty();
    expect(await page.evaluate(coveredByNotices)).toEqual([]);
    await expectFit();
    expect(await page.locator(".board").boundingBox()).toEqual(frame);
    if (game === "lights") await page.keyboard.press("a");
    await expectSheetsToFit(".game > header > button, .mode-switch, [aria-keyshortcuts=N]");
  }
  await page.goto("#/match3/editor?level=new");
  await player.settled();
  const editorBoard = await page.locator(".board").boundingBox();
  for (const [brush, cell] of [
    ["1", 9],
    ["2", 18],
    ["4", 27],
    ["5", 60],
  ]) {
    await page.keyboard.press(brush);
    await player.tap(cell);
  }
  await expect(page.locator(".mark.faulty")).toBeVisible();
  await expectFit();
  await expectSheetsToFit(".editor > header > button, [data-chip], .rates, .swatch.more:visible");
  expect(await page.locator(".board").boundingBox()).toEqual(editorBoard);
  await page.goto("#/match3/editor");
  await expect(page.locator(".thumbnail")).toBeVisible();
  await expectSheetsToFit(".mode-switch, footer .button:not(.primary)");

  await page.goto("#/atlas?n=10000000");
  await expect(page.locator(".picture > canvas")).toHaveAttribute("aria-busy", "false", SOLVING);
  await expectFit();
  await expectSheetsToFit(".atlas > header > button, [aria-keyshortcuts=P]");
  const unproven = `${Array(13).fill("1".repeat(13)).join("-")}.colours-3.pattern-row-column`;
  await page.goto("#/solver?kinds");
  await expect(page.locator(".kinds")).toBeVisible();
  await expectFit();
  for (const tiles of ["pairs.1_2_x-1_2_3", "match3.1_1_2_1_2_2"]) {
    await page.goto(`#/solver?tiles=v1.${tiles}`);
    await expect(page.locator(".palette button").first()).toBeVisible();
    const board = await page.locator(".board").boundingBox();
    await expectFit();
    await expectSheetsToFit("button.chip, [aria-keyshortcuts=V]");
    await page.keyboard.press("s");
    await expect(page.locator(".ringed").first()).toBeVisible();
    await expectFit();
    await expectSheetsToFit("button.chip");
    expect(await page.locator(".board").boundingBox()).toEqual(board);
  }
  for (const puzzle of [
    "30212.colours-4.buttons-5x1-0_2-0_1_2-0_2_4-2_3_4-2_4.goal-same",
    "00",
    "10",
    "90.colours-10.torus.pattern-no-self.goal-11",
    "19.colours-10",
    unproven,
  ]) {
    await page.goto(`#/solver?puzzle=v1.${puzzle}`);
    await expect(page.locator(".verdict p")).not.toBeEmpty();
    await expectFit();
  }
  await expectSheetsToFit(".solver > header > button:not(.pick-picture), button.chip, [aria-keyshortcuts=V]");
  const workbench = await page.locator(".board").boundingBox();
  await page.keyboard.press("s");
  await expect(page.getByRole("slider")).toBeVisible();
  await expectFit();
  expect(await page.locator(".board").boundingBox()).toEqual(workbench);
  const params = { layout: "courtyard", gravity: "in-horizontal", inside_only: true };
  const saved = {
    ...(await player.stored("save.pairs")),
    figure: { params, unit: "milliseconds", value: 725_000 },
  };
  await page.evaluate((text) => localStorage.setItem("gridlight.save.pairs", text), JSON.stringify(saved));
  await page.evaluate(
    (text) => localStorage.setItem("gridlight.save.match3-file", text),
    JSON.stringify(saved),
  );
  await page.goto("#/");
  await expect(page.locator(".home")).toContainText("12:05");
  await expectFit();
  await expectSheetsToFit(".corner button");

  await player.open("lights");
  await page.keyboard.press("n");
  await page.getByRole("spinbutton").fill("100");
  await page.keyboard.press("Enter");
  await expect(player.grid).toHaveAttribute("aria-rowcount", "100");
  await expectFit();
  for (const key of "ae") await page.keyboard.press(key);
  await expect(player.sheet).toBeVisible();
  await expectFit();
}

test("notices leave the Solver's chips and the Atlas's size field clear @phone", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.addInitScript(() => {
    navigator.clipboard.writeText = async () => {};
  });
  for (const [width, height] of [
    [360, 640],
    [640, 360],
  ]) {
    await page.setViewportSize({ width, height });
    for (const [address, controls] of [
      ["solver?kind=grid", ".chips"],
      ["atlas?n=7", ".side"],
    ]) {
      await page.goto(`#/${address}`);
      await expect(page.locator(controls)).toBeVisible();
      await page.keyboard.press("l");
      expect(await overlap(page.locator(".notice"), page.locator(controls))).toBeUndefined();
    }
  }
});

for (const locale of ["en-GB", "zh-CN"]) {
  test.describe(locale, () => {
    test.use({ locale, reducedMotion: "reduce" });

    test("nothing overflows or jumps @slow", ({ page, player }) => expectEveryScreenToFit(page, player));

    test("nothing overflows or jumps in landscape @phone @slow", async ({ page, player }) => {
      await page.setViewportSize({ width: 640, height: 360 });
      await expectEveryScreenToFit(page, player);
    });

    test("the corner editor fits the smallest phone in landscape @phone", async ({ page, player }) => {
      await page.setViewportSize({ width: 568, height: 320 });
      await page.goto("#/solver?kinds");
      const chooser = page.waitForEvent("filechooser");
      await player.touch(page.locator(".from-picture"));
      const { name, mimeType, buffer } = mockup("pairs", BOARDS.pairs);
      await (await chooser).setFiles({ name, mimeType, buffer });
      await expect(page.locator(".pictured")).toBeVisible();
      await page.keyboard.press("a");
      await expect(page.locator(".corner-editor")).toBeVisible();
      await expect.poll(() => page.evaluate(misfits)).toEqual([]);
    });
  });
}
