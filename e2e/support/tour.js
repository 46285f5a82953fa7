/** A walk through every page, mode and sheet of the app. It finds its way without reading, so in any language. */
import sharp from "sharp";
import { EVERYTHING, level, THREE } from "./match3.js";
import { dealAddress, TRAP } from "./pairs.js";
import { BOARDS, blankPicture, mockup } from "./pictures.js";
import { fixture, RACE_LINKS } from "./sharing.js";

/** Each part of the tour takes a `Tab`, and awaits `look` with the name of every screen that it shows. */
export const TOUR = {
  home,
  "Lights Out": lights,
  "Match-3": match3,
  "Level editor": editor,
  "Link Pairs": pairs,
  "Dailies and races": dailiesAndRaces,
  Solver: solver,
  "Solver with pictures": pictures,
  Atlas: atlas,
};

/** The parts in which the engine is meant to refuse something. */
export const HAS_REFUSALS = ["Lights Out", "Match-3", "Dailies and races"];

const SHEET = "dialog[open]";

const withIcon = (name) => `button:has([href="#icons-${name}"])`;

async function closeSheet(tab) {
  await tab.press("Escape");
  await tab.waitForNo(SHEET);
}

/** Opens a sheet, with a key or a button, looks at it and closes it. */
async function lookAtSheet(tab, look, name, opener) {
  await (opener.length === 1 ? tab.press(opener) : tab.click(opener));
  await tab.waitFor(SHEET);
  await look(name);
  await closeSheet(tab);
}

async function lookAtGame(tab, look, address) {
  await tab.go(address);
  await look(address);
  await lookAtSheet(tab, look, `${address}: rules`, withIcon("help"));
}

async function lookAtMap(tab, look, address) {
  await tab.go(address, ".land [aria-current]");
  await look(`${address}: map`);
}

async function lookAtResult(tab, look, name) {
  await tab.waitFor(".ending");
  await look(name);
  await closeSheet(tab);
}

async function home(tab, look) {
  await tab.load({ "gridlight.records": "?" });
  await tab.waitFor(SHEET);
  await look("unreadable data");
  await closeSheet(tab);
  await look("home");
  await lookAtSheet(tab, look, "settings", withIcon("settings"));
  await lookAtSheet(tab, look, "no records", withIcon("trophy"));

  const lookFromRecords = async (name, act) => {
    await tab.click(withIcon("trophy"));
    await act();
    await tab.waitFor(`${SHEET}:not(.ledger)`);
    await look(name);
  };
  const importText = (name, text) => lookFromRecords(name, () => tab.giveFile(withIcon("upload"), text));
  await importText("import refused", "?");
  await closeSheet(tab);
  await lookFromRecords("paste progress", () => tab.click(withIcon("paste")));
  await closeSheet(tab);
  await lookFromRecords("keep progress", () => tab.click(".text-button"));
  await tab.click(`${SHEET}:not(.ledger) > header button`);
  await closeSheet(tab);

  for (const address of ["lights", "lights?puzzle=v1.111-111-111"]) {
    await tab.go(address);
    await tab.tap(3);
    await tab.waitFor("[aria-keyshortcuts=U][aria-disabled=false]");
  }
  await tab.go("", ".home");
  await importText("import: two games", JSON.stringify({ ...fixture("export-1.json"), settings: undefined }));
  await tab.press("Enter");
  await tab.waitFor(`${SHEET}:not(:has(.import-conflicts))`);
  await look("imported");
  await closeSheet(tab);
  await look("home with progress");
  await tab.click(withIcon("trophy"));
  while (await tab.count("details:not([open])")) await tab.click("details:not([open]) > summary");
  await look("records");
  await tab.click(withIcon("download"));
  await tab.waitFor(".other-ways");
  await look("exported");
}

