/** A walk through every page, mode and sheet of the app. It finds its way without reading, so in any language. */
import { expect } from "@playwright/test";
import { level, THREE } from "./match3.js";
import { openDeal, TRAP } from "./pairs.js";
import { asTexts, fixture } from "./sharing.js";

/** Each part of the tour awaits `look` with the name of every screen that it shows. */
export const TOUR = {
  home,
  "Lights Out": lights,
  "Match-3": match3,
  "Link Pairs": pairs,
  Solver: solver,
  Atlas: atlas,
};

const withIcon = (scope, name) => scope.locator(`button:has([href="#icons-${name}"])`).first();

async function closeSheet({ page, sheet }) {
  await page.keyboard.press("Escape");
  await expect(sheet).toHaveCount(0);
}

/** Opens a sheet, with a key or a button, looks at it and closes it. */
async function lookAtSheet(player, look, name, opener) {
  await (typeof opener === "string" ? player.page.keyboard.press(opener) : opener.click());
  await expect(player.sheet).toBeVisible();
  await look(name);
  await closeSheet(player);
}

async function giveFile({ page }, button, text) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button.click()]);
  await chooser.setFiles({ name: "1", mimeType: "text/plain", buffer: Buffer.from(text) });
}

async function lookAtGame(player, look, address) {
  const { page } = player;
  await player.visit(address);
  await look(address);
  await lookAtSheet(player, look, `${address}: rules`, withIcon(page, "help"));
}

async function lookAtMap({ page }, look, address) {
  await page.goto(`#/${address}`);
  await expect(page.locator(".land [aria-current]")).toBeVisible();
  await look(`${address}: map`);
}

async function lookAtResult(player, look, name) {
  await expect(player.page.locator(".ending")).toBeVisible();
  await look(name);
  await closeSheet(player);
}

async function home(player, look) {
  const { page, sheet } = player;
  await player.store(asTexts({ "gridlight.records": "?" }));
  await page.goto("#/");
  await expect(sheet).toBeVisible();
  await look("unreadable data");
  await closeSheet(player);
  await look("home");
  await lookAtSheet(player, look, "settings", withIcon(page, "settings"));
  await lookAtSheet(player, look, "no records", withIcon(page, "trophy"));

  const importText = async (text) => {
    await withIcon(page, "trophy").click();
    await giveFile(player, withIcon(sheet, "upload"), text);
    await expect(page.locator("dialog:not(.ledger)")).toBeVisible();
  };
  await importText("?");
  await look("import refused");
  await closeSheet(player);

  await player.visit("lights");
  await player.tap(3);
  await expect(page.locator(".lead dd")).toHaveText("1");
  await page.goto("#/");
  await importText(JSON.stringify({ ...fixture("export-1.json"), settings: undefined }));
  await look("import: two games");
  await page.keyboard.press("Enter");
  await expect(page.locator(".rivals")).toHaveCount(0);
  await expect(sheet).toBeVisible();
  await look("imported");
  await closeSheet(player);
  await look("home with progress");
  await withIcon(page, "trophy").click();
  for (const summary of await sheet.locator("summary").all()) await summary.click();
  await look("records");
}

async function lights(player, look) {
  const { page } = player;
  await lookAtGame(player, look, "lights");
  await lookAtSheet(player, look, "modes", page.locator(".mode-switch"));
  await lookAtSheet(player, look, "share", withIcon(page, "share"));
  await lookAtSheet(player, look, "lights: new", "n");
  for (const key of "ap") await page.keyboard.press(key);
  await expect(player.notices).not.toBeEmpty();
  await look("auto-complete");
  await lookAtSheet(player, look, "share in mid-game", withIcon(page, "share"));
  await page.keyboard.press("a");
  await lookAtSheet(player, look, "second thought", "r");
  for (const key of "ae") await page.keyboard.press(key);
  await lookAtResult(player, look, "lights: won");

  await lookAtMap(player, look, "lights/puzzles");
  await lookAtGame(player, look, "lights/puzzles?level=first-1");
  await player.tap(4);
  await lookAtResult(player, look, "lights: stars");
  await lookAtGame(player, look, "lights/endless");
  await lookAtSheet(player, look, "difficulties", "n");
  await player.visit("lights/daily");
  await look("lights/daily");
  for (const key of "ae") await page.keyboard.press(key);
  await lookAtResult(player, look, "daily: won");
  await lookAtGame(player, look, "lights?puzzle=v1.h1h-111-h1h.colours-3");

  for (const address of ["lights?puzzle=v1.10", "lights?puzzle=x", "lights?v=1&n=9&deal=x"]) {
    await page.goto(`#/${address}`);
    await expect(page.locator(".dead-end")).toBeVisible();
    await look(address);
  }
}

