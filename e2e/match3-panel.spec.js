import { chooseFile, level, openLevel, THREE } from "./support/match3.js";
import { expect, test } from "./support/test.js";

test.use({ reducedMotion: "reduce" });

const SCREENS = [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
];

/** Runs in the page: the figures that leave their part of the screen, are cut short or lie on something else. */
function misplacedFigures() {
  const boxOf = (part) => part.getBoundingClientRect();
  const figures = [...document.querySelectorAll(".lead, .goal > span")];
  const others = [...document.querySelectorAll(".top-bar, .board, .star-gauge, .level-words"), ...figures];
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const isMisplaced = (figure) => {
    const box = boxOf(figure);
    const isOutside = box.left < 0 || box.right > innerWidth || box.bottom > innerHeight;
    const isCovered = others.some((other) => other !== figure && overlap(box, boxOf(other)));
    return isOutside || isCovered || figure.scrollWidth > figure.clientWidth;
  };
  return figures.filter(isMisplaced).map(({ textContent }) => textContent);
}

test("four goals of a million fit, upright and sideways @phone @server", async ({ page, player }) => {
  // The engine would refuse this board a million as out of reach, so the figures are put into its replies.
  await page.route("**/api/play", async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replace(/"(count|left)":7\b/g, '"$1":1000000');
    await route.fulfill({ response, body });
  });
  const goals = ["score 7", "7 of kind 1", "7 of kind 2", "7 of kind 3"].map((goal) => `goal: ${goal}`);
  await openLevel(player, level(THREE, `moves: 200\n${goals.join("\n")}`));
  await expect(page.locator(".goal")).toHaveText(Array(4).fill("1000000"));
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    await expect.poll(() => page.evaluate(misplacedFigures)).toEqual([]);
  }
});

test("a long tip opens whole by touch and by key, and moves nothing @phone", async ({ page, player }) => {
  const tip = "灯笼挂在最高的地方。".repeat(20);
  const more = player.button("Read the whole tip");
  await openLevel(player, level(THREE, "name: Short\ntip: Brief.\nmoves: 9\ngoal: score 20"));
  const frame = await page.locator(".board").boundingBox();
  await expect(more).toBeHidden();

  await openLevel(player, level(THREE, `name: Long\ntip: ${tip}\nmoves: 9\ngoal: score 20`));
  await expect(more).toBeVisible();
  expect(await page.locator(".board").boundingBox()).toEqual(frame);
  const ways = [() => player.touch(more), () => page.keyboard.press("t")];
  for (const [index, open] of ways.entries()) {
    await page.setViewportSize(SCREENS[index]);
    await open();
    await expect(player.sheet.getByText(tip)).toBeInViewport({ ratio: 1 });
    await player.use("Got it");
  }
});

test("Open works when a level file's game is paused, won or lost @desktop", async ({ page, player }) => {
  async function open(name, goal, scope = page) {
    const buffer = Buffer.from(level(THREE, `name: ${name}\nmoves: 1\ngoal: ${goal} of kind 1`));
    await chooseFile(page, { name: "level.txt", mimeType: "text/plain", buffer }, "Open", scope);
    await expect(page.locator(".level-words")).toHaveText(name);
    await player.settled();
  }
  await openLevel(player, level(THREE));
  await player.use("Pause");
  await open("To win", 3);

  await player.tap(17, 24);
  await expect(player.sheet).toContainText("Level complete");
  await open("To lose", 9, player.sheet);

  await player.tap(17, 24);
  await expect(player.sheet).toContainText("Out of moves");
  await page.keyboard.press("Escape");
  await open("Another", 3);
});