async function lights(tab, look) {
  await tab.load();
  await lookAtGame(tab, look, "lights");
  await lookAtSheet(tab, look, "modes", ".mode-switch");
  await lookAtSheet(tab, look, "share", withIcon("share"));
  await lookAtSheet(tab, look, "lights: new", "n");
  await tab.press("a", "p");
  await tab.waitFor(".notice");
  await look("auto-complete");
  await tab.click(withIcon("share"));
  await tab.click(withIcon("download"));
  await look("saved to a file");
  await closeSheet(tab);
  await tab.press("a");
  await lookAtSheet(tab, look, "second thought", "r");
  await tab.press("a", "e");
  await lookAtResult(tab, look, "lights: won");
  await look("lights: finished board");

  for (const lesson of ["press", "alone"]) {
    await tab.go(`lights/course?lesson=${lesson}`);
    await look(`lesson: ${lesson}`);
  }
  await lookAtSheet(tab, look, "lessons", withIcon("book"));

  await lookAtMap(tab, look, "lights/puzzles");
  await lookAtGame(tab, look, "lights/puzzles?level=first-1");
  await tab.tap(4);
  await lookAtResult(tab, look, "lights: stars");
  // Endless boards differ in size, and every engine must be shown the same one.
  await lookAtGame(tab, look, dealAddress("lights/endless", "random:easy:v1.1111-1001-1001-1111"));
  await lookAtSheet(tab, look, "difficulties", "n");
  await tab.go("lights/daily");
  await look("lights/daily");
  await tab.press("a", "e");
  await lookAtResult(tab, look, "daily: won");
  await lookAtGame(tab, look, "lights?puzzle=v1.h1h-111-h1h.colours-3");

  for (const address of ["lights?puzzle=v1.10", "lights?puzzle=x", "lights?v=1&n=9&deal=x"]) {
    await tab.go(address, ".dead-end");
    await look(address);
  }
}

async function match3(tab, look) {
  await tab.load();
  await lookAtGame(tab, look, "match3");
  await tab.press("p");
  await look("paused");
  await tab.go("match3/daily");
  await look("match3/daily");
  await lookAtGame(tab, look, "match3/relaxed");
  await tab.press("h");
  await tab.waitFor(".notice");
  await look("match3: hint");

  await lookAtMap(tab, look, "match3/levels");
  await tab.giveFile(withIcon("upload"), "version: 1\nmoves: 0");
  await tab.waitFor(SHEET);
  await look("level file refused");
  await closeSheet(tab);
  const next = await tab.page.evaluate(() => document.querySelector(".land [aria-current]").hash);
  await lookAtGame(tab, look, next.slice("#/".length));

  await tab.go("match3/levels", ".land [aria-current]");
  const specials = { ...THREE, 0: "_", 1: "@", 2: "2-", 3: "3|", 4: "2*" };
  await tab.giveFile(withIcon("upload"), level(specials, "moves: 1\ngoal: 20 of kind 1"));
  await tab.waitFor(".board[aria-busy=false]");
  await look("level file");
  await tab.tap(17, 24);
  await lookAtResult(tab, look, "match3: lost");

  await tab.giveFile(withIcon("upload"), EVERYTHING);
  await tab.waitFor(".board[aria-busy=false] #cell-80");
  await look("every obstacle");
  await lookAtSheet(tab, look, "every obstacle: rules", withIcon("help"));
}

async function editor(tab, look) {
  await tab.load();
  await tab.go("match3/editor", ".welcome");
  await look("editor: no levels");
  await tab.click("footer .primary");
  await tab.waitFor(".message[data-mood=tip]");
  await look("editor: blank");
  await lookAtSheet(tab, look, "editor: goals to add", "g");
  await tab.tap(27, 28);
  await tab.press("5");
  await tab.tap(60);
  await tab.waitFor(".mark.faulty");
  await look("editor: a fault");
  await tab.press("u", "t");
  await tab.waitFor(".message:is([data-mood=done], [data-mood=missed])");
  await look("editor: tuned");
  const sheets = { n: "name", v: "moves", g: "goals", d: "board", w: "rates", s: "share" };
  for (const [key, name] of Object.entries(sheets)) await lookAtSheet(tab, look, `editor: ${name}`, key);
  await lookAtSheet(tab, look, "editor: about", withIcon("help"));
  // A desktop has the rare brushes on the page.
  if (await tab.count(".swatch.more")) {
    await tab.press("b");
    await look("editor: more brushes");
  }
  await tab.click(":is(.options, .rare) button:has(.highest)");
  await tab.tap(3);
  await tab.waitFor(".weights");
  await look("editor: a spout");
  await closeSheet(tab);

  await tab.go("match3/editor", ".thumbnail");
  await look("editor: your levels");
  await lookAtSheet(tab, look, "editor: delete", withIcon("delete"));
  await lookAtSheet(tab, look, "editor: start from", "footer .button");
}

