import sharp from "sharp";
import { installed } from "./support/host.js";
import { asFile, BOARDS, blankPicture, boardOf, mockup } from "./support/pictures.js";
import { fixture } from "./support/sharing.js";
import { test } from "./support/solver.js";
import { expect } from "./support/test.js";

test.use({ reducedMotion: "reduce" });

async function pick({ page, player }, { name, mimeType, buffer }) {
  if (!page.url().includes("#/solver")) await page.goto("#/solver");
  const chooser = page.waitForEvent("filechooser");
  await player.touch(page.getByRole("button", { name: /^(From a picture|Picture)/ }));
  await (await chooser).setFiles({ name, mimeType, buffer });
}

/** A small JPEG whose header says that it is 9000 × 9000. */
async function oversizedPicture() {
  const jpeg = await sharp((await blankPicture(8, 8)).buffer)
    .jpeg()
    .toBuffer();
  const frame = jpeg.indexOf(Buffer.from([0xff, 0xc0]));
  for (const offset of [5, 7]) jpeg.writeUInt16BE(9000, frame + offset);
  return asFile(jpeg, "image/jpeg");
}

/** The kinds that a screen reader is told, with 0 for an empty cell. */
const kindsShown = async (player) => (await player.labels()).map((label) => Number(/\d+/.exec(label) ?? 0));

const expectKinds = (player, board) => expect.poll(() => kindsShown(player)).toEqual(board.flat());

const cellsWith = async (player, words) =>
  (await player.labels()).flatMap((label, cell) => (label.includes(words) ? [cell] : []));

const paletteButton = (page, name) =>
  page.getByRole("group", { name: "Kinds of tile" }).getByRole("button", { name });

/** Sends a file to the page as a paste or a drop does. */
function deliver(page, type, { buffer, mimeType }) {
  return page.evaluate(
    ([type, bytes, mimeType]) => {
      const data = new DataTransfer();
      data.items.add(
        new File([Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0))], "a", { type: mimeType }),
      );
      const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      document.body.dispatchEvent(new (type === "paste" ? ClipboardEvent : DragEvent)(type, options));
    },
    [type, buffer.toString("base64"), mimeType],
  );
}