async function match3(player, look) {
  const { page } = player;
  await lookAtGame(player, look, "match3");
  await page.keyboard.press("p");
  await look("paused");
  await player.visit("match3/daily");
  await look("match3/daily");
  await lookAtGame(player, look, "match3/relaxed");
  await page.keyboard.press("h");
  await expect(player.notices).not.toBeEmpty();
  await look("match3: hint");

  await lookAtMap(player, look, "match3/levels");
  await giveFile(player, withIcon(page, "upload"), "version: 1\nmoves: 0");
  await expect(player.sheet).toBeVisible();
  await look("level file refused");
  await closeSheet(player);
  await lookAtGame(player, look, (await page.locator(".land [aria-current]").getAttribute("href")).slice(2));

  await page.goto("#/match3/levels");
  const specials = { ...THREE, 0: "_", 1: "@", 2: "2-", 3: "3|", 4: "2*" };
  await giveFile(player, withIcon(page, "upload"), level(specials, "moves: 1\ngoal: 5 of kind 1"));
  await player.settled();
  await look("level file");
  await player.tap(17, 24);
  await lookAtResult(player, look, "match3: lost");
}

async function pairs(player, look) {
  const { page } = player;
  await lookAtGame(player, look, "pairs");
  await lookAtSheet(player, look, "pairs: new", "n");
  await lookAtGame(player, look, "pairs/timed");
  await player.visit("pairs/daily");
  await look("pairs/daily");
  await openDeal(player, `classic:${TRAP}`);
  await player.tap(2, 6);
  await expect(page.locator(".rescue")).toBeVisible();
  await look("lost position");

  await lookAtMap(player, look, "pairs/stages");
  await page.goto("#/pairs/stages?level=terraces");
  await expect(player.sheet).toBeVisible();
  await look("briefing");
  await closeSheet(player);
  await look("stage");
  for (const key of "ae") await page.keyboard.press(key);
  await lookAtResult(player, look, "stage: won");
}

async function solver(player, look) {
  const { page, sheet } = player;
  const lookAtAnswer = async (name, puzzle) => {
    await page.goto(`#/solver?puzzle=v1.${puzzle}`);
    await expect(page.locator(".verdict p")).not.toBeEmpty();
    await look(name);
  };
  await lookAtAnswer("solver: no solution", "10");
  await lookAtAnswer("solver: colours", "h1h-111-h1h.colours-3");
  await lookAtAnswer("solver: solved", "010-111-010");
  await lookAtSheet(player, look, "solver: about", withIcon(page, "help"));
  await lookAtSheet(player, look, "solver: size", page.locator(".chip").first());
  await page.locator(".chip").last().click();
  await look("solver: rules");
  await sheet.locator(".patterns input").last().click();
  await expect(page.locator(".stencil")).toBeVisible();
  await look("solver: own pattern");
  await page.goBack();
  await expect(sheet).toHaveCount(0);
  await page.keyboard.press("s");
  await look("solver: steps");
  await page.keyboard.press("s");

  await withIcon(page, "paste").click();
  await look("paste");
  for (const text of ["<&</&&&/<&<", "012\n210", "101\n10", "[[1,0],[1", "10\n01\n\n11\n11"]) {
    await sheet.getByRole("textbox").fill(text);
    await sheet.locator("> .primary").click();
    await expect(sheet.locator(".aside")).toHaveCount(0);
    await look(`paste: ${JSON.stringify(text)}`);
  }
  await sheet.getByRole("textbox").fill("[.##.] (3) (1,3) (2) (2,3) (0,2) (0,1)");
  await sheet.locator("> .primary").click();
  await expect(page.locator(".to-press").first()).toBeVisible();
  await look("solver: button list");
}

async function atlas(player, look) {
  const { page } = player;
  await page.goto("#/atlas?n=1000&x=?");
  await expect(page.locator(".picture > canvas")).toHaveAttribute("aria-busy", "false");
  await look("atlas");
  await lookAtSheet(player, look, "atlas: about", withIcon(page, "help"));
  await lookAtSheet(player, look, "palettes", "p");
  await lookAtSheet(player, look, "link to copy", "l");
  await page.getByRole("textbox").fill("0");
  await page.keyboard.press("Enter");
  await look("atlas: bad size");
  await lookAtSheet(player, look, "gallery", withIcon(page, "grid"));
}