async function pairs(tab, look) {
  await tab.load();
  await lookAtGame(tab, look, "pairs");
  await tab.press("n");
  await tab.click(".choices label:nth-child(2):has(.gravity-sign)");
  await look("pairs: new");
  await closeSheet(tab);
  await lookAtGame(tab, look, "pairs/timed");
  await tab.go("pairs/daily");
  await look("pairs/daily");
  await tab.go(dealAddress("pairs", `classic:${TRAP}`));
  await tab.tap(2, 6);
  await tab.waitFor(".rescue");
  await look("lost position");

  await lookAtMap(tab, look, "pairs/stages");
  await tab.go("pairs/stages?level=running-sand", SHEET);
  await look("briefing");
  await closeSheet(tab);
  await look("stage");
  await tab.press("a", "e");
  await lookAtResult(tab, look, "stage: won");
}

async function dailiesAndRaces(tab, look) {
  const results = Array.from({ length: 15 }, (_, day) => [
    `lights/2026-03-${10 + day}`,
    { unit: "presses", value: 20 - day + (day % 3), helped: day === 4 },
  ]);
  await tab.load({ "gridlight.dailies": JSON.stringify({ version: 1, best: Object.fromEntries(results) }) });
  for (const [address, part] of [
    ["daily", ".day"],
    ["daily?date=2026-03-12", ".day"],
    ["daily/stats", ".trend"],
    ["pairs/race", ".bots"],
    ["pairs/race?c=1", ".dead-end"],
  ]) {
    await tab.go(address, part);
    await look(address);
  }

  await tab.go(RACE_LINKS.at(-1).slice("#/".length), ".ending");
  await look("invitation");
  await closeSheet(tab);
  await look("race");
  await tab.press("a", "e");
  await tab.waitFor(".side-by-side");
  await look("race: result");
  await tab.click(`.ending ${withIcon("share")}`);
  await tab.waitFor(".share-result .primary");
  await look("share a result");
  await tab.click(".share-result > header button");
  await tab.click(".ending .actions :nth-child(2)");
  await tab.waitFor(".watched .tile");
  await tab.press("p");
  await look("watching");
}

async function solver(tab, look) {
  await tab.load();
  await tab.go("solver?kinds", ".kinds");
  await look("solver: kinds");
  await tab.go("solver?kind=other", `${SHEET} .counter`);
  await look("solver: counts");
  await tab.click(`${SHEET} .primary`);
  await tab.waitFor(`${SHEET} .dial`);
  await look("solver: teaching a button");
  for (const [name, puzzle] of [
    ["solver: dials", "30212.colours-4.buttons-5x1-0_2-0_1_2-0_2_4-2_3_4-2_4"],
    ["solver: hexagon", "11h-111-h11.shape-hexagon-2"],
    ["solver: no solution", "10"],
    ["solver: colours", "h1h-111-h1h.colours-3"],
    ["solver: solved", "010-111-010"],
  ]) {
    await tab.go(`solver?puzzle=v1.${puzzle}`, ".verdict p:not(:empty)");
    await look(name);
  }
  await lookAtSheet(tab, look, "solver: about", withIcon("help"));
  await lookAtSheet(tab, look, "solver: size", ".chip:nth-child(2)");
  await tab.press("s");
  await look("solver: steps");
  await tab.press("s");
  await tab.click(".chip:last-child");
  await look("solver: rules");
  await tab.click(".patterns label:last-child");
  await tab.waitFor(".stencil");
  await look("solver: own pattern");
  await tab.page.evaluate(() => history.back());
  await tab.waitForNo(SHEET);

  const paste = async (text) => {
    await tab.fill("textarea", text);
    await tab.click(`${SHEET} > .primary`);
  };
  await tab.click(withIcon("paste"));
  await look("paste");
  for (const text of ["<&</&&&/<&<", "012\n210", "101\n10", "[[1,0],[1", "10\n01\n\n11\n11"]) {
    await paste(text);
    await tab.waitForNo(`${SHEET} .aside`);
    await look(`paste: ${JSON.stringify(text)}`);
  }
  await paste("[.##.] (3) (1,3) (2) (2,3) (0,2) (0,1)");
  await tab.waitFor(`${SHEET} .actions`);
  await tab.click(`${SHEET} .actions .button:last-child`);
  await tab.waitFor(".to-press");
  await look("solver: button list");
}

