import { readFile } from "node:fs/promises";
import { Atlas } from "./support/atlas.js";
import { holdJobs } from "./support/held-jobs.js";
import { test as base, expect, forgiveFailedRequests } from "./support/test.js";

const test = base.extend({ atlas: ({ page, server }, use) => use(new Atlas(page, server)) });

const button = (page, name) => page.getByRole("button", { name, exact: true });

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2, side: Math.min(width, height) };
}

test("samples, cells and lamps are those of a plain chase", async ({ page, atlas }) => {
  await page.goto("#/");
  await page.getByRole("link", { name: "Atlas" }).click();
  await atlas.type("2^10 - 1");
  await atlas.expectView({ n: 1023, span: 1023 * 1.06 });
  expect(await atlas.expectToShow(await atlas.chase(1023))).toBeGreaterThan(1);

  // Four tiles meet at row and column 512.
  const presses = await atlas.chase(1000);
  await atlas.type("1,000");
  await atlas.expectView({ n: 1000, x: 500, y: 500, span: 128 });
  expect(await atlas.expectToShow(presses)).toBe(1);
  await atlas.open("n=1000&x=1000&y=510&span=12");
  await atlas.expectView({ x: 1000 - 6 / 1.06, span: 12 });
  await atlas.expectToShow(presses);
});

test("dragging, keys, buttons, a double tap and the map move the view", async ({ page, atlas, hasTouch }) => {
  await atlas.open("n=1000");
  const steps = await page.evaluate(() => history.length);
  const { x, y, side } = await middleOf(atlas.picture);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x - side / 4, y + side / 8, { steps: 3 });
  await page.mouse.up();
  await atlas.expectView({ x: 532, y: 484, span: 128 });

  for (const key of ["ArrowLeft", "ArrowDown", "-"]) await page.keyboard.press(key);
  await atlas.expectView({ x: 500, y: 516, span: 256 });
  await button(page, "Zoom in").click();
  await atlas.expectView({ span: 128 });

  if (hasTouch) for (const _ of [1, 2]) await page.touchscreen.tap(x + side / 4, y);
  else await page.mouse.dblclick(x + side / 4, y);
  await atlas.expectView({ x: 524, y: 516, span: 32 });
  await atlas.expectToShow(await atlas.chase(1000));

  await page.locator(".map").click({ position: { x: 8, y: 8 } });
  await expect.poll(() => Math.max(atlas.view().x, atlas.view().y)).toBeLessThan(150);
  await button(page, "Show the whole board").click();
  await atlas.expectView({ x: 500, y: 500, span: 1060 });
  await expect(page.locator(".map")).toBeHidden();
  expect(await page.evaluate(() => history.length)).toBe(steps);
});

test("the wheel zooms about the pointer @desktop", async ({ page, atlas }) => {
  await atlas.open("n=1000000");
  const { x, y, side } = await middleOf(atlas.picture);
  await page.mouse.move(x + side / 4, y);
  await page.mouse.wheel(0, -300);
  await atlas.expectView({ x: 500_016, y: 500_000, span: 64 });
});

test("two fingers pinch @phone", async ({ page, context, atlas }) => {
  await atlas.open("n=1000000");
  const { x, y } = await middleOf(atlas.picture);
  const screen = await context.newCDPSession(page);
  const touch = (type, offsets) =>
    screen.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: offsets.map((dx, id) => ({ x: x + dx, y, id })),
    });
  await touch("touchStart", [-40, 40]);
  await touch("touchMove", [-80, 80]);
  await touch("touchEnd", []);
  await atlas.expectView({ x: 500_000, y: 500_000, span: 64 });
});

test("a coarser tile stands in, and a request out of sight is dropped", async ({ page, atlas }) => {
  await atlas.open("n=1000000&span=4000");
  const held = await holdJobs(page, () => true);
  await page.keyboard.press("+");
  await held.asked;
  await expect.poll(() => atlas.view().span).toBe(2000);
  await expect(atlas.picture).toHaveAttribute("aria-busy", "true");
  const litShare = await atlas.picture.evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((value, at) => at % 4 === 0 && value > 90).length / (data.length / 4);
  });
  expect(litShare).toBeGreaterThan(0.4);

  const dropped = held.dropped();
  await page.keyboard.press("-");
  await dropped;
  await atlas.expectView({ span: 4000 });
});

