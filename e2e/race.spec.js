import { readFileSync } from "node:fs";
import { installed } from "./support/host.js";
import { arriveAt, makeGoodMove, playToResult } from "./support/moves.js";
import { dealAddress } from "./support/pairs.js";
import { Player } from "./support/player.js";
import {
  asTexts,
  download,
  fixture,
  importFile,
  openRecords,
  RACE_LINKS,
  wholeStore,
} from "./support/sharing.js";
import { expect, forgiveFailedRequests, test } from "./support/test.js";

test.use({ reducedMotion: "reduce" });

/** How far along the track a runner is, from 0 to 1. */
const along = ({ page }, runner) =>
  page.locator(`.lane.${runner}`).evaluate((lane) => Number(lane.style.getPropertyValue("--along")));

/** The lines that the result sheet offers to share under this name. */
async function sharedLines(player, name, button = "Share") {
  await player.use(button);
  const sheet = player.page.locator(".share-result");
  const message = sheet.getByRole("textbox", { name: "Message" });
  await expect(message).not.toHaveValue("");
  const unnamed = await message.inputValue();
  await sheet.getByRole("textbox", { name: "Your name" }).fill(name);
  await expect(message).not.toHaveValue(unnamed);
  return (await message.inputValue()).split("\n");
}

async function accept(player, link, game) {
  await player.page.goto(link);
  await player.use("Start");
  await arriveAt(player, `${game}-race`);
}

for (const [game, address, mark] of [
  ["lights", dealAddress("lights", "classic:3x3"), /Beat 5 presses in 0:\d\d/],
  ["match3", "match3/levels?level=thin-ice", /Beat \d+ moves in 0:\d\d/],
  ["pairs", dealAddress("pairs", "classic:4x2:outside:aabbccdd"), /Beat 0:\d\d/],
]) {
  test(`a friend races a result of ${game}, watches it, and answers`, async ({ player, friend }) => {
    await player.visit(address);
    const dealt = await player.labels();
    await playToResult(player);
    const lines = await sharedLines(player, "Mei");
    expect(lines).toEqual([
      expect.stringMatching(/^Gridlight · /),
      expect.any(String),
      "Can you beat me?",
      lines[3],
    ]);

    await friend.page.emulateMedia({ reducedMotion: "reduce" });
    await friend.page.goto(lines[3]);
    await expect(friend.sheet).toContainText("Mei challenges you");
    await expect(friend.sheet).toContainText(mark);
    await friend.use("How to play");
    await friend.button("Got it").click();
    await friend.use("Start");
    await arriveAt(friend, `${game}-race`);
    expect(await friend.labels()).toEqual(dealt);
    expect([await along(friend, "ghost"), await along(friend, "player")]).toEqual([0, 0]);

    // Both wait for the first move. With help the friend loses, however quickly they finish.
    await friend.use("Hint");
    await expect.poll(() => along(friend, "ghost")).toBe(1);
    await playToResult(friend);
    await expect(friend.sheet).toContainText(/Mei wins.*You.*with help.*Mei/);
    await expect(friend.sheet.locator(".winner")).toContainText("Mei");
    expect(await along(friend, "player")).toBe(1);

    const result = await friend.stored(`save.${game}-race`);
    await friend.use("Watch");
    await expect(friend.page.getByRole("heading", { level: 1 })).toHaveText("Mei’s game");
    await friend.use("Speed");
    await expect(friend.speech).toContainText("Mei has finished.");
    if (game !== "match3") expect(await friend.labels()).toEqual(await player.labels());
    expect(await friend.stored(`save.${game}-race`)).toEqual(result);
    await friend.use("Result");

    const answer = await sharedLines(friend, "Jun", "Send my answer");
    expect(answer[1]).toContain("with help");
    expect(answer[2]).toMatch(/^You had .*0:\d\d\. You win this one\.$/);
    await accept(player, answer[3], game);
    await playToResult(player);
    await expect(player.sheet).toContainText(/You win!.*You.*Jun/);
  });
}

test("every link of version 1 opens offline, and a race there can be finished @site", async ({
  page,
  player,
  host,
}) => {
  await page.goto("./");
  await installed(page);
  await host.stop();
  for (const link of [...RACE_LINKS].reverse()) {
    await page.goto(`index.html?from=chat${link}`);
    await expect(player.sheet).toContainText("challenges you");
    await page.goto("./");
  }
  await accept(player, RACE_LINKS[0], "lights");
  await playToResult(player);
  await expect(player.sheet).toContainText(/You15 presses.*小梅15 presses0:22/);
});