async function pictures(tab, look) {
  const [PICK, ANSWER] = [withIcon("picture"), ".verdict[data-mood=yes]"];
  const read = async (game) => {
    await tab.giveBytes(PICK, mockup(game, BOARDS[game]).buffer);
    await tab.waitFor(`.pictured [aria-rowcount="${BOARDS[game].length}"]`);
    await look(`picture: ${game}`);
  };
  await tab.load();
  await tab.go("solver?kinds", ".kinds");
  await tab.giveFile(PICK, "no picture");
  await tab.waitFor(".preview > .icon");
  await look("picture: not one");
  for (const format of ["png", "jpeg", "webp"]) {
    const whole = await sharp(mockup("lights", BOARDS.lights).buffer).toFormat(format).toBuffer();
    await tab.go("solver?kinds", ".kinds");
    await tab.giveBytes(PICK, whole.subarray(0, Math.round(0.9 * whole.length)));
    await tab.waitFor(".preview > .icon");
  }
  await tab.giveBytes(PICK, (await blankPicture(300, 400)).buffer);
  await tab.waitFor(".corner-editor");
  await look("picture: no board");
  await lookAtSheet(tab, look, "picture: about", withIcon("help"));

  await read("lights");
  await tab.press("s");
  await tab.waitFor(ANSWER);
  await look("picture: presses");
  await tab.press("e");
  await read("pairs");
  await tab.tap(0);
  await look("picture: a cell to correct");
  await tab.press("s");
  await tab.waitFor(ANSWER);
  await look("picture: a pair");
  await lookAtSheet(tab, look, "picture: rules of Link Pairs", ".chip");
  await tab.press("e");
  await read("match3");
  await tab.press("s");
  await tab.waitFor(ANSWER);
  await look("picture: swaps");

  await tab.go("solver?tiles=v1.pairs.1_2_x-2_1_3", ".verdict[data-mood=doubt]");
  await look("tiles: odd");
  await lookAtSheet(tab, look, "tiles: size", ".chip");
  await lookAtSheet(tab, look, "tiles: paste", withIcon("paste"));
  await tab.press("s");
  await tab.waitFor(".verdict[data-mood=no]");
  await look("tiles: lost");
}

async function atlas(tab, look) {
  await tab.load();
  await tab.go("atlas?n=1000&x=?", ".picture > canvas[aria-busy=false]");
  await look("atlas");
  await lookAtSheet(tab, look, "atlas: about", withIcon("help"));
  await lookAtSheet(tab, look, "palettes", "p");
  // Without a clipboard, a link is shown on a sheet.
  await tab.page.evaluate(() => delete Navigator.prototype.clipboard);
  await lookAtSheet(tab, look, "link to copy", "l");
  await tab.press("s");
  await tab.waitFor(".other-ways img");
  await look("saved picture");
  await closeSheet(tab);
  await tab.fill(".side input", "0");
  await tab.press("Enter");
  await look("atlas: bad size");
  await lookAtSheet(tab, look, "gallery", withIcon("grid"));
}