test("a link brings back the view and its palette", async ({ page, context, atlas }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await atlas.open("n=10000000");
  await button(page, "Palette").click();
  await button(page, "Aurora").click();
  for (const key of ["ArrowRight", "+"]) await page.keyboard.press(key);
  await button(page, "Link").click();
  await expect(page.locator(".notices")).toContainText("copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(new URL(link).hash).toBe("#/atlas?n=10000000&x=5000032&y=5000000&span=64&palette=aurora");
  await atlas.drawn();
  const pixels = () => atlas.picture.evaluate((canvas) => canvas.toDataURL());
  const before = await pixels();

  await page.goto("about:blank");
  await page.goto(link);
  await atlas.drawn();
  expect((await pixels()) === before).toBe(true);
});

test("the gallery draws its sizes, and the facts are honest", async ({ page, atlas }) => {
  await atlas.open("n=7");
  await expect(atlas.facts).toHaveText("Solutions1no other existsPresses33the fewest possible");
  await button(page, "Gallery").click();
  await expect(page.locator("section", { hasText: "The first 35" }).getByRole("button")).toHaveCount(35);
  const nineteen = button(page, "19");
  await nineteen.scrollIntoViewIfNeeded();
  await expect(nineteen.locator("canvas")).toHaveAttribute("aria-busy", "false");
  await nineteen.click();
  await atlas.expectView({ n: 19 });
  const presses = await atlas.chase(19);
  await atlas.expectToShow(presses);
  const count = presses.flat().filter(Boolean).length;
  await expect(atlas.facts).toHaveText(
    `Solutions65,536one is drawnPresses${count}as drawn; the fewest is 141`,
  );

  await atlas.type("239");
  await expect(atlas.facts).toContainText(/2\^94.*fewer may do/);
  await atlas.type("1e6");
  await expect(atlas.facts).toContainText("Cells1 trillion");
});

test("the saved PNG holds every cell of a board that the screen only samples", async ({ page, atlas }) => {
  await atlas.open("n=700&span=742&palette=ink");
  await expect(page.locator(".whereabouts")).toContainText("1 cell in");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save PNG").click()]);
  expect(download.suggestedFilename()).toBe("gridlight-700-x350-y350-span742-ink.png");
  const png = (await readFile(await download.path())).toString("base64");
  const saved = await page.evaluate(async (png) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
    await image.decode();
    const pen = new OffscreenCanvas(700, 700).getContext("2d");
    pen.imageSmoothingEnabled = false;
    pen.drawImage(image, 0, 0, 700, 700);
    const reds = pen.getImageData(0, 0, 700, 700).data.filter((_, at) => at % 4 === 0);
    return { size: [image.width, image.height], cells: reds.map((red) => red < 128).join("") };
  }, png);
  expect(saved).toEqual({ size: [2100, 2100], cells: (await atlas.chase(700)).flat().join("") });
});

test("Save PNG shows its progress, and then a picture to hold @phone", async ({ page, atlas }) => {
  await atlas.open("n=35&x=10&y=20&span=16");
  await page.evaluate(() => {
    const { toBlob } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.toBlob = function (done) {
      window.finishEncoding = () => toBlob.call(this, done);
    };
  });
  await button(page, "Save PNG").click();
  await expect(page.getByRole("progressbar")).toHaveJSProperty("position", 0.5);
  await page.evaluate(() => window.finishEncoding());
  const picture = page.getByRole("img", { name: "gridlight-35-x10-y20-span16-lamplight.png" });
  await expect(picture).toHaveAttribute("src", /^data:image\/png/);
});

test("a size may be typed with a decimal point and an exponent @desktop", async ({ atlas }) => {
  await atlas.open("n=35");
  for (const [typed, size] of [
    ["1.1e3", "1,100"],
    ["2.5E+2", "250"],
    ["1.5*2^4-1", "23"],
    ["1.5e6", "1,500,000"],
  ]) {
    await atlas.type(typed);
    await expect(atlas.size).toHaveValue(size);
  }
});

test("a bad size or link is explained", async ({ page, atlas }) => {
  await atlas.open("n=35&x=NaN&palette=constructor");
  await expect(page.locator(".notices")).toContainText("link could not be read");
  for (const size of ["0", "10000001", "2.5", "1.25e1", "1,5", "-3", "ten", "", "9^9999"]) {
    await atlas.type(size);
    await expect(atlas.size).toHaveAccessibleDescription("Type a whole number from 1 to 10,000,000.");
    await expect(atlas.picture).toHaveAccessibleName(/35 by 35/);
  }
  await atlas.type(" ２ ");
  await expect(atlas.size).toHaveAccessibleDescription("");
  await button(page, "Previous size").click();
  await atlas.expectView({ n: 1 });
  await expect(button(page, "Previous size")).toBeDisabled();
});

test("the picture goes on when the server is back @server", async ({ page, atlas, server, errors }) => {
  await atlas.open("n=1000");
  await server.stop();
  await page.keyboard.press("0");
  await expect(page.locator(".notices")).toContainText("Can’t reach the server");
  await server.start();
  await atlas.expectView({ span: 1060 });
  await expect(page.locator(".notices")).toBeEmpty();
  await atlas.expectToShow(await atlas.chase(1000));
  forgiveFailedRequests(errors);
});
