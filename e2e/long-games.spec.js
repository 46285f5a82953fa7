/** A long game's log is stored in chunks, so that saving a move costs the same however long the game is. */
import { Player } from "./support/player.js";
import {
  asTexts,
  download,
  fillStore,
  fixture,
  importFile,
  openRecords,
  wholeStore,
} from "./support/sharing.js";
import { expect, test } from "./support/test.js";

const HEAD = "gridlight.save.lights";
const CHUNKED = fixture("long-game-2.json");

/** Stores, in version 1, a game of Lights Out in which the first lamp was pressed this many times. */
async function storeGameOf(presses, player) {
  const play = (request) => player.server.play({ lights: request });
  const { save } = await play({ start: { params: { size: 5 }, seed: "" } });
  const log = Array.from({ length: presses }, (_, index) => ({ move: { press: 0 }, ms: index }));
  const action = { type: "press", cell: 0 };
  let { position } = save;
  // Two presses of a lamp cancel out, so only the count differs from the position after one or two.
  for (let press = 0; press < 2 - (presses % 2); press++)
    ({ position } = await play({ act: { position, action, elapsed_ms: 0 } }));
  position = { ...position, undoable: presses, game: { ...position.game, presses } };
  const figure = { params: { size: 5 }, unit: "presses", value: presses };
  await player.store(
    asTexts({ [HEAD]: { version: 1, underway: true, figure, save: { ...save, position, log } } }),
  );
  return log;
}

async function press(player, cell, expectedCount) {
  await player.tap(cell);
  await expect(player.stat("Presses")).toHaveText(`${expectedCount}`);
}

/** The stored log, put together as the format describes. Fails if the store has a chunk that is no part of it. */
async function storedLog(player) {
  const store = await wholeStore(player);
  const { lastChunk, save } = store[HEAD];
  const chunks = [];
  for (let id = lastChunk; id; id = chunks[0].previous) chunks.unshift(store[`gridlight.log.lights.${id}`]);
  expect(Object.keys(store).filter((key) => key.startsWith("gridlight.log."))).toHaveLength(chunks.length);
  return [...chunks.flatMap(({ entries }) => entries), ...save.log];
}

const pressedCells = (log) => log.map(({ move }) => move?.press);

/** Runs in the page: counts the characters that are stored, read from the store, and turned into JSON. */
function countCharacters() {
  const { getItem, setItem } = Storage.prototype;
  const { stringify } = JSON;
  window.characters = { written: 0, read: 0, serialized: 0 };
  const count = (kind, text) => {
    window.characters[kind] += text?.length ?? 0;
    return text;
  };
  Storage.prototype.setItem = function (key, text) {
    setItem.call(this, key, count("written", text));
  };
  Storage.prototype.getItem = function (key) {
    return count("read", getItem.call(this, key));
  };
  JSON.stringify = (...values) => count("serialized", stringify(...values));
}

test("a move costs as little after 50,000 moves as after 100", async ({ player, friend }) => {
  /** The cost of three moves, of which the second fills a chunk. */
  async function costAfter(presses, each) {
    const log = await storeGameOf(presses, each);
    await each.page.clock.install();
    await each.open("lights");
    await each.stopClock();
    await each.catchUp();
    const before = (await storedLog(each)).length;
    await each.page.evaluate(countCharacters);
    for (const move of [1, 2, 3]) await press(each, 7, presses + move);
    const characters = await each.page.evaluate(() => window.characters);
    const stored = await storedLog(each);
    expect(JSON.stringify(stored.slice(0, presses)) === JSON.stringify(log)).toBe(true);
    expect(pressedCells(stored.slice(before))).toEqual([7, 7, 7]);
    return characters;
  }
  const early = await costAfter(97, player);
  const late = await costAfter(49_997, friend);
  expect(early.written).toBeGreaterThan(0);
  // Only the times in the entries have more digits.
  for (const kind of ["written", "serialized"]) expect(late[kind]).toBeLessThan(1.25 * early[kind]);
  expect(late.read).toBeLessThan(30_000);
});

