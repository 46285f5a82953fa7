import { level, openLevel, THREE } from "./support/match3.js";
import { openDeal } from "./support/pairs.js";
import { expect, test } from "./support/test.js";

test.use({ reducedMotion: "reduce", deviceScaleFactor: 2 });

/** Two cells are distinct if this share of their pixels differ by a quarter of the way from black to white. */
const LEAST_SHARE = { picture: 0.02, digit: 0.01 };

/** Runs in the page: how much each two cells of different names differ on a screenshot without colour. */
async function contrasts(png) {
  const SIDE = 32;
  const shot = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
  await shot.decode();
  const brush = new OffscreenCanvas(SIDE, SIDE).getContext("2d", { willReadFrequently: true });
  Object.assign(brush, { filter: "grayscale(1)", imageSmoothingQuality: "high" });
  const greys = new Map();
  for (const cell of document.querySelectorAll("[role=gridcell]")) {
    const { x, y, width } = cell.getBoundingClientRect();
    brush.drawImage(
      shot,
      ...[x, y, width, width].map((length) => length * devicePixelRatio),
      0,
      0,
      SIDE,
      SIDE,
    );
    greys.set(
      cell.ariaLabel,
      brush.getImageData(0, 0, SIDE, SIDE).data.filter((_, at) => at % 4 === 0),
    );
  }
  return [...greys].flatMap(([name, one], index, all) =>
    all.slice(0, index).map(([otherName, other]) => ({
      cells: `${name} / ${otherName}`,
      share: one.filter((grey, at) => Math.abs(grey - other[at]) > 64).length / one.length,
    })),
  );
}

/** Runs in the page: replaces it with a named cell for each thing that a Match-3 board can show. */
async function showMatch3Sprites(side) {
  const { art, Sprites } = await import("/match3/sprites.js");
  await art.decode();
  const sprites = new Sprites(side * devicePixelRatio);
  const cells = [];
  const show = (name, ...layers) => {
    const cell = Object.assign(document.createElement("canvas"), { role: "gridcell", ariaLabel: name });
    cell.width = cell.height = sprites.size;
    Object.assign(cell.style, {
      position: "static",
      width: `${side}px`,
      height: `${side}px`,
      background: "#1a2456",
    });
    for (const layer of layers) cell.getContext("2d").drawImage(layer, 0, 0);
    cells.push(cell);
  };
  for (let kind = 1; kind <= 8; kind++) {
    const tile = sprites.of({ kind, special: null });
    show(`${kind}`, tile);
    for (const special of ["row", "column", "bomb", "seeker"])
      show(`${kind} ${special}`, sprites.of({ kind, special }));
    for (const ice of ["ice-1", "ice-2", "ice-3"]) show(`${kind} ${ice}`, sprites.part(ice), tile);
    for (const name of ["chain-1", "portal-in", "portal-out", "exit", "spawner"])
      show(`${kind} ${name}`, tile, sprites.part(name));
  }
  for (const special of ["prism", "parcel"]) show(special, sprites.of({ kind: 0, special }));
  for (const name of ["crate-1", "crate-2", "crate-3", "vine-1"]) show(name, sprites.part(name));
  const sheet = document.createElement("div");
  Object.assign(sheet.style, { display: "flex", flexWrap: "wrap", alignContent: "start" });
  sheet.append(...cells);
  document.body.replaceChildren(sheet);
}

async function expectDistinct({ page }, leastFaces, leastShare = LEAST_SHARE.picture) {
  await expect(page.locator(".notice")).toHaveCount(0);
  const shot = await page.screenshot();
  const pairs = await page.evaluate(contrasts, shot.toString("base64"));
  expect(pairs.length).toBeGreaterThanOrEqual((leastFaces * (leastFaces - 1)) / 2);
  expect(pairs.filter(({ share }) => share < leastShare)).toEqual([]);
}

test.describe("in greyscale no two look alike @phone @server", () => {
  test("Match-3's tiles and specials", async ({ player }) => {
    const faces = ["", "-", "|", "*"].flatMap((special) =>
      [1, 2, 3, 4, 5, 6, 7, 8].map((kind) => kind + special),
    );
    await openLevel(player, level([...faces, "@", "_"], "moves: 60\ngoal: score 150"));
    await expectDistinct(player, 34);
  });

  test("Match-3's tiles on each thickness of ice", async ({ player }) => {
    const rows = ["12345678", "34567812", "56781234", "78123456", "12345678", "@......."].join("/");
    const ice = [0, 1, 2, 0, 0, 0].map((layers) => `${layers}`.repeat(8)).join("/");
    await openLevel(player, `version: 1\nmoves: 60\nkinds: 8\ngoal: score 50\nboard: ${rows}\nice: ${ice}`);
    await expectDistinct(player, 25);
  });

  test("Match-3's seekers, obstacles and edge marks, in cells of 30 pixels", async ({ player }) => {
    await openLevel(player, level(THREE));
    await player.page.evaluate(showMatch3Sprites, 30);
    await expectDistinct(player, 8 * 13 + 6);
  });

  test("Link Pairs' tiles, walls and selection", async ({ player }) => {
    const kinds = [..."0123456789abcdefghijklmnopqrstuvwxyz"];
    await openDeal(player, `classic:7x11:outside:${kinds.map((kind) => kind + kind).join("")}_....`);
    await player.tap(1);
    await expect(player.speech).toContainText("selected");
    await expectDistinct(player, 39);
  });

  test("lamps of ten colours, and holes", async ({ player }) => {
    await player.page.goto(
      "#/solver?puzzle=v1.01234-56789-h0000-00000-00000.colours-10.goal-01234-56789-h0000-00000-00000",
    );
    await expect(player.page.locator(".verdict p")).not.toBeEmpty();
    await expectDistinct(player, 11, LEAST_SHARE.digit);
  });
});
