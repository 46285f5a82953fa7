import { arriveAt, makeGoodMove, playToResult } from "./support/moves.js";
import { dealAddress } from "./support/pairs.js";
import { asTexts, sharedLink, winLights } from "./support/sharing.js";
import { expect, test } from "./support/test.js";

// Local dates here are a day ahead of UTC until one in the afternoon.
test.use({ reducedMotion: "reduce", timezoneId: "Pacific/Auckland" });

/** March 1, 2027 is a Monday. */
const setDay = ({ page }, day, time = "09:00") => page.clock.setFixedTime(`2027-03-0${day}T${time}+13:00`);
const banner = ({ page }) => page.getByRole("link", { name: "Today’s three" });
const title = ({ page }) => page.getByRole("heading", { level: 1 });
const puzzle = ({ page }, game) => page.locator(".day").getByRole("link", { name: game });

async function goHome(player) {
  await player.page.goto("#/");
  await expect(player.page.locator(".home")).toBeVisible();
}

async function openDaily(player, game) {
  await goHome(player);
  await player.touch(banner(player));
  await player.touch(puzzle(player, game));
  await player.settled();
}

const result = (value, unit = "presses") => ({ unit, value, helped: false });
const storeDailies = (player, best) => player.store(asTexts({ "gridlight.dailies": { version: 1, best } }));

test("a date has one deal for everyone, and the next has another @desktop", async ({ player, friend }) => {
  await setDay(player, 1, "00:10");
  await setDay(friend, 1, "23:50");
  for (const game of ["Lights Out", "Match-3", "Link Pairs"]) {
    for (const each of [player, friend]) await openDaily(each, game);
    expect(await friend.labels()).toEqual(await player.labels());
  }
  await setDay(friend, 2);
  await openDaily(friend, "Link Pairs");
  expect(await friend.labels()).not.toEqual(await player.labels());

  await friend.page.goto(await sharedLink(player));
  await expect(title(friend)).not.toContainText("Daily");
  await expect.poll(() => friend.labels()).toEqual(await player.labels());
});

test("each of today's three leads to the next, and they make one day of the streak @phone @slow", async ({
  page,
  player,
}) => {
  await setDay(player, 1);
  await openDaily(player, "Lights Out");
  for (const [slot, onward] of [
    ["lights-daily", "Next: Match-3"],
    ["match3-daily", "Next: Link Pairs"],
    ["pairs-daily", "See all three"],
  ]) {
    await arriveAt(player, slot);
    if (slot === "match3-daily") await expect(page.locator(".caption")).toContainText(/Par \d+/);
    await playToResult(player);
    await expect(player.sheet).toContainText("1-day streak");
    await player.use(onward);
  }
  await expect(page.locator(".day")).toContainText(/All three done.*4 presses.*\d+ moves.*\d:\d\d/);
  await goHome(player);
  await expect(banner(player)).toContainText("All three done");
  expect(await player.stored("records")).toBeNull();
});

test("a daily is compared with its own day alone @phone", async ({ player }) => {
  for (const [day, wasted] of [
    [2, []],
    [3, [4, 4]],
  ]) {
    await setDay(player, day);
    await player.visit("lights/daily");
    const lamp = (await player.labels()).findIndex((label) => label !== "hole");
    await player.tap(...wasted.map(() => lamp));
    await expect(player.stat("Presses")).toContainText(`${wasted.length}`);
    await winLights(player, "lights-daily");
    await expect(player.sheet).toContainText(`Daily · Mar ${day}Best · ${7 + wasted.length} presses`);
    await goHome(player);
  }
});

test("a release's points for a day of levels are neither beaten nor erased @phone", async ({ player }) => {
  await setDay(player, 1);
  await storeDailies(player, { "match3/2027-03-01": result(312, "points") });
  await player.visit("match3/daily");
  await playToResult(player);
  await expect(player.sheet).not.toContainText(/record|points/);
  expect((await player.stored("dailies")).best["match3/2027-03-01"].value).toBe(312);
});

test("a finished daily opens at its result, and stays done when it is played again @phone", async ({
  player,
}) => {
  await setDay(player, 1);
  await player.visit("lights/daily");
  await playToResult(player);
  await openDaily(player, "Lights Out");
  await expect(player.sheet).toContainText(/4 presses.*Share/);
  await player.use("Play again");
  await expect(player.stat("Presses")).toHaveText("0");
  await makeGoodMove(player);
  await goHome(player);
  await expect(banner(player)).toContainText("1 of 3 done");
});

test("an untouched daily and the day's page move on at midnight @phone", async ({ page, player }) => {
  await page.clock.setFixedTime("2026-12-31T23:59+13:00");
  await player.visit("match3/daily");
  await expect(title(player)).toContainText("Dec 31");
  await expect(page.locator(".game")).toHaveAttribute("data-mode", "classic");
  await page.clock.setFixedTime("2027-01-01T00:00+13:00");
  await expect(title(player)).toContainText("Jan 1");
  await expect(player.stat("Moves left")).toBeVisible();

  await page.goto("#/daily");
  await expect(page.locator(".day")).toContainText("January 1");
  await page.clock.setFixedTime("2027-01-02T00:00+13:00");
  await expect(page.locator(".day")).toContainText("January 2");
});

