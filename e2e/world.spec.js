import { asTexts, winLights } from "./support/sharing.js";
import { expect, forgiveFailedRequests, test } from "./support/test.js";

const MAPS = { lights: "#/lights/puzzles", match3: "#/match3/levels", pairs: "#/pairs/stages" };

const packsOf = (server, game) => server.play({ [game]: { packs: {} } });
const pack = (page, index) => page.locator(".pack").nth(index);

/** Gives a game's levels these stars, from its first on. */
async function giveStars(player, game, stars) {
  const levels = (await packsOf(player.server, game)).flatMap(({ levels }) => levels);
  const best = Object.fromEntries(
    stars.map((earned, index) => [`${game}/level/${levels[index].id}`, earned]),
  );
  await player.store(asTexts({ "gridlight.stars": { version: 1, best } }));
}

async function showPack(page, index) {
  await pack(page, index).evaluate((element) => element.scrollIntoView());
  await expect(pack(page, index).locator(".landmark-layer")).toBeAttached();
  return pack(page, index);
}

/** Runs in the page: a pack's landmark, the drawings that it names in vain, and its signs' contrast with its ground. */
function inspect(element) {
  const luminance = (colour) => {
    const [red, green, blue] = colour.match(/\d+/g).map((part) => ((part / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  const uses = [...element.querySelectorAll("use"), ...document.querySelectorAll(".scenery-props use")];
  const ground = luminance(getComputedStyle(element).backgroundColor);
  return {
    drawing: element.querySelector(".landmark-layer").innerHTML,
    name: element.querySelector(".scenery").ariaLabel.split(",")[0],
    missing: uses.map((use) => use.getAttribute("href")).filter((href) => !document.querySelector(href)),
    contrast: luminance(getComputedStyle(element.querySelector(".sign")).color) / ground,
  };
}

const runningIn = (locator) =>
  locator.evaluate(
    (element) =>
      element.getAnimations({ subtree: true }).filter(({ effect }) => effect.getTiming().iterations > 1)
        .length,
  );

test.describe("with reduced motion", () => {
  test.use({ reducedMotion: "reduce" });

  test("every pack has a whole scene and a landmark of its own, and legible signs @phone", async ({
    page,
    server,
  }) => {
    const seen = [];
    for (const [game, map] of Object.entries(MAPS)) {
      await page.goto(map);
      await expect(page.locator(`.land[data-game=${game}] .pack`).first()).toBeVisible();
      for (const [index, { name }] of (await packsOf(server, game)).entries()) {
        const scene = await (await showPack(page, index)).evaluate(inspect);
        expect(scene.missing, name.en).toEqual([]);
        expect(scene.contrast, name.en).toBeGreaterThan(7);
        expect(scene.name, name.en).not.toBe("The pavilion");
        expect(scene.drawing, name.en).not.toContain("#scenery-pavilion");
        seen.push(scene);
      }
    }
    for (const part of ["drawing", "name"])
      expect(new Set(seen.map((scene) => scene[part])).size).toBe(seen.length);
  });

  test("a pack that has no scene of its own gets the pavilion @phone @server", async ({ page, server }) => {
    const packs = await packsOf(server, "pairs");
    packs[0].levels[0].id = "unheard-of";
    await page.route("**/api/play", (route) =>
      route.request().postDataJSON().pairs?.packs ? route.fulfill({ json: packs }) : route.continue(),
    );
    await page.goto(MAPS.pairs);
    const scene = await (await showPack(page, 0)).evaluate(inspect);
    expect(scene).toMatchObject({
      name: "The pavilion",
      missing: [],
      drawing: expect.stringContaining("#scenery-pavilion"),
    });
  });

  for (const [stars, lamps, line, state, hasFireworks] of [
    [[], 0, "11 more stars to light the bridge", "still dark", false],
    [[3, 3, 3, 1], 10, "1 more star to light the bridge", "still dark", false],
    [[3, 3, 3, 2], 11, "10 more stars to start the fireworks", "shining", false],
    [Array(7).fill(3), 21, "Every lamp is lit", "shining", true],
  ]) {
    test(`${lamps} stars light as many lamps, and the map says "${line}" @phone`, async ({
      page,
      player,
    }) => {
      await giveStars(player, "pairs", stars);
      await page.goto(MAPS.pairs);
      const first = await showPack(page, 0);
      await expect(first.locator("header")).toContainText(line);
      await expect(
        first.getByRole("img", { name: `The bridge, ${state}. Lamps lit: ${lamps} of 21` }),
      ).toBeVisible();
      await expect(first.locator(".star-lamp")).toHaveCount(21);
      await expect(first.locator(".star-lamp.alight")).toHaveCount(lamps);
      const glow = first.locator(".landmark-layer .when-lit").first();
      await expect(glow).toHaveCSS("opacity", state === "shining" ? "1" : "0");
      expect((await first.locator(".burst").count()) > 0).toBe(hasFireworks);
      await expect(first.locator(".scenery")).toHaveClass(/moving/);
      expect(await runningIn(first)).toBe(0);
    });
  }

  test("scenery is fetched only for a map, which works before it comes and does not move after @phone @server", async ({
    page,
    player,
  }) => {
    const held = [];
    await page.route("**/scenery-*.svg", (route) => held.push(route));
    await player.open("lights");
    expect(held).toEqual([]);
    await page.goto(MAPS.lights);
    const next = page.locator(".land [aria-current]");
    await expect(next).toBeInViewport({ ratio: 1 });
    await expect.poll(() => held.length).toBe(2);
    await player.touch(next);
    await player.settled();
    await page.goBack();
    await expect(next).toBeInViewport({ ratio: 1 });
    const before = await next.boundingBox();
    for (const route of held) await route.continue();
    await expect(page.locator(".landmark-layer").first()).toBeVisible();
    expect(await next.boundingBox()).toEqual(before);
  });

  test("scenery that could not be fetched is asked for again @phone @server", async ({ page, errors }) => {
    await page.route("**/scenery-pairs.svg", (route) => route.fulfill({ status: 503 }));
    await Promise.all([page.waitForResponse("**/scenery-pairs.svg"), page.goto(MAPS.pairs)]);
    await expect(page.locator(".land [aria-current]")).toBeFocused();
    await expect(page.locator(".landmark-layer")).toHaveCount(0);
    await page.unrouteAll();
    await showPack(page, 4);
    forgiveFailedRequests(errors);
  });

  test("a map fills any window, opens at the next level, and keeps its levels apart @desktop", async ({
    page,
    player,
  }) => {
    await giveStars(player, "match3", Array(58).fill(2));
    for (const [width, height] of [
      [320, 568],
      [360, 640],
      [640, 360],
      [1280, 720],
      [1920, 1080],
    ]) {
      await page.goto("#/");
      await expect(page.locator(".home")).toBeVisible();
      await page.setViewportSize({ width, height });
      await page.goto(MAPS.match3);
      await expect(page.locator("[aria-current] .sign")).toBeInViewport({ ratio: 0.99 });
      const land = await page.locator(".land").boundingBox();
      expect(land.width).toBeGreaterThan(width * 0.94);
      const boxes = await page
        .locator(".stop, .sign")
        .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));
      const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      const isMisplaced = (box) =>
        box.left < land.x ||
        box.right > land.x + land.width ||
        boxes.some((other) => other !== box && overlap(box, other));
      expect(boxes.filter(isMisplaced), `${width} × ${height}`).toEqual([]);
    }
  });

  test("turning the phone keeps the place on the map @phone", async ({ page, player }) => {
    await giveStars(player, "lights", Array(100).fill(1));
    await page.goto(MAPS.lights);
    await expect(page.locator(".land [aria-current]")).toBeInViewport();
    await showPack(page, 8);
    for (const [width, height] of [
      [640, 360],
      [360, 640],
    ]) {
      await page.setViewportSize({ width, height });
      await expect(page.locator(".road").first()).toHaveAttribute(
        "viewBox",
        new RegExp(`^0 0 ${width - 16} `),
      );
      await expect(pack(page, 8)).toBeInViewport({ ratio: 0.4 });
    }
  });

  test("a win is told what it has lit, if anything @phone @server", async ({ page, player }) => {
    await giveStars(player, "pairs", [3, 3, 3]);
    await page.goto(MAPS.pairs);
    await showPack(page, 0);
    const levels = (await packsOf(player.server, "pairs"))[0].levels;
    const told = (...win) =>
      page.evaluate(async (win) => {
        const element = (await import("./world/newly-lit.js")).newlyLit("pairs", ...win);
        return element && [element.textContent, element.querySelectorAll(".scenery").length];
      }, win);
    const { id } = levels[3];
    expect(await told(id, 0, 1)).toEqual(["You lit 1 lamp on the map 1 more star to light the bridge", 0]);
    expect(await told(id, 1, 2)).toEqual(["You lit the bridge! 10 more stars to start the fireworks", 1]);
    expect(await told(id, 2, 3)).toEqual([
      "You lit 1 lamp on the map 9 more stars to start the fireworks",
      0,
    ]);
    expect(await told(id, 2, 2)).toBeUndefined();
    expect(await told(id, 3, 1)).toBeUndefined();
    expect(await told("unheard-of", 0, 3)).toBeUndefined();
  });

  test("a win has no celebration @phone", async ({ page, player }) => {
    await player.visit("lights/puzzles?level=five-6");
    await page.evaluate(watchCelebrations);
    await winLights(player, "lights-puzzles");
    await expect(player.button("Next level")).toBeVisible();
    expect(await page.evaluate(() => window.celebrations)).toEqual([]);
  });
});

/** Runs in the page: notes the class of every piece of each celebration, and whether it would take a tap. */
function watchCelebrations() {
  window.celebrations = [];
  new MutationObserver((changes) => {
    for (const layer of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
      if (!layer.matches?.(".celebration")) continue;
      const pieces = [...layer.children];
      const takesTaps = [layer, ...pieces].some((part) => getComputedStyle(part).pointerEvents !== "none");
      window.celebrations.push({ pieces: pieces.map(({ className }) => className), takesTaps });
    }
  }).observe(document.querySelector("main"), { childList: true });
}

test("a lit landmark moves, but only while it is in sight @phone", async ({ page, player }) => {
  await giveStars(player, "pairs", [3, 3, 3, 3]);
  await page.goto(MAPS.pairs);
  const scene = (await showPack(page, 0)).locator(".scenery");
  await expect.poll(() => runningIn(scene)).toBeGreaterThan(0);
  await showPack(page, 1);
  await expect.poll(() => runningIn(scene)).toBe(0);
});

test("a one-press win gets a smaller celebration than a hard one, and neither takes a tap @phone", async ({
  page,
  player,
}) => {
  await page.goto("#/");
  await expect(page.locator(".home")).toBeVisible();
  await page.evaluate(watchCelebrations);
  for (const level of ["first-1", "five-6"]) {
    await player.visit(`lights/puzzles?level=${level}`);
    await winLights(player, "lights-puzzles");
    await expect(player.button("Next level")).toBeVisible();
    await expect(page.locator(".celebration")).toHaveCount(0);
  }
  const [tiny, hard] = await page.evaluate(() => window.celebrations);
  expect(hard.pieces.length).toBeGreaterThan(5 * tiny.pieces.length);
  expect([tiny.takesTaps, hard.takesTaps]).toEqual([false, false]);
});

test("each game has its own celebration, which grows with the win @phone @server", async ({
  page,
  player,
}) => {
  await player.open("lights");
  await page.evaluate(watchCelebrations);
  await page.evaluate(async (games) => {
    const { celebrate } = await import("./world/celebrations.js");
    const [page, frame] = ["main", ".board"].map((selector) => document.querySelector(selector));
    const wins = [{ helped: true }, {}, { stars: 3 }, { isRecord: true }];
    for (const game of games)
      for (const { helped = false, stars = 1, isRecord = false } of wins) {
        const reply = { helped, record: { unit: "moves", value: 20, stars } };
        celebrate({ game, page, board: { frame }, reply, isRecord });
      }
  }, Object.keys(MAPS));
  const shows = (await page.evaluate(() => window.celebrations)).map(({ pieces }) => pieces);
  const byGame = [0, 4, 8].map((first) => shows.slice(first, first + 4));
  expect(new Set(byGame.map(([[piece]]) => piece)).size).toBe(3);
  for (const sizes of byGame)
    for (const size of [1, 2, 3]) expect(sizes[size].length).toBeGreaterThan(sizes[size - 1].length);
  await expect(page.locator(".celebration")).toHaveCount(0);
});
