import { readFileSync } from "node:fs";
import { test } from "./support/solver.js";
import { expect } from "./support/test.js";

const FIVE_DIALS = "v1.30212.colours-4.buttons-5x1-0_2-0_1_2-0_2_4-2_3_4-2_4";

async function openKind({ page, player }, name) {
  await page.goto("#/");
  await player.touch(page.getByRole("link", { name: "Solver" }));
  await player.touch(page.getByRole("link", { name }));
}

test("five dials go from the home page to their answer by taps alone", async ({ page, player, solver }) => {
  await openKind(solver, "Something else");
  await player.use("Things: one more");
  for (const turned of [
    [0, 2],
    [0, 1, 2],
    [0, 2, 4],
    [2, 3, 4],
    [2, 4],
  ]) {
    await player.use("Next");
    await solver.tapDials(...turned);
  }
  await player.use("Next");
  await expect(page.getByRole("radio", { name: "All alike" })).toBeChecked();
  await player.use("Done");
  await expect(solver.headline).toHaveText("Set them as they are now");
  await solver.tapDials(0, 0, 0, 2, 2, 3, 4, 4);
  await expect(solver.verdict).toContainText("6 pressesC once, D three times, then E twice Fewest possible");
  await expect(page).toHaveURL(new RegExp(`${FIVE_DIALS}.goal-same$`));
});