test("a daily counts for the day of its deal, any game keeps the streak, and a missed day ends it @phone @slow", async ({
  page,
  player,
}) => {
  await setDay(player, 1, "23:59");
  await player.visit("lights/daily");
  await makeGoodMove(player);

  await setDay(player, 2, "00:01");
  await page.reload();
  await expect(player.sheet).toContainText("today’s puzzle?");
  await player.use("Keep playing");
  await expect(title(player)).toContainText("Daily · Mar 1");
  await playToResult(player);
  await expect(player.sheet).toContainText("1-day streak");
  expect((await player.stored("dailies")).best).toMatchObject({ "lights/2027-03-01": { value: 4 } });
  await goHome(player);
  await expect(banner(player)).toHaveAccessibleName(/New puzzles are waiting 1-day streak/);

  await player.visit("match3/daily");
  await playToResult(player);
  await expect(player.sheet).toContainText("2-day streak");
  await goHome(player);
  await setDay(player, 4);
  await player.leaveTab();
  await expect(banner(player)).toHaveAccessibleName("Today’s three New puzzles are waiting");

  // The missed day can still be played, but does not mend the streak.
  await player.touch(banner(player));
  await expect(page.getByRole("link", { name: "March 5" })).toHaveCount(0);
  await player.touch(page.getByRole("link", { name: "March 3, 0 of 3 done" }));
  await player.touch(puzzle(player, "Lights Out"));
  await arriveAt(player, "lights-daily");
  await makeGoodMove(player);
  await page.reload();
  await expect(title(player)).toContainText("Daily · Mar 3");
  await playToResult(player);
  await expect(player.sheet).not.toContainText("streak");
  await page.goto("#/daily");
  await expect(page.getByRole("link", { name: "March 3, 1 of 3 done" })).toBeVisible();
  await expect(page.locator(".streak")).toContainText("Start a streak today");
  await player.touch(page.getByRole("link", { name: "Statistics" }));
  await expect(page.locator("dl")).toHaveText("Streak0Longest2Days3All three0");
});

test("a flight west keeps the streak, and one east finds the next day's puzzles @desktop", async ({
  browser,
  baseURL,
  player,
}) => {
  await setDay(player, 2);
  await storeDailies(player, { "pairs/2027-03-01": result(50_000, "milliseconds") });
  await player.visit("lights/daily");
  await playToResult(player);
  await expect(player.sheet).toContainText("2-day streak");
  const storageState = await player.page.context().storageState();

  for (const [timezoneId, time, day] of [
    ["America/Los_Angeles", "09:00", /March 1.*Lights Out Not done.*Link Pairs 0:50/],
    ["Pacific/Kiritimati", "23:30", /March 3.*Lights Out Not done/],
  ]) {
    const context = await browser.newContext({ baseURL, storageState, timezoneId });
    const page = await context.newPage();
    await setDay({ page }, 2, time);
    await page.goto("#/daily");
    await expect(page.locator(".day")).toContainText(day);
    await expect(page.locator(".streak")).toContainText("2-day streak");
    await context.close();
  }
});

test("a game without a move of the player's own finishes no daily @phone", async ({ page, player }) => {
  await page.clock.install({ time: "2026-12-20T09:00+13:00" });
  await player.visit("match3/daily");
  await expect(async () => {
    await page.clock.runFor(10_000);
    await expect(player.sheet).toContainText("Make a move of your own", { timeout: 50 });
  }).toPass({ intervals: [0] });
  await player.visit("lights/daily");
  await player.use("Auto");
  await player.use("Finish");
  await expect(player.sheet).toContainText("Make a move of your own");
  expect(await player.stored("dailies")).toBeNull();
});

test("the release's three streaks become one, and its daily links open @desktop", async ({
  page,
  player,
  server,
}) => {
  await page.clock.setFixedTime("2026-03-05T09:00+13:00");
  await storeDailies(player, {
    "lights/2026-03-01": result(4),
    "lights/2026-03-02": result(9),
    "match3/2026-03-02": result(0, "points"),
    "match3/2026-03-03": result(80, "points"),
    "match3/2026-03-04": result(95, "points"),
  });
  await goHome(player);
  await expect(banner(player)).toHaveAccessibleName(/4-day streak/);

  for (const [date, mode] of [
    ["2026-03-05", "Daily · Mar 5"],
    ["2026-03-01", "Classic"],
  ]) {
    const { save } = await server.play({ match3: { start: { params: {}, seed: `daily/${date}` } } });
    await page.goto(`#/${dealAddress("match3/daily", save.setup)}`);
    await expect(title(player)).toContainText(mode);
  }
  await page.goto("#/lights/daily?date=2026-03-06");
  await expect(page.locator(".dead-end")).toContainText("That day has not come yet.");
});

test("the statistics show the trend @desktop", async ({ page, player }) => {
  await setDay(player, 1);
  const days = Array.from({ length: 14 }, (_, day) => [`lights/2027-02-${15 + day}`, result(24 - day)]);
  await storeDailies(player, {
    ...Object.fromEntries(days),
    "lights/2027-03-01": { ...result(4), helped: true },
  });
  await page.goto("#/daily/stats");
  await expect(page.locator("dl")).toHaveText("Streak15Longest15Days15All three0");
  const lights = page.locator(".statistics section").first();
  await expect(lights).toContainText(
    "Average of the last 7: 14 presses7 presses better than the week before",
  );
  await expect(lights.getByRole("img")).toHaveAccessibleName(/^Feb 15: 24 presses, .*Mar 1: 4 presses$/);
});
