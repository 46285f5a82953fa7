import { Atlas } from "./support/atlas.js";
import { installed } from "./support/host.js";
import { expect, test } from "./support/test.js";

/** Stops the host, and makes sure that the browser's own cache cannot stand in for it. */
async function goOffline(page, host) {
  await host.stop();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
}

test("after one visit under a sub-path, everything works without the host @site", async ({
  page,
  player,
  host,
  server,
}) => {
  await page.goto("./");
  await installed(page);
  await goOffline(page, host);
  await page.reload();
  await expect(page.locator(".home img").first()).not.toHaveJSProperty("naturalWidth", 0);

  await player.open("lights");
  await player.tap(12);
  await expect(player.stat("Lit")).toHaveText("5/25");
  for (const game of ["match3", "pairs"]) {
    await player.open(game);
    const [dealt, { from, to }] = [await player.labels(), await player.goodMove()];
    await player.tap(from, to);
    await expect.poll(async () => (await player.stored(`save.${game}`)).underway).toBe(true);
    await player.settled();
    await expect.poll(() => player.labels()).not.toEqual(dealt);
  }

  await page.goto("index.html?from=a-friend#/solver?puzzle=v1.h1h-111-h1h");
  await expect(page.locator(".verdict")).toContainText("1 press");
  const atlas = new Atlas(page, server);
  await atlas.open("n=1000");
  await atlas.expectToShow(await atlas.chase(1000));
  await player.open("lights");
  await expect(player.stat("Presses")).toHaveText("1");
});

test("an emptied cache is filled again @site @desktop", async ({ page, player, host }) => {
  await player.open("lights");
  await installed(page);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await page.reload();
  await expect.poll(() => page.evaluate(async () => Boolean(await caches.match("./")))).toBe(true);
  await goOffline(page, host);
  await page.reload();
  await player.settled();
});

test("the browser can install the site, with icons of the sizes it claims @site @phone", async ({ page }) => {
  await page.goto("./");
  const browser = await page.context().newCDPSession(page);
  const { errors, data, manifest } = await browser.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ startUrl: page.url(), scope: page.url() });
  const touch = await page.locator("link[rel=apple-touch-icon]").getAttribute("href");
  for (const { src, sizes } of [...JSON.parse(data).icons, { src: touch, sizes: "180x180" }]) {
    const drawn = await page.evaluate(async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      return `${image.width}x${image.height}`;
    }, src);
    expect(drawn).toBe(sizes);
  }
});

test.describe(() => {
  test.use({ locale: "zh-CN" });

  test("in Chinese the site installs under its Chinese name @site @phone", async ({ page }) => {
    await page.goto("./");
    await expect(page).toHaveTitle("格子灯会");
    const browser = await page.context().newCDPSession(page);
    const { errors, manifest } = await browser.send("Page.getAppManifest");
    expect(errors).toEqual([]);
    expect(manifest).toMatchObject({ name: "格子灯会", startUrl: page.url() });
  });
});
