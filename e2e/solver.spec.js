import { holdJobs } from "./support/held-jobs.js";
import { test } from "./support/solver.js";
import { expect, forgiveFailedRequests } from "./support/test.js";

const blank = (width, height = width) => Array(height).fill("0".repeat(width)).join("-");

/** A search gets as far as the machine's load allows, so this outlasts four rounds. Benchmarks judge its speed. */
const SEARCHING = { timeout: 150_000 };

/** A puzzle with far too many solutions to try them all. */
const ENDLESS = `v1.${blank(13).replaceAll("0", "1")}.colours-3.pattern-row-column`;

test("tapped lights are solved at once, and survive a reload", async ({ page, player, solver }) => {
  await page.goto("#/");
  await player.touch(page.getByRole("link", { name: "Solver" }));
  await player.touch(page.getByRole("link", { name: "Grid" }));
  await expect(solver.headline).toHaveText("Tap the lights that are on");
  await player.tap(7, 11, 12, 13, 17);
  await expect(solver.verdict).toHaveText("1 pressFewest possible 4 solutionsAnother");
  await solver.expectCells("press", [12]);
  await expect(page).toHaveURL(/puzzle=v1.00000-00100-01110-00100-00000$/);
  await page.reload();
  await solver.expectCells("lit", [7, 11, 12, 13, 17]);
  await player.use("Clear");
  await solver.expectCells("lit", []);
  await player.use("Undo");
  await solver.expectCells("press", [12]);
});

test("size, holes and goal are chosen @phone", async ({ page, player, solver }) => {
  await solver.open();
  await player.tap(4);
  await player.touch(solver.chip("Size"));
  await solver.choose("3×3");
  await page.getByRole("spinbutton", { name: "Width" }).fill("500");
  await page.keyboard.press("Tab");
  await expect(solver.chip("Size")).toContainText("100 × 3");
  await solver.expectCells("lit", [4]);
  await solver.choose("3×3");
  await player.use("Done");

  await solver.choose("Holes");
  await player.tap(0, 2, 6, 8);
  await solver.expectCells("hole", [0, 2, 6, 8]);
  await player.touch(solver.chip("Rules"));
  await solver.choose("All on");
  await player.use("Done");
  await solver.expectCells("press", [4]);

  await solver.choose("Goal");
  await player.tap(3, 5, 7);
  await expect(solver.chip("Rules")).toContainText("Drawn goal");
  await solver.expectCells("lit", [1, 4]);
  await solver.choose("Lights");
  await solver.expectCells("press", [1]);
});

test("every rule reaches the solver @phone", async ({ page, player, solver }) => {
  await solver.open("v1.100-000-000");
  await player.touch(solver.chip("Rules"));
  const patterns = { Diagonal: "diagonal", Square: "square", Neighbours: "no-self", Knight: "knight" };
  for (const [name, pattern] of Object.entries({ ...patterns, "Row and column": "row-column" })) {
    await solver.choose(name);
    await expect(page).toHaveURL(new RegExp(`pattern-${pattern}$`));
  }
  await solver.choose("Plus");
  await player.touch(page.getByRole("switch"));
  await player.use("Colours: one more");
  await solver.choose("Custom");
  for (const name of [
    "row 3, column 4",
    "row 4, column 3",
    "row 5, column 4",
    "the pressed light",
    "row 4, column 5",
  ])
    await player.touch(page.getByRole("checkbox", { name }));
  await expect(page.getByRole("checkbox", { checked: true })).toHaveCount(1);
  await page.keyboard.press("Escape");
  await expect(player.sheet).toHaveCount(1);
  await player.use("Done");
  await expect(solver.chip("Rules")).toContainText("Custom · 3 colours · Wrap · All off");
  await solver.expectCells("press 2 times", [2]);
});

test("no solution comes with its certificate and the reason @phone", async ({ player, solver }) => {
  await solver.open("v1.10");
  await expect(solver.verdict).toContainText("No solutionEvery press switches an even number");
  await solver.expectCells("marked", [0, 1]);
  await expect(player.button("Steps")).toBeDisabled();
  await expect(player.button("Play")).toBeDisabled();

  await solver.open("v1.10.colours-3");
  await solver.expectCells(/marked \d/, [0, 1]);
  const weight = (await player.labels())[0].at(-1);
  await expect(solver.verdict).toContainText(`Divide by 3: the remainder is ${weight} now and 0 at the goal`);

  // A dial's mark is a small badge, which leaves its number in view.
  await solver.open("v1.1000.colours-4.buttons-4x1-0_1-1_2-2_3-0_3");
  await expect(player.page.locator(".weight").first()).toBeVisible();
  expect((await player.page.locator(".weight").first().boundingBox()).height).toBeLessThan(30);
});

