import { expect, test } from "./support/test.js";

const notesPlayed = (page) => page.evaluate(() => window.notesPlayed);

test("music and effects have separate switches and volumes, which are remembered", async ({
  page,
  player,
}) => {
  await page.addInitScript(() => {
    window.notesPlayed = 0;
    for (const { prototype } of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
      const { start } = prototype;
      prototype.start = function (...when) {
        window.notesPlayed++;
        return start.apply(this, when);
      };
    }
  });
  const [music, effects] = ["Music", "Sound effects"].map((name) => page.getByRole("switch", { name }));
  const flip = async (...switches) => {
    await player.use("Settings");
    for (const each of switches) await player.touch(each);
    await player.use("Close");
  };
  const notesOfAPress = async () => {
    const [before, presses] = [await notesPlayed(page), await player.stat("Presses").textContent()];
    await player.tap(0);
    await expect(player.stat("Presses")).not.toHaveText(presses);
    return (await notesPlayed(page)) - before;
  };

  await player.open("lights");
  expect(await notesPlayed(page)).toBe(0);
  await player.use("Settings");
  await expect.poll(() => notesPlayed(page)).toBeGreaterThan(0);
  await page.getByRole("slider", { name: "Music volume" }).fill("25");
  await player.use("Close");
  await flip(music, effects);

  await page.reload();
  await player.settled();
  expect(await notesOfAPress()).toBe(0);
  await flip(effects);
  await expect.poll(notesOfAPress).toBeGreaterThan(0);

  await player.use("Settings");
  await expect(music).not.toBeChecked();
  await expect(page.getByRole("slider", { name: "Music volume" })).toHaveValue("25");
  await player.touch(effects);
  const quiet = await notesPlayed(page);
  await player.touch(music);
  await expect.poll(() => notesPlayed(page)).toBeGreaterThan(quiet);
});

test("the theme follows the system until one is chosen @desktop", async ({ page, player }) => {
  const [night, day] = ["rgb(9, 14, 40)", "rgb(244, 236, 219)"];
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto("./");
  await expect(page.locator("body")).toHaveCSS("background-color", night);
  await player.use("Settings");
  await player.touch(page.getByRole("radio", { name: "Light" }));
  await page.reload();
  await expect(page.locator("body")).toHaveCSS("background-color", day);
});

test("with reduced motion a cascade needs no animation @desktop", async ({ page, player }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.addInitScript(() => {
    Element.prototype.animate = () => console.error("something was animated");
  });
  await player.open("match3");
  const { from, to } = await player.goodMove();
  await player.tap(from, to);
  await expect(player.stat("Score")).not.toHaveText("0");
  await player.expectTilesToMatchEngine();
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("the app speaks Chinese, and switches to English in mid-game @phone", async ({ page, player }) => {
    await player.open("lights");
    await expect(page).toHaveTitle("拉灯 · 格子灯会");
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
    await player.tap(0);
    await expect(player.stat("步数")).toHaveText("1");
    await player.use("设置");
    await player.touch(page.getByRole("radio", { name: "English" }));
    await player.use("Close");
    await expect(player.stat("Presses")).toHaveText("1");
    await page.reload();
    await expect(page).toHaveTitle("Lights Out · Gridlight");
  });
});
