/** Needs the site as the last release built it, in `GRIDLIGHT_RELEASE_SITE`. */
import { buildOf, installed, SITE } from "./support/host.js";
import { makeGoodMove } from "./support/moves.js";
import { download, importFile, openRecords, winLights } from "./support/sharing.js";
import { expect, test } from "./support/test.js";
import { reloadInto, update } from "./support/updates.js";

const RELEASE = process.env.GRIDLIGHT_RELEASE_SITE;

/** Match-3's tiles that the release calls by another name, and today's name of each. */
const RENAMED = {
  "red heart": "red lantern",
  "blue drop": "blue diamond",
  "green triangle": "green gourd",
  "purple square": "purple pavilion",
  orange: "orange fish",
};

async function labelsInTodaysWords(player) {
  const rename = (label) => label.replace(/^[^,]+/, (name) => RENAMED[name] ?? name);
  return (await player.labels()).map((label) => (player.game === "match3" ? rename(label) : label));
}

// The way back runs today's code for taking an update.
for (const [title, from, to] of [
  ["from the release to today's build", RELEASE, SITE],
  ["from today's build to another real one", SITE, RELEASE],
]) {
  test(`an update ${title} holds up no reload, and keeps each game @site @phone`, async ({
    page,
    player,
    host,
  }) => {
    host.folder = from;
    const boards = {};
    for (const address of ["match3/relaxed", "pairs", "lights"]) {
      await player.visit(address);
      const { cell, from, to } = await player.goodMove();
      await player.tap(...(cell === undefined ? [from, to] : [cell]));
      await expect(player.speech).toContainText(/Pressed|cleared|Linked/);
      await player.settled();
      boards[address] = await labelsInTodaysWords(player);
    }
    await installed(page);

    host.folder = to;
    expect(await update(page)).toBe("installed");
    await reloadInto(buildOf(to), player);
    for (const [address, labels] of Object.entries(boards)) {
      await player.visit(address);
      expect(await labelsInTodaysWords(player)).toEqual(labels);
    }
  });
}

test("all that the release exports is imported whole @site @phone", async ({
  page,
  player,
  friend,
  host,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  host.folder = RELEASE;
  for (const address of ["lights/puzzles?level=first-1", "lights/daily"]) {
    await player.visit(address);
    await winLights(player, player.slot);
    await player.use("Close");
  }
  const underway = ["lights", "lights/endless", "match3", "match3/levels?level=stripes", "match3/daily"];
  for (const address of [...underway, "pairs", "pairs/timed", "pairs/daily"]) {
    await player.visit(address);
    await makeGoodMove(player);
  }
  await openRecords(player);
  const file = await download(player, "Export");

  host.folder = SITE;
  await importFile(friend, file);
  await expect(friend.sheet).toContainText(
    "2 records, stars on 1 level, 1 daily puzzle, 8 games in progress.",
  );
  await openRecords(friend);
  const kept = ({ saves, ...documents }) => ({
    ...documents,
    games: Object.entries(saves).map(([slot, { date, underway, save }]) => [
      slot,
      date,
      underway,
      save.setup,
      save.log,
    ]),
  });
  expect(kept(JSON.parse(await download(friend, "Export")))).toEqual(kept(JSON.parse(file)));
});
