/** Reads the Match-3 board from its pixels, and sets up boards through level files. */
import { expect } from "@playwright/test";

/** Runs in the page: each cell's kind and special, by the sprite that its pixels equal, and its ice. */
export async function readBoard() {
  const { art, Sprites } = await import("/match3/sprites.js");
  // Beside the static site this module is a fresh copy, whose drawing is still on its way.
  await art.decode();
  await new Promise(requestAnimationFrame);
  const canvas = document.querySelector("canvas.tiles");
  const frame = canvas.getBoundingClientRect();
  const cells = [...document.querySelectorAll("[role=gridcell]")].map((cell) => cell.getBoundingClientRect());
  const ratio = canvas.width / frame.width;
  const size = Math.floor(cells[0].width * ratio);

  // Tiles are compared as thumbnails, which forgives a pixel's difference in where they lie.
  const THUMB = 8;
  const brush = new OffscreenCanvas(THUMB, THUMB).getContext("2d", { willReadFrequently: true });
  brush.imageSmoothingQuality = "high";
  const thumbnail = (image, x, y) => {
    brush.fillRect(0, 0, THUMB, THUMB);
    if (image) brush.drawImage(image, x, y, size, size, 0, 0, THUMB, THUMB);
    return brush.getImageData(0, 0, THUMB, THUMB).data;
  };
  const sprites = new Sprites(size);
  const faces = [1, 2, 3, 4, 5, 6, 7, 8]
    .flatMap((kind) => [null, "row", "column", "bomb"].map((special) => ({ kind, special })))
    .concat({ kind: 0, special: "prism" })
    .map((face) => ({ ...face, pixels: thumbnail(sprites.of(face), 0, 0) }))
    .concat({ kind: 0, special: null, pixels: thumbnail() });
  const shot = await createImageBitmap(canvas);
  const corners = cells.map(({ x, y }) =>
    [x - frame.x, y - frame.y].map((length) => Math.round(length * ratio)),
  );
  const seen = corners.map(([x, y]) => {
    const pixels = thumbnail(shot, x, y);
    const gaps = faces.map((face) =>
      pixels.reduce((sum, value, i) => sum + (value - face.pixels[i]) ** 2, 0),
    );
    return faces[gaps.indexOf(Math.min(...gaps))];
  });

  // The thicker the ice, the lighter the tray.
  const tray = await createImageBitmap(document.querySelector("canvas.tray"));
  const ice = corners.map(([x, y]) => {
    const green = thumbnail(tray, x, y)[4 * (THUMB + 1) * (THUMB / 2) + 1];
    return Number(green > 90) + Number(green > 200);
  });
  return { tiles: seen.map(({ kind }) => kind), specials: seen.map(({ special }) => special), ice };
}

export async function expectBoardToMatchEngine(player) {
  await expect(async () => {
    const { tiles, specials, ice } = await player.view();
    expect(await player.page.evaluate(readBoard)).toEqual({ tiles, specials, ice });
  }).toPass({ timeout: 15_000 });
}

/** Taps the swap that a hint would give, and returns the engine's reply to it. */
export async function playGoodMove(player) {
  const { from, to } = await player.goodMove();
  const reply = await player.consult({ type: "swap", from, to });
  await player.tap(from, to);
  return reply;
}

/**
 * A 7 × 7 board with no line, as the rows of a level file, with some of its cells replaced.
 * @param changes the symbols to put in, by cell
 */
function boardWith(changes) {
  const symbol = (x, y) => changes[7 * y + x] ?? 4 + ((x + 2 * y) % 5);
  const seven = [0, 1, 2, 3, 4, 5, 6];
  return seven.map((y) => seven.map((x) => symbol(x, y)).join(" ")).join("\n");
}

/** Swapping cells 17 and 24 lines up three hearts on cells 22 to 24. */
export const THREE = { 22: "1", 23: "1", 17: "1" };
const BARE = "0 0 0 0 0 0 0\n";
export const ICE = `ice:\n${BARE.repeat(3)}0 1 2 1 0 0 0\n${BARE.repeat(2)}2 1 0 0 0 0 0`;

/** The text of a level on such a board. */
export const level = (changes, lines = `moves: 60\ngoal: score 150\n${ICE}`) =>
  `version: 1\nkinds: 8\n${lines}\nboard:\n${boardWith(changes)}\n`;

/** Picks a level file, with the map's button or another that asks for one. */
export async function chooseFile(page, file, button = "Open a level file", scope = page) {
  const chooser = page.waitForEvent("filechooser");
  await scope.getByRole("button", { name: button, exact: true }).click();
  await (await chooser).setFiles(file);
}

/** Opens the text of a level from the map, and waits for its tiles to land. */
export async function openLevel(player, text) {
  Object.assign(player, { game: "match3", slot: "match3-file" });
  await player.page.goto("#/match3/levels");
  await chooseFile(player.page, { name: "level.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  await player.settled();
}

export async function openMode(player, mode) {
  Object.assign(player, { game: "match3", slot: `match3-${mode}` });
  await player.page.goto(`#/match3/${mode}`);
  await player.settled();
}