/** All that the browser keeps for the site, but for the build's own files. */
const stored = (page) =>
  page.evaluate(async () => {
    const requests = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return {
      local: Object.keys(localStorage),
      session: Object.keys(sessionStorage),
      databases: await indexedDB.databases(),
      cached: requests.flat().flatMap(({ url }) => (/\/$|\/build-\w+\//.test(url) ? [] : [url])),
    };
  });

const NOTHING = { local: [], session: [], databases: [], cached: [] };

/** Follows every pair in a game of the test's own, in which tiles may fall, and checks the page against it. */
async function followPairs({ player, solver }, board, { falls = false } = {}) {
  const [width, cells] = [board[0].length, board.flat()];
  // Which cell of the picture each tile was cut from, counted from 1.
  const cutouts = cells.map((_, cell) => cell + 1);
  for (let pair = 1; pair <= cells.length / 2; pair++) {
    await expect(solver.headline).toHaveText(`Pair ${pair} of ${cells.length / 2}`);
    await expect(player.page.locator(".moves .line")).toHaveAttribute("d", /^M.+L/);
    const [one, other, ...more] = await cellsWith(player, "next move");
    expect([cells[one] > 0, cells[other], more]).toEqual([true, cells[one], []]);
    for (const things of [cells, cutouts]) {
      for (const cell of [one, other]) {
        let gap = cell;
        for (; falls && gap >= width; gap -= width) things[gap] = things[gap - width];
        things[gap] = 0;
      }
    }
    await player.use("Next");
    await expectKinds(player, cells);
    expect(await player.drawnTiles()).toEqual(cutouts);
  }
  await expect(solver.headline).toHaveText("Cleared");
}

test("a screenshot of Lights Out is corrected, and solved press by press @phone", async ({
  page,
  player,
  solver,
}) => {
  const lamps = BOARDS.lights.flat();
  const lit = [...lamps.keys()].filter((cell) => lamps[cell]);
  await pick(solver, mockup("lights", BOARDS.lights));
  await expect(page.getByRole("radio", { name: "Lights Out" })).toBeChecked();
  await solver.expectCells(/^lit/, lit);
  await player.use("Swap");
  await solver.expectCells(/^dark/, lit);
  await player.use("Undo");
  await player.tap(4);
  await solver.expectCells(/^lit/, [0, 1, 4, ...lit.slice(2)]);
  await player.use("Solve");
  await expect(solver.headline).toHaveText("No solution");
  await player.use("Correct");
  await player.use("Undo");

  await player.use("Solve");
  await expect(solver.headline).toHaveText(/^\d+ presses$/);
  const presses = await cellsWith(player, "press");
  await player.use("Next");
  for (const index of presses.keys()) {
    await expect(solver.headline).toHaveText(`Step ${index + 1} of ${presses.length}`);
    const [, row, column] = /row (\d), column (\d)/.exec(await solver.verdict.textContent());
    const pressed = 5 * (row - 1) + (column - 1);
    expect(presses).toContain(pressed);
    for (const other of lamps.keys())
      if (Math.abs(Math.floor(other / 5) - (row - 1)) + Math.abs((other % 5) - (column - 1)) <= 1)
        lamps[other] ^= 1;
    await player.tap(pressed);
    await solver.expectCells(
      /^lit/,
      [...lamps.keys()].filter((cell) => lamps[cell]),
    );
  }
  expect(lamps).not.toContain(1);
  await expect(solver.headline).toHaveText("Solved!");

  await player.use("Editor");
  await expect(page).toHaveURL(/puzzle=v1\./);
  await solver.expectCells(/^lit/, lit);
  await page.goBack();
  await expect(solver.headline).toHaveText(`5 × 5, ${lit.length} lit`);
});

for (const transport of ["@site", "@server"]) {
  test(`Link Pairs is cleared under gravity, and its picture is neither kept nor sent away @phone ${transport}`, async ({
    page,
    player,
    solver,
    baseURL,
  }) => {
    const requests = [];
    page.context().on("request", (request) => requests.push(request));
    await pick(solver, mockup("pairs", BOARDS.pairs));
    await expect(page.getByRole("radio", { name: "Link Pairs" })).toBeChecked();
    await expectKinds(player, BOARDS.pairs);
    await player.use("Solve");
    await player.touch(solver.chip("Rules"));
    await solver.choose("Tiles fall");
    await player.use("Done");
    await followPairs({ player, solver }, BOARDS.pairs, { falls: true });

    expect(await stored(page)).toEqual(NOTHING);
    expect(page.url()).toBe(`${baseURL}#/solver?picture`);
    expect(
      requests
        .map((request) => request.url())
        .filter((url) => !url.replace(/^blob:/, "").startsWith(new URL(baseURL).origin)),
    ).toEqual([]);
    const posted = requests
      .filter((request) => request.method() !== "GET")
      .map((request) => new URL(request.url()).pathname);
    expect([...new Set(posted)]).toEqual(transport === "@site" ? [] : ["/api/job", "/api/picture"]);
    await page.reload();
    await expect(player.notices).toContainText("Pictures are not kept");
    await expect(page.locator(".kinds")).toBeVisible();
  });
}

test("odd kinds are pointed out, and mended by a correction and a merge @phone", async ({
  page,
  player,
  solver,
}) => {
  await pick(solver, mockup("pairs", BOARDS.pairs));
  await expectKinds(player, BOARDS.pairs);
  await player.tap(0);
  await expect(page.locator(".lit-up")).toHaveCount(BOARDS.pairs.flat().filter((kind) => kind === 1).length);
  await player.touch(paletteButton(page, "New kind"));
  await expect(solver.headline).toHaveText("2 odd kinds");
  await solver.expectCells(/odd count/, [0, 23]);
  await player.tap(0);
  await player.use("Merge");
  await player.tap(23);
  await expectKinds(player, BOARDS.pairs);
  await solver.expectCells(/odd count/, []);

  await player.use("Undo");
  await solver.expectCells(/^Kind 9/, [0]);
  await player.tap(0);
  await player.touch(paletteButton(page, "Kind 1:"));
  await expectKinds(player, BOARDS.pairs);
  await player.use("Solve");
  await expect(solver.headline).toHaveText("Pair 1 of 12");
});

test("doubtful cells are marked, and checked one after another, close up on a dense board @phone @server", async ({
  page,
  player,
  solver,
}) => {
  const cells = Array.from({ length: 24 * 12 }, (_, cell) => 1 + (cell % 12));
  const corners = [
    [0, 0],
    [480, 0],
    [480, 240],
    [0, 240],
  ];
  const colours = cells.map(() => [0, 0, 0]);
  const json = {
    type: "board",
    game: "pairs",
    width: 24,
    height: 12,
    cells: cells.with(200, 1),
    doubtful: [5, 200],
    corners,
    colours,
  };
  await page.route(/api\/picture/, (route) => route.fulfill({ json }));
  await pick(solver, await blankPicture(480, 240));
  await expect(solver.headline).toHaveText("2 cells to check");
  await solver.expectCells(/doubtful/, [5, 200]);
  await player.use("Check");
  expect((await player.cell(5).boundingBox()).width).toBeGreaterThanOrEqual(44);
  await player.touch(paletteButton(page, "Kind 6:"));
  await solver.expectCells(/doubtful.*selected/, [200]);
  await expect(player.cell(200)).toBeInViewport();
  await player.touch(paletteButton(page, "Kind 9:"));
  await expect(solver.headline).toHaveText("24 × 12, 12 kinds");
  await expectKinds(player, cells);
});

test("Match-3 shows its best swaps, and then clears the board swap by swap @phone", async ({
  page,
  player,
  solver,
}) => {
  await pick(solver, mockup("match3", BOARDS.match3));
  await expect(page.getByRole("radio", { name: "Match-3" })).toBeChecked();
  await expectKinds(player, BOARDS.match3);
  await player.use("Solve");
  await expect(solver.headline).toHaveText(/^Best swap: \d+ tiles$/);
  const best = await cellsWith(player, "next move");
  await player.use("Next");
  await expect(solver.headline).toHaveText(/^No\. 2: /);
  expect(await cellsWith(player, "next move")).not.toEqual(best);

  await solver.choose("Clear the board");
  await expect(solver.headline).toHaveText(/^Swap 1 of \d+$/);
  const swaps = Number((await solver.headline.textContent()).split(" ").at(-1));
  for (let swap = 1; swap <= swaps; swap++) {
    await expect(page.locator(".moves .present")).toBeVisible();
    const pictured = (await player.drawnTiles()).map((cutout) => BOARDS.match3.flat()[cutout - 1] ?? 0);
    expect(pictured).toEqual(await kindsShown(player));
    await page.emulateMedia({ reducedMotion: swap <= 2 ? "no-preference" : "reduce" });
    await player.use("Next");
  }
  await expect(solver.headline).toHaveText("Cleared");
  await expect(page.locator(".tiles .tile")).toHaveCount(0);
});

test("one tap reads the picture as another game, and Undo goes back @phone @slow", async ({
  page,
  player,
  solver,
}) => {
  await pick(solver, mockup("match3", BOARDS.match3));
  await expectKinds(player, BOARDS.match3);
  await solver.choose("Link Pairs");
  await expect(page.getByText("This doesn’t look like Link Pairs").first()).toBeVisible();
  await player.use("Solve");
  await expect(solver.chip("Rules")).toBeVisible();
  await player.use("Correct");
  await player.use("Undo");
  await expect(page.getByRole("radio", { name: "Match-3" })).toBeChecked();
});

test("a photograph is straightened by its dragged corners @phone", async ({ page, player, solver }) => {
  const photo = mockup("pairs", BOARDS.pairs, { photo: true });
  await pick(solver, photo);
  const [adjust, editor] = [player.button("Adjust"), page.locator(".corner-editor")];
  await expect(adjust.or(editor)).toBeVisible();
  if (await adjust.isVisible()) await player.use("Adjust");
  const { width } = await sharp(photo.buffer).metadata();
  const shown = await page.locator(".photo").boundingBox();
  const handles = page.getByRole("button", { name: /corner$/ });
  const middleOf = async (handle) => {
    const box = await handle.boundingBox();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  };
  // A corner cannot pass its neighbours, so it may take a second drag.
  for (const corner of [0, 1, 2, 3, 0, 1, 2, 3]) {
    const [x, y] = photo.corners[corner].map((pixels) => (pixels * shown.width) / width);
    await player.drag([await middleOf(handles.nth(corner)), { x: shown.x + x, y: shown.y + y }]);
  }
  const before = await middleOf(handles.first());
  await handles.first().press("Shift+ArrowLeft");
  await expect(page.locator(".magnifier")).toBeVisible();
  expect((await middleOf(handles.first())).x).toBeCloseTo(before.x - 10, 1);
  await handles.first().press("Shift+ArrowRight");
  for (const [name, count] of [
    ["Columns", 5],
    ["Rows", 4],
  ])
    await page.getByRole("spinbutton", { name }).fill(`${count}`);
  await player.use("Columns: one more");
  await expect(page.locator(".corner-editor path")).toHaveAttribute("d", /^(M[^M]+){8}$/);
  await player.use("Read");
  await expectKinds(player, BOARDS.pairs);
  await player.use("Solve");
  await expect(solver.headline).toHaveText("Pair 1 of 12");
});

test("a picture may be pasted or dropped, is turned as its EXIF says, and is scaled down @phone @server", async ({
  page,
  player,
  solver,
}) => {
  await solver.open();
  const onItsSide = sharp(mockup("pairs", BOARDS.pairs).buffer).rotate(-90).withMetadata({ orientation: 6 });
  await deliver(page, "paste", asFile(await onItsSide.jpeg({ quality: 90 }).toBuffer(), "image/jpeg"));
  await expectKinds(player, BOARDS.pairs);
  // Its 12 million pixels are twice what the engine takes in a request.
  const large = sharp(mockup("match3", BOARDS.match3, { screen: "600x800" }).buffer).resize(3000);
  await deliver(page, "drop", asFile(await large.webp({ effort: 0 }).toBuffer(), "image/webp"));
  await expectKinds(player, BOARDS.match3);
});

test("a file that gives no board says why @phone", async ({ page, solver }) => {
  const { buffer } = mockup("lights", BOARDS.lights);
  await pick(solver, asFile(Buffer.from("1 2\n2 1"), "text/plain"));
  await expect(solver.headline).toHaveText("This file is no picture");
  await pick(solver, asFile(buffer.subarray(0, buffer.length / 2)));
  await expect(solver.headline).toHaveText("This picture won’t open");

  await pick(solver, await oversizedPicture());
  await expect(solver.verdict).toContainText("It is 9000 × 9000, and the limit is 80 million pixels.");

  await pick(solver, await blankPicture(400, 800));
  await expect(solver.headline).toHaveText("No board found");
  await expect(page.getByRole("button", { name: /corner$/ })).toHaveCount(4);
});

test("a picture that is shared to the installed app is read, and then forgotten @phone @site", async ({
  page,
  player,
  baseURL,
}) => {
  await page.goto("./");
  await installed(page);
  const manifests = await page.evaluate(() =>
    Promise.all(["manifest.json", "manifest-zh.json"].map(async (name) => (await fetch(name)).json())),
  );
  const [{ action, method, enctype, params }, chinese] = manifests.map(({ share_target }) => share_target);
  expect(chinese).toEqual({ action, method, enctype, params });

  await page.goto("about:blank");
  await page.setContent(
    `<form action="${new URL(action, baseURL)}" method="${method}" enctype="${enctype}">
    <input type="file" name="${params.files[0].name}"><button>Share</button></form>`,
  );
  await page.locator("input").setInputFiles(asFile(mockup("pairs", BOARDS.pairs).buffer));
  await page.getByText("Share").click();
  await expectKinds(player, BOARDS.pairs);
  expect(page.url()).toBe(`${baseURL}#/solver?picture`);
  expect(await stored(page)).toEqual(NOTHING);

  await page.goto("about:blank");
  await page.goto("#/solver?shared");
  await expect(player.notices).toContainText("Pictures are not kept");
});

for (const moment of ["before", "after"]) {
  test(`the reader is fetched when first needed, ${moment} the site is stored, and then works offline @phone @site`, async ({
    page,
    player,
    solver,
    host,
  }) => {
    const screenshot = mockup("pairs", BOARDS.pairs);
    const release = host.hold((path) => moment === "before" && path === "service-worker.js");
    await page.goto("#/solver");
    if (moment === "after") await installed(page);
    expect(host.sent.filter(({ path }) => path.endsWith("picture.wasm"))).toEqual([]);
    await pick(solver, screenshot);
    await expectKinds(player, BOARDS.pairs);
    release();
    const isStored = async () => {
      const cache = await caches.open((await caches.keys())[0] ?? "none yet");
      return (await cache.keys()).some(({ url }) => url.endsWith("picture.wasm"));
    };
    await installed(page);
    await expect.poll(() => page.evaluate(isStored)).toBe(true);

    await host.stop();
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    await page.reload();
    await pick(solver, screenshot);
    await player.use("Solve");
    await expect(solver.headline).toHaveText("Pair 1 of 12");
  });
}

test("tiles are tapped in or pasted, are remembered, and a lost board shows what links now @phone", async ({
  page,
  player,
  solver,
}) => {
  await page.goto("#/solver");
  await player.touch(page.getByRole("link", { name: /^Link Pairs/ }));
  for (const name of ["New kind", "Wall", "Empty", "Kind 1:"]) await player.touch(paletteButton(page, name));
  await expect(page).toHaveURL(/tiles=v1\.pairs\.1_x_0_1_0_0_0_0-/);

  await player.use("Paste");
  await solver.field.fill("1 2 3\n1 2\n3 2 1");
  await player.use("Use this board");
  await expect(player.sheet).toContainText("Line 2, column");
  await solver.field.fill("A B\nB A\nC C");
  await player.use("Use this board");
  await expect(page).toHaveURL(/tiles=v1\.pairs\.1_2-2_1-3_3&name=1\.A/);
  await page.goto("#/");
  await player.touch(page.getByRole("link", { name: "Solver" }));
  await solver.expectCells(/^Kind C/, [4, 5]);

  await player.use("Solve");
  await expect(solver.headline).toHaveText("It can’t be cleared");
  await solver.expectCells(/next move/, [4, 5]);
});

test("a board of tiles is entered and solved by keyboard alone @desktop", async ({
  page,
  player,
  solver,
}) => {
  await page.goto("#/solver?tiles=v1.match3.1_1_2_1_2_0");
  await expectKinds(player, boardOf("112120"));
  for (const key of ["ArrowRight", "End", "Enter"]) await page.keyboard.press(key);
  await paletteButton(page, "Kind 2:").press("Enter");
  await page.keyboard.press("s");
  await expect(solver.verdict).toHaveText("Best swap: 6 tilesSwap row 1, column 3 with row 1, column 4.");
});

test("version 1 of a board's address opens, and a damaged one says so @phone", async ({ page, player }) => {
  await player.store({ "gridlight.solver": JSON.stringify(fixture("solver-tiles-1.json")) });
  await page.goto("#/solver");
  await expect
    .poll(() => player.labels())
    .toEqual(["Kind owl", "Kind 2", "Wall", "Empty", "Kind 2", "Kind owl"]);
  await player.use("Solve");
  await expect(page.locator(".chip")).toContainText(/Tiles slide left\s· Inside only/);
  for (const damaged of ["v1.pairs.1_2-1", "v2.pairs.1_1", "v1.pairs.1_99999999999"]) {
    await page.goto(`#/solver?tiles=${damaged}`);
    await expect(player.notices).toContainText("could not be read");
  }
});

test("a reload keeps the step in a board of tiles, and the aim in Match-3 @phone", async ({
  page,
  player,
  solver,
}) => {
  await page.goto("#/solver?tiles=v1.pairs.1_2_3-3_2_1-4_4_0&gravity=down");
  for (const tool of ["Solve", "Next", "Next"]) await player.use(tool);
  await expect(solver.headline).toHaveText("Pair 3 of 4");
  const labels = await player.labels();
  await page.reload();
  await expect(solver.headline).toHaveText("Pair 3 of 4");
  expect(await player.labels()).toEqual(labels);
  await player.use("Correct");
  await page.reload();
  await expect(solver.headline).toHaveText("3 × 3, 4 kinds");

  await page.goto("#/solver?tiles=v1.match3.1_1_2_1_2_2_x_3_3_4_3_4_4");
  for (const tool of ["Solve", "Next"]) await player.use(tool);
  await page.reload();
  await expect(solver.headline).toHaveText("No. 2: 6 tiles");
  await solver.choose("Clear the board");
  await expect(solver.headline).toHaveText("Swap 1 of 2");
  await player.use("Next");
  await page.reload();
  await expect(solver.headline).toHaveText("Swap 2 of 2");
  await expect(page.getByRole("radio", { name: "Clear the board" })).toBeChecked();
});

test("a stored step is resumed only in an answer that begins with the same moves @phone", async ({
  page,
  player,
  solver,
}) => {
  const document = fixture("solver-tiles-step-1.json");
  await player.store({ "gridlight.solver": JSON.stringify(document) });
  await page.goto("#/solver");
  await expect(solver.headline).toHaveText("Swap 2 of 2");
  await page.goto(`#/solver?${document.query.replace(/moves=.*/, "moves=0_1")}`);
  await expect(player.notices).toContainText("found other moves");
  await expect(solver.headline).toHaveText("Swap 1 of 2");
});

test("the step slider is just above the card, for lights and for tiles @desktop", async ({
  page,
  solver,
}) => {
  for (const puzzle of ["puzzle=v1.111-111-111", "tiles=v1.pairs.1_1_2_2"]) {
    await page.goto(`#/solver?${puzzle}&step=0`);
    await expect(solver.headline).toHaveText(puzzle.startsWith("tiles") ? "Pair 1 of 2" : "Step 1 of 5");
    const [row, card] = [await page.locator(".scrubber").boundingBox(), await solver.verdict.boundingBox()];
    const gap = card.y - (row.y + row.height);
    expect(gap).toBeGreaterThanOrEqual(0);
    expect(gap).toBeLessThan(row.height);
  }
});

test("a slip costs neither the step, the board nor the rules @phone", async ({ page, player, solver }) => {
  await pick(solver, mockup("pairs", BOARDS.pairs));
  await expectKinds(player, BOARDS.pairs);
  await expect(paletteButton(page, /^Kind 3:/).locator(".tile-label")).toHaveText("3");
  await player.use("Solve");
  await player.touch(page.getByRole("button", { name: /^Rules/ }));
  await expect(page.getByRole("dialog")).toContainText("where the board ends");
  await page.getByRole("radio", { name: "Tiles fall" }).check({ force: true });
  await player.touch(page.getByRole("button", { name: "Done" }));
  await expect(solver.headline).toHaveText("Pair 1 of 12");
  await player.use("Next");
  await player.use("Correct");

  await pick(solver, asFile(Buffer.from("no picture"), "text/plain"));
  await expect(page.getByText("This file is no picture").first()).toBeVisible();
  await pick(solver, await oversizedPicture());
  await expect(player.notices).toContainText("This picture is too large. It is 9000 × 9000");
  await player.use("Solve");
  await expect(solver.headline).toHaveText("Pair 2 of 12");

  await player.use("Correct");
  await pick(solver, mockup("pairs", BOARDS.pairs, { style: "creatures" }));
  await expect(page.getByText("This file is no picture").first()).toBeHidden({ timeout: 10_000 });
  await expectKinds(player, BOARDS.pairs);
  await player.use("Solve");
  await expect(solver.headline).toHaveText("Pair 1 of 12");
  await expect(page.getByRole("button", { name: /^Rules/ })).toContainText("Tiles fall");
});

test("tiles that are pasted on the first screen reach their game, with a word if they are not at rest @phone", async ({
  page,
  player,
}) => {
  await page.goto("#/solver");
  await player.touch(page.getByRole("button", { name: /^Paste/ }));
  await page.getByRole("textbox").fill("1 2 3 1\n3 4 4 4");
  await player.touch(page.getByRole("dialog").getByRole("button", { name: "Solve" }));
  await player.touch(page.getByRole("dialog").getByRole("button", { name: "Match-3" }));
  await expectKinds(player, boardOf("1231 3444"));
  await player.use("Solve");
  await expect(page.getByText("This board has a line").first()).toBeVisible();
});
