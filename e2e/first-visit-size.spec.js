/** A first visit waits only for what its first move needs, and gets the rest later. */
import { basename } from "node:path";
import { kilobytes, sentUntilFirstMove } from "./support/first-visit.js";
import { expect, forgiveFailedRequests, test } from "./support/test.js";

const MOST_KILOBYTES = 500;
const GAMES = ["lights", "match3", "pairs"];
const SOLVER = "#/solver?puzzle=v1.h1h-111-h1h";

for (const game of GAMES) {
  for (const from of ["home", "link"]) {
    test(`${game}, from ${from}, takes a move within ${MOST_KILOBYTES} kB @site @phone`, async ({
      player,
      host,
    }) => {
      host.compresses = true;
      const sent = await sentUntilFirstMove(player, host, game, from);
      expect(kilobytes(sent), JSON.stringify(sent)).toBeLessThanOrEqual(MOST_KILOBYTES);
      const modules = sent.map(({ path }) => basename(path)).filter((name) => name.endsWith(".wasm"));
      expect(modules).toEqual([`${game}.wasm`]);
    });
  }
}

test.describe("without a service worker", () => {
  test.use({ serviceWorkers: "block" });

  for (const transport of ["@server", "@site"]) {
    test(`an open page prefetches its lazily loaded pages @phone ${transport}`, async ({
      page,
      player,
      host,
      server,
      errors,
    }) => {
      await page.goto("./");
      await page.evaluate(async () => {
        const main = document.querySelector("link[rel=modulepreload][href*='/main-']")?.href ?? "./main.js";
        await (await import(main)).prefetched;
      });
      await (host ?? server).stop();
      await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");

      await page.goto("#/atlas?n=35");
      await expect(page.locator(".atlas")).toBeVisible();
      if (host) {
        await page.goto(SOLVER);
        await expect(page.locator(".verdict")).toContainText("1 press");
        for (const game of GAMES) await player.open(game);
      } else {
        await expect(page.getByText("Can’t reach the server")).toBeVisible();
        await page.goto("#/solver");
        await expect(page.locator(".kinds")).toBeVisible();
        forgiveFailedRequests(errors);
      }
    });

    test(`a page that cannot be loaded says so, and opens once it can @phone ${transport}`, async ({
      page,
      player,
      errors,
    }) => {
      let isAway = false;
      await page.route("**", (route) => {
        isAway ||= /solver[-/]page/.test(route.request().url());
        return isAway ? route.abort() : route.continue();
      });
      await page.goto(SOLVER);
      await expect(player.notices).toContainText("This page hasn’t loaded");
      await expect(page.getByRole("link", { name: "Home" })).toBeVisible();
      await page.unroute("**");
      await expect(page.locator(".verdict")).toContainText("1 press");
      await expect(page).toHaveTitle(/^Solver · /);
      await expect(player.notices).toBeEmpty();
      forgiveFailedLoads(errors);
    });
  }

  test("a game whose module cannot be fetched says so, and starts once it can @site @phone", async ({
    page,
    player,
    errors,
  }) => {
    await page.route(/\.wasm$/, (route) => route.abort());
    await page.goto("#/pairs");
    await expect(player.notices).toContainText("Can’t reach");
    await page.unroute(/\.wasm$/);
    await player.settled();
    forgiveFailedLoads(errors);
  });
});

function forgiveFailedLoads(errors) {
  errors.splice(0, errors.length, ...errors.filter((error) => !error.startsWith("Failed to load resource")));
}