test("a link that is cut, damaged, too long or newer is refused, and harms no save @phone", async ({
  page,
  player,
  errors,
}) => {
  const [link] = RACE_LINKS;
  await accept(player, link, "lights");
  await makeGoodMove(player);
  await page.goto("#/");
  const before = await wholeStore(player);
  for (const [bad, reason] of [
    [link.slice(0, -20), "damaged or cut short"],
    [link.replace("A", "B"), "damaged or cut short"],
    [link.replace("lights", "pairs"), "damaged or cut short"],
    [link + "A".repeat(40_000), "too long"],
    [link.replace("c=1.", "c=2."), "newer Gridlight"],
  ]) {
    await page.goto(bad);
    await expect(page.locator(".dead-end")).toContainText(reason);
    await page.goto("#/");
  }
  expect(await wholeStore(player)).toEqual(before);
  forgiveFailedRequests(errors);
});

test("a name stays text, and a result has a picture @phone", async ({ page, player, friend }) => {
  const name = "<img src=x onerror=a()>";
  await player.visit("lights/puzzles?level=first-1");
  await playToResult(player);
  const lines = await sharedLines(player, name);
  expect(lines.slice(0, 2)).toEqual(["Gridlight · Lights Out · Level 1", "⭐⭐⭐ · 1 press in 0:00"]);
  const [file] = await Promise.all([page.waitForEvent("download"), player.button("Picture").click()]);
  expect(readFileSync(await file.path()).toString("latin1", 1, 4)).toBe("PNG");
  await expect(page.locator(".share-result img")).toHaveJSProperty("naturalWidth", 1080);
  await expect(page.locator(".share-result img")).toBeInViewport({ ratio: 1 });
  await expect(page.getByText("Touch and hold the picture")).toBeInViewport();
  expect((await player.stored("settings")).name).toBe(name);

  await friend.page.goto(lines[3]);
  await expect(friend.sheet).toContainText(`${name} challenges you`);
  await expect(friend.page.locator(".track")).toContainText(name);
  await expect(friend.page.locator("img")).toHaveCount(0);
});

test("a bot is raced from the home page, and the race can be left, moved and taken up again @phone", async ({
  page,
  player,
  friend,
}) => {
  await page.goto("#/");
  await player.touch(player.modeLink("Lights Out", "Race"));
  await player.touch(page.getByRole("button", { name: "Tortoise" }));
  await expect(player.sheet).toContainText(/Tortoise challenges you.*Beat 11 presses/);
  await player.use("Start");
  await arriveAt(player, "lights-race");
  await makeGoodMove(player);

  await page.goto(RACE_LINKS[0]);
  await expect(player.sheet).toContainText("Leave this race");
  await player.use("Keep playing");
  await expect(page.locator(".track")).toContainText("Tortoise");

  await openRecords(player);
  await importFile(friend, await download(player, "Export"));
  await friend.use("Got it");
  await friend.touch(friend.page.getByRole("link", { name: /Lights Out.*Race.*Continue/ }));
  await arriveAt(friend, "lights-race");
  await expect(friend.stat("Presses")).toHaveText("1");
  await playToResult(friend);
  await expect(friend.sheet).toContainText(/You win!.*7 presses.*Tortoise11 presses/);
});

test("Try again asks before it ends another tab's race @desktop", async ({ context, player, server }) => {
  await accept(player, RACE_LINKS[3], "pairs");
  await playToResult(player);
  await expect(player.page.locator(".track time")).toHaveText(/^0:\d\d$/);
  const other = new Player(await context.newPage(), server, false);
  await accept(other, RACE_LINKS[4], "pairs");
  await makeGoodMove(other);
  await player.use("Try again");
  await expect(player.sheet).toContainText("in progress will be lost");
});

test("a friend's daily puzzle counts as one's own, and cannot be watched first @desktop @slow", async ({
  page,
  player,
}) => {
  await page.clock.setFixedTime("2027-03-04T12:00");
  await accept(player, `${RACE_LINKS[2]}&watch`, "match3");
  await playToResult(player);
  await expect(player.sheet).toContainText("1-day streak");
  expect(Object.keys((await player.stored("dailies")).best)).toEqual(["match3/2027-03-04"]);
});

test("a stored race, a past day's puzzles and the sender's name of version 1 still open @phone", async ({
  page,
  player,
}) => {
  await page.clock.setFixedTime("2027-03-05T12:00");
  await player.store(asTexts(fixture("race-and-archive-1.json")));
  await page.goto("#/daily");
  await expect(page.getByRole("link", { name: "March 1, 1 of 3 done" })).toBeVisible();
  await expect(page.locator(".streak")).toContainText("Start a streak today");

  await page.goto("#/");
  await player.touch(page.getByRole("link", { name: /Lights Out.*Continue/ }));
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Daily · Mar 2");
  await expect(player.stat("Presses")).toHaveText("2");

  await page.goto("#/");
  await player.touch(page.getByRole("link", { name: /Link Pairs.*Continue/ }));
  await expect(page.locator(".track")).toContainText("HareBeat 0:16");
  await expect(player.stat("Pairs")).toHaveText("6");
  await player.use("Resume");
  await arriveAt(player, "pairs-race");
  await playToResult(player);
  await player.use("Share");
  await expect(page.getByRole("textbox", { name: "Your name" })).toHaveValue("Mei");
});