test("a game in chunks opens whole, is exported as one save, and is imported again", async ({
  player,
  friend,
}) => {
  await player.store(asTexts(CHUNKED));
  await player.open("lights");
  await expect(player.stat("Presses")).toHaveText("205");
  const log = await storedLog(player);
  expect(log).toHaveLength(205);
  expect(Object.keys(await wholeStore(player))).toEqual(expect.arrayContaining(Object.keys(CHUNKED)));
  await openRecords(player);
  const file = await download(player, "Export");
  expect(JSON.parse(file).saves.lights).toMatchObject({ version: 1, save: { log } });

  await importFile(friend, file);
  await friend.use("Got it");
  expect(await storedLog(friend)).toEqual(log);
  await friend.open("lights");
  await friend.use("Undo");
  await expect(friend.stat("Presses")).toHaveText("204");
});

test("a tab that is killed between a chunk and its head loses one move, and leaves no chunk behind", async ({
  page,
  player,
}) => {
  const log = await storeGameOf(199, player);
  await player.open("lights");
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, text) {
      if (key.startsWith("gridlight.log.")) setItem.call(this, key, text);
    };
  });
  await press(player, 7, 200);
  await page.reload();
  await expect(player.stat("Presses")).toHaveText("199");
  expect(await storedLog(player)).toEqual(log);
});

test("a full store keeps the last whole game, catches up after it is cleared, and takes a new game", async ({
  page,
  player,
}) => {
  const log = await storeGameOf(199, player);
  await player.open("lights");
  await page.evaluate(fillStore);
  await press(player, 7, 200);
  await expect(player.notices).toContainText("nothing is being saved");
  await page.evaluate(() => localStorage.removeItem("ballast"));
  expect((await storedLog(player)).slice(0, 199)).toEqual(log);

  await page.evaluate(() => localStorage.clear());
  await press(player, 8, 201);
  expect(pressedCells(await storedLog(player))).toEqual([...pressedCells(log), 7, 8]);

  await page.evaluate(fillStore);
  await player.use("New");
  // This board's position is larger than the head that it replaces.
  await player.sheet.getByRole("spinbutton").fill("30");
  await player.use("Start");
  await expect(player.stat("Lit")).toHaveText("0/900");
  await page.evaluate(() => localStorage.removeItem("ballast"));
  expect(await storedLog(player)).toEqual([]);
  expect(await player.stored("save.lights")).toMatchObject({ version: 1, figure: { params: { size: 30 } } });
});

test("a version 1 game that fills the store is split into chunks as room comes", async ({ page, player }) => {
  const log = await storeGameOf(1000, player);
  await page.addInitScript(fillStore);
  await page.addInitScript(() => localStorage.setItem("ballast", localStorage.ballast.slice(12_000)));
  await player.open("lights");
  for (const move of [1, 2, 3, 4]) await press(player, 7, 1000 + move);
  await page.evaluate(() => localStorage.removeItem("ballast"));
  expect((await storedLog(player)).slice(0, 1000)).toEqual(log);
  expect((await player.stored("save.lights")).save.log).toHaveLength(4);
});

test("two tabs take turns at a long game @desktop", async ({ context, player, server }) => {
  const log = await storeGameOf(199, player);
  await player.open("lights");
  const other = new Player(await context.newPage(), server, false);
  await other.open("lights");
  await press(other, 7, 200);
  await expect.poll(async () => (await player.stored("save.lights")).figure.value).toBe(200);
  await player.use("Resume");
  await expect(player.stat("Presses")).toHaveText("200");
  await press(player, 8, 201);
  expect(pressedCells(await storedLog(player))).toEqual([...pressedCells(log), 7, 8]);
});

test("a game that lacks a chunk is reported, and the rest of it is kept", async ({ player }) => {
  const [_missing, ...rest] = Object.entries(asTexts(CHUNKED));
  await player.store(Object.fromEntries(rest));
  await player.open("lights");
  await expect(player.sheet).toContainText("could not be read");
  const copy = await download(player, "Download");
  expect(copy.split("\n").sort()).toEqual(rest.map(([, text]) => text).sort());
  const keys = await player.page.evaluate(() => Object.keys(localStorage));
  expect(keys.filter((key) => key.startsWith("gridlight.log."))).toEqual([]);
});