test("the steps change the lights as the other game will", async ({ page, player, solver }) => {
  await solver.open("v1.110-102-022.colours-3");
  await player.use("Steps");
  await expect(solver.verdict).toHaveText("Step 1 of 3Press row 1, column 1.");
  await player.use("Next");
  await solver.expectCells("colour 2", [0, 1, 3, 5, 7, 8]);
  await player.tap(4, 0);
  await expect(solver.verdict).toHaveText("Step 3 of 3Press row 3, column 3.");
  await solver.expectCells("colour", [5, 7, 8]);
  await player.use("Back");
  await solver.expectCells("press", [0]);
  await page.getByRole("slider").fill("3");
  await expect(solver.headline).toHaveText("Solved!");
  await solver.expectCells("colour", []);
  await player.use("Done");
  await solver.expectCells("colour 1", [0, 1, 3]);
});

test("a puzzle is shared and played @phone", async ({ page, context, player, solver }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await solver.open();
  await solver.paste("_1_/111/_1_");
  await expect(solver.headline).toHaveText("1 press");
  await player.use("Link");
  await expect(player.notices).toContainText("copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(new URL(link).hash).toBe("#/solver?puzzle=v1.h1h-111-h1h");
  await player.use("Play");
  await player.settled();
  await player.tap(4);
  await expect(player.sheet).toContainText("1 press");
  await page.goBack();
  await expect(player.sheet).toHaveCount(0);
  await page.goBack();
  await solver.expectCells("press", [4]);
});

test("every form of text is read @phone", async ({ page, player, solver }) => {
  await solver.open();
  for (const text of [
    "Level 1\r\n0,1,0\r\n1,1,1\r\n0,1,0",
    ".#./###/.#.",
    "[[0,1,0],[1,1,1],[0,1,0]]",
    "P1 3 3 010111010",
  ]) {
    await solver.paste(text);
    await solver.expectCells("lit", [1, 3, 4, 5, 7]);
    await solver.expectCells("press", [4]);
    await player.use("Undo");
    await solver.expectCells("lit", []);
  }
  await solver.paste("2x2:edb7,e");
  await expect(solver.chip("Rules")).toContainText("Own buttons");
  await solver.expectCells("press", [0]);

  await solver.paste("[.##.] (3) (1,2) (2) {3,5,4,7}");
  await player.use("The goal");
  await solver.expectDials(["0: dark", "1: lit", "2: lit", "3: dark"]);
  await expect(page.getByRole("listitem")).toHaveText(["B (1, 2), press", "A (3)", "C (2)"]);
  await player.use("Steps");
  await expect(solver.verdict).toContainText("Press B.");
  await solver.expectDials(["0: dark", "1: dark", "2: dark", "3: dark"]);
  await player.use("Next");
  await solver.expectDials(["0: dark", "1: lit", "2: lit", "3: dark"]);
});

test("what a text leaves open is asked @phone", async ({ player, solver }) => {
  await solver.open();
  await solver.paste("<&</&&&/<&<");
  await player.use("& is lit");
  await solver.expectCells("lit", [1, 3, 4, 5, 7]);

  await solver.paste("First\n11\n10\n\nSecond\n111");
  await player.use("2: 3 × 1");
  await solver.expectCells("press", [1]);
  await player.page.keyboard.press("v");
  await player.use("1: 2 × 2");
  await solver.expectCells("press", [0]);

  await solver.paste("020/000");
  await player.use("Use 3 colours");
  await solver.expectCells("colour 2", [1]);
});

test("bad text, links and sizes are explained @phone", async ({ page, player, solver, errors }) => {
  await solver.open("v1.010-111-010");
  await page.goto("#/solver?puzzle=v1.101x100-1");
  await expect(player.notices).toContainText(
    "could not be read. It may be damaged, or larger than 100 × 100",
  );
  await expect(page.locator(".kinds")).toBeVisible();
  // The last puzzle is still remembered.
  await page.goto("#/solver");
  await solver.expectCells("press", [4]);
  await page.goto("#/solver?puzzle=v1.nonsense");
  await expect(page.locator(".kinds")).toBeVisible();
  await solver.open();
  forgiveFailedRequests(errors);
  await solver.paste("010\n1<1\n010");
  await expect(player.sheet).toContainText("Line 2, column 2: “<” is no cell");
  expect(await solver.field.evaluate((field) => [field.selectionStart, field.selectionEnd])).toEqual([5, 6]);
  await solver.paste("1".repeat(101));
  await expect(player.sheet).toContainText("is 101 × 1, and the limit is 100 × 100");
  await page.keyboard.press("Escape");

  await solver.open(`v1.${blank(100)}.pattern-row-column`);
  await expect(solver.verdict).toContainText("up to 2,500 cells");
  await solver.open(`v1.${blank(100).replaceAll("0", "1")}`);
  await expect(solver.verdict).toContainText(/\d,\d{3} pressesFewest possible Only solution/);
});

test("a longer search ends with the proof @phone", async ({ player, solver }) => {
  test.slow();
  await solver.open(`v1.${blank(17).replaceAll("0", "1")}.pattern-row-column`);
  await expect(solver.verdict).toContainText("Unproven: at least");
  await player.use("Search longer");
  await expect(solver.verdict).toContainText("Fewest possible", SEARCHING);
  await expect(player.button("Stop")).toBeHidden();
});

test("a search shows its progress, and stops with its best answer @phone", async ({
  page,
  player,
  solver,
}) => {
  const held = await holdJobs(page, (_, seconds) => seconds === 6);
  await solver.open(ENDLESS);
  await player.use("Search longer");
  await expect(solver.verdict).toContainText("round 2 of 5", SEARCHING);
  await expect(page.getByRole("progressbar")).toHaveAttribute("aria-valuenow", "2");
  const best = await solver.headline.textContent();
  const dropped = held.dropped();
  await player.use("Stop");
  await dropped;
  await expect(page.getByRole("progressbar")).toBeHidden();
  await expect(solver.headline).toHaveText(best);

  await player.use("Search longer");
  await expect(solver.verdict).toContainText("round 2 of 5", SEARCHING);
  await player.use("Clear");
  await expect(solver.headline).toHaveText("Tap the lights that are on");
  await expect(page.getByRole("progressbar")).toBeHidden();
});

test("a late answer does not overwrite a newer edit @phone", async ({ page, player, solver }) => {
  const { release } = await holdJobs(page, ({ solve }) => solve?.sketch.start === "10");
  await solver.open("v1.00");
  await player.tap(0);
  await expect(solver.headline).toHaveText("Solving…");
  await player.tap(1);
  await expect(solver.headline).toHaveText("1 press");
  release();
  await player.use("Steps");
  await expect(solver.headline).toHaveText("Step 1 of 1");
  await expect(page).toHaveURL(/v1.11&step=0$/);
});

test("edits made while the server is away are solved when it is back @phone @server", async ({
  player,
  solver,
  server,
  errors,
}) => {
  await solver.open("v1.000");
  await server.stop();
  await player.tap(0, 1, 2);
  await expect(player.notices).toContainText("Can’t reach the server");
  await solver.expectCells("lit", [0, 1, 2]);
  await server.start();
  await solver.expectCells("press", [1]);
  await expect(player.notices).toBeEmpty();
  forgiveFailedRequests(errors);
});

test("the keyboard alone does it all @desktop", async ({ page, context, player, solver }) => {
  const type = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await solver.open("v1.000");
  await type("ArrowRight", "Enter", "ArrowRight", "Enter");
  await expect(player.speech).toHaveText("lit");
  await solver.expectCells("press", [0]);
  await type("Tab", "ArrowRight");
  await expect(page.getByRole("radio", { name: "Holes" })).toBeFocused();
  await type("s");
  await expect(player.button("Next")).toBeFocused();
  await type("Enter");
  await expect(solver.headline).toHaveText("Solved!");
  await type("s");
  await expect(player.button("Steps")).toBeFocused();
  await page.evaluate(() => navigator.clipboard.writeText("11/10"));
  await type("Control+v");
  await solver.expectCells("lit", [0, 1, 2]);
});

test.describe("in Chinese", () => {
  test.use({ locale: "zh-CN" });

  test("answers and faults are translated @phone", async ({ player, solver }) => {
    await solver.open("v1.10");
    await expect(solver.headline).toHaveText("无解");
    await player.use("粘贴");
    await solver.field.fill("010\n11\n010");
    await player.use("求解");
    await expect(player.sheet).toContainText(/第 2 行第 \d 列：这一行与第一行不一样长/);
  });
});
