import { asTexts, fixture, openRecords, wholeStore } from "./support/sharing.js";
import { expect, test } from "./support/test.js";

test.use({ reducedMotion: "reduce", permissions: ["clipboard-read", "clipboard-write"] });

const clipboard = ({ page }) => page.evaluate(() => navigator.clipboard.readText());

/** Only Apple's browsers have `standalone`. */
const actAsIos = ({ page }, standalone) =>
  page.addInitScript((value) => Object.defineProperty(navigator, "standalone", { value }), standalone);

async function winFirstLevel(player) {
  await player.visit("lights/puzzles?level=first-1");
  await player.tap(4);
  await expect(player.button("Next level")).toBeVisible();
}

test("the first result asks for persistent storage, and tells the player once how to keep it @phone", async ({
  page,
  player,
}) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => Boolean(++window.asked);
  });
  await player.visit("lights");
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await winFirstLevel(player);
  expect(await page.evaluate(() => window.asked)).toBe(1);
  await player.use("How to keep it");
  await expect(player.sheet.last()).toContainText("copy your progress");

  await page.goto("./");
  await winFirstLevel(player);
  await expect(player.button("How to keep it")).toHaveCount(0);
});

test("advice that was given under version 1 is not given again @desktop", async ({ player }) => {
  await player.store(asTexts(fixture("helped-and-advice-1.json")));
  await winFirstLevel(player);
  await expect(player.sheet).toHaveCount(1);
  await expect(player.button("How to keep it")).toHaveCount(0);
});

test("progress moves from Safari to the app on the Home Screen @phone @site", async ({ player, friend }) => {
  await actAsIos(player, false);
  await winFirstLevel(player);
  await player.use("How to keep it");
  await expect(player.sheet.last()).toContainText(/seven days.*Add to Home Screen/);
  await player.touch(player.button("Copy my progress"));
  await expect(player.button("Copied")).toBeVisible();

  await actAsIos(friend, true);
  await friend.page.goto("./");
  await expect(friend.sheet).toContainText("Played in Safari before?");
  await friend.use("Paste");
  await friend.sheet.getByRole("textbox").fill(await clipboard(player));
  await friend.use("Import");
  await expect(friend.sheet).toContainText("1 record, stars on 1 level");
  expect(await friend.stored("stars")).toEqual(await player.stored("stars"));
});

test("where downloads are ignored, an export or a game is sent or copied as text @phone", async ({
  page,
  player,
  friend,
}) => {
  await page.addInitScript(() => {
    HTMLAnchorElement.prototype.click = () => {};
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => {
      window.sent = { name: file.name, type: file.type, text: await file.text() };
    };
  });
  await player.store(asTexts(fixture("version-1.json")));
  await page.addInitScript(() => localStorage.removeItem("gridlight.settings"));
  await player.visit("lights");
  for (const step of ["Share", "Save this game to a file", "Copy text"]) await player.use(step);
  await expect(player.button("Copied")).toBeVisible();
  expect(JSON.parse(await clipboard(player))).toMatchObject({ game: "lights", setup: "classic:5x5" });

  await openRecords(player);
  for (const step of ["Export", "Send"]) await player.use(step);
  const sent = await (await page.waitForFunction(() => window.sent)).jsonValue();
  expect(sent).toMatchObject({ name: expect.stringMatching(/^gridlight-.*\.txt$/), type: "text/plain" });

  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await player.use("Copy text");
  await expect(player.sheet.getByRole("textbox")).toHaveValue(sent.text);
  await openRecords(friend);
  await friend.use("Paste");
  await friend.sheet.getByRole("textbox").fill(sent.text);
  await friend.use("Import");
  await expect(friend.sheet).toContainText("Imported");
  expect((await wholeStore(friend))["gridlight.records"]).toEqual(await player.stored("records"));
});
