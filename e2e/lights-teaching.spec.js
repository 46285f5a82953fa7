import { readFileSync } from "node:fs";
import { expect, test } from "./support/test.js";

const pressedCells = async (player) =>
  (await player.labels()).flatMap((label, cell) => (label.includes("press") ? [cell] : []));

async function switchOnMarks(player) {
  await player.use("Settings");
  await player.touch(player.sheet.getByRole("switch", { name: "Mark pressed lamps" }));
  await player.use("Close");
}

test("a hint says why beside the goal, and the board stays where it is @phone", async ({ page, player }) => {
  const caption = page.locator(".caption");
  await player.visit("lights?puzzle=v1.00100-01110-00100-10000-11000");
  const place = await player.grid.boundingBox();
  await player.use("Hint");
  await expect(caption).toHaveText(
    "Turn every lamp off.Working down, no later press fixes the lamp above.2 presses to go, the fewest possible.",
  );
  await expect(player.speech).toHaveText(/^Hint: row 2, column 3\. Working down/);
  expect(await page.locator(".reason-ring").boundingBox()).toEqual(await player.cell(2).boundingBox());
  expect(await player.grid.boundingBox()).toEqual(place);

  await player.tap(0);
  await expect(page.locator(".reason-ring")).toHaveCount(0);
  await player.use("Hint");
  await expect(caption).toContainText("Your press here was a detour");

  await player.visit("lights");
  await player.use("Hint");
  await expect(caption).toContainText("Light every lamp.A chase alone leaves the last row wrong");
});

test("on a low screen the goal stays clear of a hint and its notice @phone", async ({ page, player }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await player.visit("lights/puzzles?level=five-2");
  await player.use("Hint");
  const notice = page.locator(".notice");
  await expect(notice).toBeVisible();
  await expect(page.locator(".caption")).toHaveCSS("opacity", "1");
  const goal = await page.locator(".goal-line").boundingBox();
  expect(goal.y + goal.height).toBeLessThan((await notice.boundingBox()).y);
  const words = await page.locator(".caption p").boundingBox();
  expect(words.y + words.height).toBeLessThanOrEqual(360);
});

test("the table is beside a plain 5 × 5 alone, and is no help @phone", async ({ page, player }) => {
  await player.open("lights");
  await player.use("How to solve 5 × 5");
  await expect(player.sheet).toContainText("press under each dark lamp");
  await expect(player.sheet.getByRole("img")).toHaveCount(7);
  await expect(player.sheet.getByRole("img").first()).toHaveAccessibleName(
    "Last row lit, dark, dark, lit, dark: in the top row, press column 1.",
  );
  await player.use("Practise it");
  await expect(page.locator(".course").getByRole("heading", { level: 2 })).toContainText("Chase the lights");
  expect(await player.stored("helped")).toBeNull();
  await player.visit("lights?puzzle=v1.5x5-1.torus");
  await expect(player.button("How to solve 5 × 5")).toHaveCount(0);
});

test("marks follow presses through undo and a reload, and are no help @phone", async ({ page, player }) => {
  await player.open("lights");
  await player.tap(7, 3, 12, 3);
  await expect(player.stat("Presses")).toHaveText("4");
  expect(await pressedCells(player)).toEqual([]);
  await switchOnMarks(player);
  expect(await pressedCells(player)).toEqual([7, 12]);
  const redAt = async (cell) =>
    page.locator("canvas.lamps").evaluate(
      (canvas, { x, y }) => {
        const frame = canvas.getBoundingClientRect();
        return canvas.getContext("2d").getImageData(x - frame.x, y - frame.y, 1, 1).data[0];
      },
      await player.centreOf(cell),
    );
  await expect(player.cell(7)).toHaveAccessibleName("dark, pressed");
  await expect.poll(async () => (await redAt(7)) - (await redAt(0))).toBeGreaterThan(200);

  await page.reload();
  await player.settled();
  await player.use("Undo");
  await expect.poll(() => pressedCells(player)).toEqual([3, 7, 12]);
  expect(await player.stored("helped")).toBeNull();

  await player.visit("lights?puzzle=v1.h1h-111-h1h.colours-3");
  await player.tap(1, 1);
  await expect(player.cell(1)).toHaveAccessibleName("dark, 2 presses");
});

test("a game saved by the release opens with its marks @phone", async ({ player }) => {
  const save = JSON.parse(readFileSync("crates/games/tests/saves/v1/lights.json", "utf8"));
  const figure = { params: { size: 5 }, unit: "presses", value: 4 };
  await player.store({
    "gridlight.save.lights": JSON.stringify({ version: 1, underway: true, figure, save }),
  });
  await player.open("lights");
  await switchOnMarks(player);
  await expect.poll(() => pressedCells(player)).toEqual([0, 2, 3, 12]);
});

test("a review shows the wasted presses, and the deal is then helped for the day @phone", async ({
  page,
  player,
}) => {
  await player.visit("lights/puzzles?level=first-1");
  await player.tap(0, 0, 4);
  const offer = player.button("Review the wasted presses");
  await expect(offer).toHaveAccessibleDescription("Shows the answer, so replays today count as helped.");
  expect(await player.sheet.evaluate((sheet) => sheet.scrollHeight - sheet.clientHeight)).toBe(0);
  expect(await player.stored("helped")).toBeNull();

  await player.touch(offer);
  const review = page.getByRole("dialog", { name: "Review" });
  await expect(review).toContainText(
    /Yours 3 presses.*Fewest 1 press.*2 presses on the same lamps cancelled/,
  );
  await expect(review.getByRole("img").first()).toHaveAccessibleName("Wasted: row 1, column 1 × 2.");
  await expect(review.getByRole("img").last()).toHaveAccessibleName("Press: row 2, column 2.");
  await player.touch(review.getByRole("button", { name: "Got it" }));
  await player.use("Try again");
  await expect(page.locator(".stakes").getByRole("img")).toHaveAccessibleName("1 of 3 stars");
  expect((await player.stored("stars")).best).toEqual({ "lights/level/first-1": 2 });
});