test("buttons are renamed and taught again, and a link keeps both @phone", async ({
  page,
  player,
  solver,
}) => {
  await solver.open(FIVE_DIALS);
  await player.use("Rename");
  await page.getByRole("textbox", { name: "Button D" }).fill("<b>owl & co");
  await player.use("Done");
  await expect(solver.verdict).toContainText("C once, <b>owl & co three times");
  await player.touch(page.getByRole("button", { name: /^E \(/ }));
  await solver.tapDials(2, 2, 4, 4);
  await expect(player.sheet.locator(".dial")).toHaveText(["A", "B", "−1C", "<b>owl & co", "−1E"]);
  await player.use("Done");
  await player.touch(solver.chip("Rules"));
  await player.touch(page.getByRole("switch", { name: "My game counts from 1" }));
  await expect(page).toHaveURL(/2s3_4s3&from=1&name=/);
  await page.reload();
  await solver.expectDials([
    "A: colour 4",
    "B: colour 1",
    "C: colour 3",
    "<b>owl & co: colour 2",
    "E: colour 3",
  ]);
});

test("a row of dials is answered in words, resized and played @phone", async ({ page, player, solver }) => {
  await openKind(solver, "Row of dials");
  await player.touch(solver.chip("Size"));
  await player.use("Dials: one less");
  await expect(solver.chip("Size")).toContainText("Row of 3");
  await player.use("Done");
  await solver.tapDials(2);
  await expect(solver.verdict).toContainText("1 pressA once");
  await player.use("Play");
  await player.settled();
  await player.tap(0);
  await expect(page.getByRole("dialog")).toContainText("1 press");
});

test("a hexagon is drawn as one, solved and played", async ({ page, player, solver }) => {
  await openKind(solver, "Hexagons");
  await expect(page.getByRole("gridcell")).toHaveCount(19);
  const middle = await player.centreOf(12);
  const around = [6, 7, 11, 13, 17, 18];
  const distances = [];
  for (const { x, y } of await Promise.all(around.map((cell) => player.centreOf(cell))))
    distances.push(Math.hypot(x - middle.x, y - middle.y));
  expect(Math.max(...distances) - Math.min(...distances)).toBeLessThan(1);
  await player.tap(12, ...around);
  await expect(solver.headline).toHaveText("1 press");
  await player.use("Steps");
  await expect(solver.verdict).toContainText("Press row 3, column 3.");
  await player.use("Done");
  await player.use("Play");
  await player.settled();
  await player.tap(12);
  await expect(player.sheet).toContainText("1 press");
});

test("a press on a cube reaches round its edges, and the cube has a link", async ({
  page,
  player,
  solver,
}) => {
  await openKind(solver, "Cube");
  await expect(page.getByRole("gridcell")).toHaveCount(24);
  // The top face's far left square touches the left face and the back one.
  await player.tap(2, 3, 10, 16, 23);
  await expect(solver.headline).toHaveText("1 press");
  await expect(page).toHaveURL(/shape-cube-2$/);
  await page.reload();
  await expect(player.cell(2)).toHaveAttribute("aria-label", "lit, press");
  await player.use("Play");
  await player.settled();
  await player.tap(2);
  await expect(player.sheet).toContainText("1 press");
});

test("the arrows stay on a shape's lamps @desktop", async ({ page, player, solver }) => {
  await solver.open("v1.0hh-00h-000.shape-triangle-3");
  await player.grid.focus();
  for (const key of ["ArrowRight", "ArrowDown", "ArrowDown", "End", "ArrowUp", "Enter"])
    await page.keyboard.press(key);
  await expect(page).toHaveURL(/v1.0hh-01h-000/);
});

test("the other kinds, layers and surfaces reach the solver @phone", async ({ page, player, solver }) => {
  for (const [kind, cells] of [
    ["Triangle", 15],
    ["Ring", 8],
    ["Merlin", 9],
    ["Grid", 25],
  ]) {
    await page.goto("#/solver?kinds");
    await player.touch(page.getByRole("link", { name: new RegExp(`^${kind}`) }));
    await expect(page.getByRole("gridcell")).toHaveCount(cells);
  }
  await player.touch(solver.chip("Rules"));
  await player.touch(page.getByRole("switch"));
  await solver.choose("Möbius");
  await expect(page).toHaveURL(/\.mobius$/);
  await player.use("Done");
  await player.touch(solver.chip("Size"));
  await player.use("Layers: one more");
  await expect(page).toHaveURL(/shape-5x5x2$/);
});

test("New opens the gallery even if the puzzle changes as the page is left", async ({ page, solver }) => {
  await solver.open("v1.010-111-010");
  await expect(page.getByRole("button", { name: "Steps" })).toBeEnabled();
  await page.evaluate(() => {
    for (const control of ["a.chip", "[aria-keyshortcuts=S]"]) document.querySelector(control).click();
  });
  await expect(page.locator(".kinds")).toBeVisible();
});

test("the place in the steps outlasts a reload, a new language and a visit home", async ({
  page,
  player,
  solver,
}) => {
  await solver.open("v1.11111-11111-11111-11111-11111");
  await player.use("Another");
  await expect(solver.verdict).toContainText("Solution 2 of 4");
  await player.use("Steps");
  await player.use("Next");
  await player.use("Next");
  await expect(solver.headline).toHaveText("Step 3 of 15");
  const [words, lights] = [await solver.verdict.textContent(), await player.labels()];
  await page.reload();
  await expect(solver.verdict).toHaveText(words);
  await player.touch(page.getByRole("link", { name: "Home" }));
  await player.touch(page.getByRole("link", { name: "Solver" }));
  await expect(solver.verdict).toHaveText(words);
  expect(await player.labels()).toEqual(lights);
  await player.use("Next");
  await player.use("Settings");
  await solver.choose("中文");
  await expect(solver.headline).toHaveText("第 4 / 15 步");
});

test("a reload of an outdated address opens the latest step", async ({ page, player, solver }) => {
  await solver.open("v1.11111-11111-11111-11111-11111");
  await player.use("Steps");
  await expect(page).toHaveURL(/step=0$/);
  const older = page.url();
  await player.use("Next");
  await expect(page).toHaveURL(/step=1$/);
  // Chromium drops the entry's state if the address changes during the reload.
  for (const keepsState of [true, false]) {
    const outdate = ([address, keeps]) => history.replaceState(keeps ? history.state : null, "", address);
    await page.evaluate(outdate, [older, keepsState]);
    await page.reload();
    await expect(solver.headline).toHaveText("Step 2 of 15");
  }
  // The same address as a link means what it says.
  await page.goto(older);
  await expect(solver.headline).toHaveText("Step 1 of 15");
});

test("a stored puzzle of version 1 opens at its step @phone", async ({ page, player, solver }) => {
  await player.store({ "gridlight.solver": readFileSync("e2e/stored/solver-1.json", "utf8") });
  await page.goto("#/solver");
  await expect(solver.verdict).toHaveText("Step 2 of 6Press owl.");
});

test("a paste keeps nothing of the colours of the one before @phone", async ({ player, solver }) => {
  await solver.open();
  for (const [text, answer] of [[".#./###/.#."], ["[##] (0,1)", "The goal"]]) {
    await solver.paste("_200_/00121/20_11/22111");
    await player.use("Use 3 colours");
    await expect(solver.chip("Rules")).toContainText("3 colours");
    await solver.paste(text);
    if (answer) await player.use(answer);
    await expect(solver.headline).toHaveText("1 press");
  }
});

test("of sixty buttons, those to press come first, and the list shows that it scrolls @phone", async ({
  page,
  player,
  solver,
}) => {
  const buttons = Array.from({ length: 60 }, (_, button) => `(${button < 20 ? "0,1" : button - 20})`);
  await solver.open();
  await solver.paste(`[${".".repeat(37)}###] ${buttons.join(" ")}`);
  await player.use("The goal");
  await expect(page.getByRole("heading", { name: "Press 3 of 60 buttons" })).toBeVisible();
  for (const [place, words] of ["58 (37), press", "59 (38), press", "60 (39), press"].entries()) {
    await expect(page.getByRole("listitem").nth(place)).toHaveText(words);
    await expect(page.getByRole("listitem").nth(place)).toBeInViewport({ ratio: 1 });
  }
  await expect(page.getByText("More below")).toBeVisible();
  await page.getByRole("listitem").last().scrollIntoViewIfNeeded();
  await expect(page.getByText("More below")).toBeHidden();
});

test("a pattern replaces a button list only after a warning @phone", async ({ page, player, solver }) => {
  await solver.open(FIVE_DIALS);
  await player.touch(solver.chip("Rules"));
  const warning = page.getByRole("dialog", { name: "Replace the buttons?" });
  await solver.choose("Plus");
  await player.touch(warning.getByRole("button", { name: "Keep them" }));
  await expect(page.getByRole("radio", { name: "Plus" })).not.toBeChecked();
  await expect(solver.chip("Rules")).toContainText("Own buttons");
  await solver.choose("Diagonal");
  await player.touch(warning.getByRole("button", { name: "Replace", exact: true }));
  await expect(solver.chip("Rules")).toContainText("Diagonal");
});

test("pasted lists, graphs, matrices and links are read, with their questions and notes @phone", async ({
  page,
  player,
  solver,
}) => {
  await page.goto("#/solver");
  await player.use("Paste it as text");
  await solver.paste("Stuck here\n[##..] (0,1,3) (1,3) (2) (0,1,2,3)");
  await player.use("What I have now");
  await expect(player.notices).toContainText("Skipped line 1: “Stuck here”.");
  await player.touch(solver.chip("Rules"));
  await solver.choose("All on");
  await expect(solver.headline).toHaveText("No solution");
  await player.use("Done");

  await solver.paste("[232] (1:1,2:4) (0:4,1) (0:-2,2:4)");
  await page.getByRole("spinbutton").fill("6");
  await player.use("Solve");
  await player.use("The goal");
  await expect(solver.headline).toHaveText("5 presses");

  await solver.paste("1221");
  await player.use("States 1 to 2");
  await solver.expectCells("lit", [1, 2]);
  await solver.paste("0 1 0 1 1 1 0 1 0");
  await player.use("3 × 3");
  await solver.expectCells("press", [4]);
  await solver.paste("https://example.org/#/lights?puzzle=v1.11h-111-h11.shape-hexagon-2");
  await expect(solver.chip("Size")).toContainText("Hexagon 2");
  await solver.paste(" 1 1\n1 1 0\n 0 0");
  await solver.expectCells("press", [0]);

  await player.use("Paste");
  await solver.choose("Graph");
  await solver.paste("5 6\n1 2\n1 3\n4 2\n3 4\n2 5\n5 3");
  await expect(solver.verdict).toContainText("3 presses1, 4, then 5");
  await player.use("Paste");
  await solver.choose("Matrix");
  await solver.paste("100\n011");
  await expect(solver.verdict).toContainText("2 pressesA, then B");
});

test.describe("in Chinese", () => {
  test.use({ locale: "zh-CN" });

  test("a fault in a button list has its reason @phone", async ({ player, solver }) => {
    await solver.open();
    await player.use("粘贴");
    await solver.field.fill("[.##.] (3) (1,9)");
    await player.use("求解");
    await expect(player.sheet).toContainText("第 1 行第 15 列：没有这盏灯：灯的编号从 0 到 3。");
  });
});
