import { sharedLink, winLights } from "./support/sharing.js";
import { expect, test } from "./support/test.js";

// Local dates here are a day ahead of UTC until one in the afternoon.
test.use({ reducedMotion: "reduce", timezoneId: "Pacific/Auckland" });

const setDay = ({ page }, day, time = "09:00") => page.clock.setFixedTime(`2026-03-0${day}T${time}+13:00`);
const daily = ({ page }, title) =>
  page.getByRole("group", { name: title }).getByRole("link", { name: "Daily" });

async function openDaily(player, title) {
  await player.page.goto("#/");
  await player.touch(daily(player, title));
  await player.settled();
}

test("a date has one deal for everyone, and the next has another @desktop", async ({ player, friend }) => {
  await setDay(player, 2, "00:10");
  await setDay(friend, 2, "23:50");
  for (const title of ["Lights Out", "Match-3", "Link Pairs"]) {
    for (const each of [player, friend]) await openDaily(each, title);
    expect(await friend.labels()).toEqual(await player.labels());
  }
  await setDay(friend, 3);
  await openDaily(friend, "Link Pairs");
  expect(await friend.labels()).not.toEqual(await player.labels());

  await friend.page.goto(await sharedLink(player));
  await expect(friend.page.getByRole("heading", { level: 1 })).not.toContainText("Daily");
  await expect.poll(() => friend.labels()).toEqual(await player.labels());
});

test("a daily is compared with its own day alone, and sets no other record @phone", async ({ player }) => {
  for (const [day, wasted] of [
    [3, []],
    [4, [4, 4]],
  ]) {
    await setDay(player, day);
    await player.visit("lights/daily");
    const lamp = (await player.labels()).findIndex((label) => label !== "hole");
    await player.tap(...wasted.map(() => lamp));
    await expect(player.stat("Presses")).toContainText(`${wasted.length}`);
    await winLights(player, "lights-daily");
    await expect(player.sheet).toContainText(`Daily · Mar ${day}Best · ${7 + wasted.length} presses`);
    await player.use("Home");
  }
  expect(await player.stored("records")).toBeNull();
});

test("a daily that is played again stays done @phone", async ({ page, player }) => {
  await setDay(player, 2);
  await player.visit("lights/daily");
  await winLights(player, "lights-daily");
  await player.use("Play again");
  await expect(player.stat("Presses")).toHaveText("0");
  await player.tap((await player.goodMove()).cell);
  await expect(player.stat("Presses")).toHaveText("1");
  await page.goto("#/");
  await expect(daily(player, "Lights Out")).toHaveText("Daily Done1");
});

test("an untouched daily moves on at midnight @phone", async ({ page, player }) => {
  const title = page.getByRole("heading", { level: 1 });
  await setDay(player, 2, "23:59");
  await player.visit("lights/daily");
  await expect(title).toContainText("Mar 2");
  await setDay(player, 3, "00:00");
  await expect(title).toContainText("Mar 3");
});

test("a daily counts for the day of its deal, and days in a row make a streak @phone", async ({
  page,
  player,
}) => {
  await setDay(player, 2, "23:59");
  await openDaily(player, "Lights Out");
  await player.tap(4, 4);
  await expect(player.stat("Presses")).toContainText("2");

  await setDay(player, 3, "00:01");
  await page.reload();
  await expect(player.sheet).toContainText("today’s puzzle?");
  await player.use("Keep playing");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Daily · Mar 2");
  const presses = 2 + (await winLights(player, "lights-daily"));
  await expect(player.sheet).toContainText("1-day streak");
  expect((await player.stored("dailies")).best).toMatchObject({ "lights/2026-03-02": { value: presses } });
  await player.use("Home");
  await expect(daily(player, "Lights Out")).toHaveText("Daily New1");

  await openDaily(player, "Lights Out");
  await winLights(player, "lights-daily");
  await expect(player.sheet).toContainText("2-day streak");
  await player.use("Home");
  await expect(daily(player, "Lights Out")).toHaveText("Daily Done2");
  await setDay(player, 5);
  await player.leaveTab();
  await expect(daily(player, "Lights Out")).toHaveText("Daily New");
});
