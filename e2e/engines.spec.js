/** WebKit and Firefox, which Playwright cannot drive here, beside Chromium. `GRIDLIGHT_SHOTS=FOLDER` keeps screenshots. */
import { execSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import puppeteer from "puppeteer-core";
import { Tab } from "./support/tab.js";
import { test as base, expect, forgiveFailedRequests } from "./support/test.js";
import { HAS_REFUSALS, TOUR } from "./support/tour.js";
import { WebKitPage } from "./support/webkit.js";
import { winEachGame } from "./support/whole-games.js";

const ENGINES = ["webkit", "firefox"];

/** Each test has a server on a new port, and so an empty store, though the browsers stay open. */
const test = base.extend({
  webkit: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use, { project }) => {
      const page = new WebKitPage();
      await page.launch(project.use.colorScheme);
      await page.setViewport(project.use.viewport);
      await use(page);
      await page.close();
    },
    { scope: "worker" },
  ],

  firefox: [
    // biome-ignore lint/correctness/noEmptyPattern: as above
    async ({}, use, { project }) => {
      const { viewport, colorScheme } = project.use;
      const browser = await puppeteer.launch({
        browser: "firefox",
        executablePath: execSync("command -v firefox-esr || command -v firefox", { encoding: "utf8" }).trim(),
        defaultViewport: viewport,
        extraPrefsFirefox: {
          "ui.systemUsesDarkTheme": Number(colorScheme === "dark"),
          // A fine pointer that can hover, as the other two have.
          "ui.primaryPointerCapabilities": 6,
          "ui.useOverlayScrollbars": 1,
          "ui.prefersReducedMotion": 1,
        },
      });
      await use(await browser.newPage());
      await browser.close();
    },
    { scope: "worker" },
  ],

  /** A tab in each engine. Any uncaught error in it fails the test. */
  tabs: async ({ page, webkit, firefox, baseURL }, use) => {
    const pages = { chromium: page, webkit, firefox };
    await use(
      Object.fromEntries(Object.entries(pages).map(([engine, page]) => [engine, new Tab(page, baseURL)])),
    );
    for (const page of [webkit, firefox]) await page.goto("about:blank");
  },
});

// The other engines have a mouse, and a page shows more to one.
test.use({ hasTouch: false, isMobile: false, reducedMotion: "reduce" });
test.slow();

/** Runs in the page: the size of each sheet and board, of the buttons on sheets, and of the parts of the home page. */
async function measure() {
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const parts = document.querySelectorAll(
    "dialog, dialog .button, .board, .picture > canvas, .card, .home > *",
  );
  return [...parts]
    .filter((part) => part.getClientRects().length > 0)
    .map((part) => ({ name: part.className, width: part.offsetWidth, height: part.offsetHeight }));
}

/** Engines round line heights differently, and may break one more line of a sentence. */
const TOLERANCE_PX = 24;

/** Takes a part of the tour, and returns what it measured on each screen. */
async function sizesOnTour(walk, tab, engine) {
  const sizes = new Map();
  const folder = process.env.GRIDLIGHT_SHOTS && join(process.env.GRIDLIGHT_SHOTS, test.info().project.name);
  if (folder) mkdirSync(folder, { recursive: true });
  await walk(tab, async (screen) => {
    sizes.set(screen, await tab.page.evaluate(measure));
    const name = `${walk.name}-${`${sizes.size}`.padStart(2, "0")}-${screen.replace(/\W+/g, "-")}-${engine}.png`;
    if (folder) await tab.page.screenshot({ path: join(folder, name) });
  });
  expect(await tab.errors(), engine).toEqual([]);
  return sizes;
}

for (const [part, walk] of Object.entries(TOUR)) {
  test(`${part}: each sheet and board has Chromium's size in WebKit and Firefox @slow`, async ({
    tabs,
    errors,
  }) => {
    const expected = await sizesOnTour(walk, tabs.chromium, "chromium");
    if (HAS_REFUSALS.includes(part)) forgiveFailedRequests(errors);
    for (const engine of ENGINES) {
      for (const [screen, parts] of await sizesOnTour(walk, tabs[engine], engine)) {
        const nearly = (length, wanted) => (Math.abs(length - wanted) <= TOLERANCE_PX ? wanted : length);
        const wanted = expected.get(screen);
        const rounded = parts.map(({ name, width, height }, index) => {
          return {
            name,
            width: nearly(width, wanted[index]?.width),
            height: nearly(height, wanted[index]?.height),
          };
        });
        expect.soft(rounded, `${engine}: ${screen}`).toEqual(wanted);
      }
    }
  });
}

for (const engine of ENGINES) {
  test(`${engine} plays each game to its end, with the app from the server @server @slow`, async ({
    tabs,
  }) => {
    await tabs[engine].load();
    await winEachGame(tabs[engine]);
    expect(await tabs[engine].errors()).toEqual([]);
  });

  test(`${engine} reloads the site without its host, and plays each game to its end @site`, async ({
    tabs,
    host,
  }) => {
    const tab = tabs[engine];
    // Only the service worker can then answer, and not the browser's own cache.
    host.cacheControl = "no-store";
    await tab.load();
    await expect.poll(() => tab.page.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);
    await host.stop();
    await tab.reload();
    await winEachGame(tab);
    expect(await tab.errors()).toEqual([]);
  });
}
