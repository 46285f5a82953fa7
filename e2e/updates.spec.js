import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildOf, engineOf, installed, SITE } from "./support/host.js";
import { Player } from "./support/player.js";
import { expect, test } from "./support/test.js";
import { buildsInUse, reloadInto, update } from "./support/updates.js";

/** Puts a new build in the old one's place. One of its modules ends in one more custom section. */
async function deploy(host, mark = "b", moreModules = {}) {
  const { writeSite } = await import("../site/build/site.js");
  const folder = test.info().outputPath(mark);
  const engine = { ...engineOf(SITE), ...moreModules };
  engine["lights.wasm"] = Buffer.concat([engine["lights.wasm"], Buffer.from(`\0\x02\x01${mark}`)]);
  await writeSite(folder, engine);
  // The browser may check for an update at any moment, so the host must not serve a half-written build.
  host.folder = folder;
  return buildOf(folder);
}

const hide = (page) =>
  page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });

test.beforeEach(async ({ page, player }) => {
  await player.open("lights");
  await player.tap(0);
  await expect(player.stat("Presses")).toHaveText("1");
  await installed(page);
});

test("an update in mid-game waits for the next visit, and keeps the save @site", async ({
  page,
  player,
  host,
}) => {
  const next = await deploy(host);
  expect(await update(page)).toBe("installed");
  await player.leaveTab();
  await player.tap(12);
  await expect(player.stat("Presses")).toHaveText("2");
  const board = await player.labels();
  // The Solver starts a worker, long after the old files have left the host.
  await page.goto("#/solver?puzzle=v1.h1h-111-h1h");
  await expect(page.locator(".verdict")).toContainText("1 press");
  await player.open("lights");
  expect(await buildsInUse(page)).toEqual([buildOf(SITE)]);

  await host.stop();
  await reloadInto(next, player);
  expect(await player.labels()).toEqual(board);
  await player.use("Undo");
  await expect(player.stat("Lit")).toHaveText("3/25");
});

test("an update waits while a second tab is open @site @desktop", async ({
  page,
  context,
  player,
  host,
  server,
}) => {
  const next = await deploy(host);
  await update(page);
  const other = new Player(await context.newPage(), server, false);
  await other.open("pairs");
  await other.page.reload();
  await other.settled();
  expect(await buildsInUse(other.page)).toEqual([buildOf(SITE)]);

  await other.page.close();
  await reloadInto(next, player);
  await expect(player.stat("Presses")).toHaveText("1");
});

test("a half-deployed build is not installed @site @desktop", async ({ page, player, host }) => {
  const faults = {
    m: (build) => rmSync(join(host.folder, build, "jobs.wasm")),
    c: (build) => writeFileSync(join(host.folder, build, "app.js"), "// cut short"),
    p: () => writeFileSync(join(host.folder, "index.html"), "<title>Another build</title>"),
  };
  for (const [mark, spoil] of Object.entries(faults)) {
    spoil(await deploy(host, mark));
    expect(await update(page)).toBe("redundant");
  }
  await page.reload();
  await expect(player.stat("Presses")).toHaveText("1");
  expect(await buildsInUse(page)).toEqual([buildOf(SITE)]);
});

test("a module that is not prefetched is stored once it has been needed @site @desktop", async ({
  page,
  player,
  host,
}) => {
  const next = await deploy(host, "b", { "extra.wasm": Buffer.from("extra") });
  await update(page);
  await reloadInto(next, player);
  const path = `${next}/extra.wasm`;
  expect(host.sent.map((file) => file.path)).not.toContain(path);

  const read = () => page.evaluate(async (path) => (await fetch(path)).text(), path);
  expect(await read()).toBe("extra");
  await expect.poll(() => page.evaluate(async (path) => Boolean(await caches.match(path)), path)).toBe(true);
  await host.stop();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  expect(await read()).toBe("extra");

  await host.start();
  const later = await deploy(host, "c", { "extra.wasm": Buffer.from("later") });
  expect(await update(page)).toBe("installed");
  expect(await page.evaluate(async (path) => (await caches.match(path))?.text(), `${later}/extra.wasm`)).toBe(
    "later",
  );
});

test("an app left at home updates in the background, and old builds go @site @phone", async ({
  page,
  player,
  host,
}) => {
  await page.goto("#/");
  const builds = [];
  for (const mark of "bc") {
    builds.push(await deploy(host, mark));
    expect(await update(page)).toBe("installed");
    await Promise.all([page.waitForEvent("load"), hide(page)]);
    await player.open("lights");
    await expect(player.stat("Presses")).toHaveText("1");
    expect(await buildsInUse(page)).toEqual(builds.slice(-1));
    await page.goto("#/");
  }
  const stored = await page.evaluate(() => caches.keys());
  expect(stored.map((name) => name.split(" ").pop())).toEqual(builds);
});

test("an update in the background waits for the old build's last request @site @phone", async ({
  page,
  host,
}) => {
  await page.goto("#/");
  const next = await deploy(host);
  expect(await update(page)).toBe("installed");
  const release = host.hold((path) => path === "icon-192.png");
  await page.evaluate(() => void fetch("icon-192.png?not-stored"));
  await hide(page);
  // Longer than a page that is loading would wait.
  await page.waitForTimeout(4000);
  await Promise.all([page.waitForEvent("load"), release()]);
  await expect.poll(() => buildsInUse(page)).toEqual([next]);
});
