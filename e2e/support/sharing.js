/** What a player does with links and files, and how a test reads the store. */
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";

export const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`../stored/${name}`, import.meta.url), "utf8"));

/** Links of version 1. The first is 小梅's win of Classic Lights Out, by 15 presses in 22.5 seconds. */
export const RACE_LINKS = readFileSync(
  new URL("../../crates/games/tests/races/v1.txt", import.meta.url),
  "utf8",
)
  .trim()
  .split("\n")
  .map((line) => line.split(" ")[0]);

export const asTexts = (documents) =>
  Object.fromEntries(Object.entries(documents).map(([key, value]) => [key, JSON.stringify(value)]));

export const wholeStore = ({ page }) =>
  page.evaluate(() =>
    Object.fromEntries(Object.entries(localStorage).map(([key, text]) => [key, JSON.parse(text)])),
  );

/** Runs in the page: fills the store to the last character, under the key `ballast`. */
export function fillStore() {
  for (let size = 1 << 23; size > 0; size >>= 1) {
    try {
      localStorage.ballast = (localStorage.ballast ?? "") + "#".repeat(size);
    } catch {
      // Half as much may still fit.
    }
  }
}

export async function sharedLink(player) {
  await player.use("Share");
  const link = await player.sheet.getByRole("textbox").inputValue();
  await player.use("Close");
  return link;
}

/** The text of the file that a button hands over. */
export async function download(player, button) {
  const [file] = await Promise.all([player.page.waitForEvent("download"), player.use(button)]);
  return readFileSync(await file.path(), "utf8");
}

export async function openRecords(player) {
  await player.page.goto("#/");
  await expect(player.page.locator(".home")).toBeVisible();
  if (await player.sheet.count()) await player.page.keyboard.press("Escape");
  await expect(player.sheet).toHaveCount(0);
  await player.use("Records");
}

export async function importFile(player, content) {
  await openRecords(player);
  const [chooser] = await Promise.all([player.page.waitForEvent("filechooser"), player.use("Import")]);
  await chooser.setFiles({ name: "data.json", mimeType: "application/json", buffer: Buffer.from(content) });
}

/** Wins the Lights Out game in a slot in the fewest presses, which come straight from the engine. */
export async function winLights(player, slot) {
  let { position } = (await player.stored(`save.${slot}`)).save;
  const act = (action) => player.server.play({ lights: { act: { position, action, elapsed_ms: 0 } } });
  const cells = [];
  for (let status = "playing"; status === "playing"; ) {
    const { cell } = (await act({ type: "hint" })).events.find(({ type }) => type === "hint");
    ({ position, status } = await act({ type: "press", cell }));
    cells.push(cell);
  }
  await player.tap(...cells);
  return cells.length;
}
