import { expect, test } from "./support/test.js";

const [UPRIGHT, SIDEWAYS] = [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
];
const BOARDS = ["lights", "match3", "pairs", "solver?kind=grid"];

async function move(player) {
  const { cell, from, to } = await player.goodMove();
  await player.tap(...(cell === undefined ? [from, to] : [cell]));
  await expect(player.speech).toContainText(/Pressed|cleared|Linked/);
  await player.settled();
}

test.describe("Back", () => {
  test.use({ reducedMotion: "reduce" });
  const back = (page) => page.evaluate(() => history.back());

  async function enterLights(player) {
    await player.page.goto("#/");
    await player.modeLink("Lights Out", "Classic").click();
    await expect(player.grid).toBeVisible();
  }

  test("closes a sheet, then leaves the page, then the app @phone", async ({ page, player }) => {
    await enterLights(player);
    const board = await player.grid.elementHandle();
    for (const opener of ["Settings", "How to play"]) {
      await player.use(opener);
      await back(page);
      await expect(player.sheet).toHaveCount(0);
    }
    expect(await board.isVisible()).toBe(true);
    await back(page);
    await expect(page.locator(".home")).toBeVisible();
    await player.use("Records");
    await back(page);
    await expect(player.sheet).toHaveCount(0);
    await expect(page.locator(".home")).toBeVisible();
    await page.goBack();
    await expect(page).toHaveURL("about:blank");
  });

  test("takes one press a page after sheets were closed or followed, as Forward does @phone", async ({
    page,
    player,
  }) => {
    const title = page.getByRole("heading", { level: 1 });
    await enterLights(player);
    for (const opener of ["Settings", "Share"]) {
      await player.use(opener);
      await player.use("Close");
    }
    for (const mode of [/^Classic/, /^Endless/]) {
      await expect(player.sheet).toHaveCount(0);
      await player.touch(title.getByRole("button"));
      await player.touch(player.sheet.getByRole("link", { name: mode }));
    }
    await expect(title).toContainText("Endless");
    await page.reload();
    for (const [step, name] of [
      [-1, "Classic"],
      [-1, "Gridlight"],
      [1, "Classic"],
      [1, "Endless"],
    ]) {
      await page.evaluate((step) => history.go(step), step);
      await expect(title).toContainText(name);
    }
  });

  test("keeps the edits that a sheet made to the address @phone", async ({ page, player }) => {
    await page.goto("#/solver?puzzle=v1.010-111-010");
    await player.touch(page.locator(".chip").last());
    await player.touch(page.getByRole("switch"));
    await expect(page).toHaveURL(/torus/);
    await back(page);
    await expect(player.sheet).toHaveCount(0);
    await expect(page).toHaveURL(/torus/);
  });
});

test("turning the phone in mid-move keeps each game and its selection @phone", async ({ page, player }) => {
  for (const game of ["lights", "match3", "pairs"]) {
    await page.setViewportSize(UPRIGHT);
    await player.open(game);
    await move(player);
    const { cell, from, to } = await player.goodMove();
    if (from !== undefined) {
      await player.tap(from);
      await expect(player.cell(from)).toHaveAccessibleName(/selected/);
    }
    const [labels, figure] = [await player.labels(), await page.locator(".lead dd").textContent()];

    await page.setViewportSize(SIDEWAYS);
    await expect(page.locator(".board")).toBeInViewport({ ratio: 1 });
    expect(await player.labels()).toEqual(labels);
    await player.tap(cell ?? to);
    await expect(page.locator(".lead dd")).not.toHaveText(figure);
    await page.setViewportSize(UPRIGHT);
    if (game !== "lights") await player.expectTilesToMatchEngine();
  }
});

test("a board that is fitted again keeps the cell that a screen reader is on @desktop", async ({
  page,
  player,
}) => {
  await player.open("pairs");
  const [cell, before] = [await player.cell(0).elementHandle(), await player.grid.boundingBox()];
  await page.setViewportSize({ width: 1000, height: 500 });
  await expect.poll(async () => (await player.grid.boundingBox()).width).toBeLessThan(before.width);
  expect(await cell.isVisible()).toBe(true);
});

/** Runs in the page: the controls and boards that lie under a notch or a home indicator. */
function unsafeParts({ top = 0, right = 0, bottom = 0, left = 0 }) {
  const scope = document.querySelector("dialog") ?? document.body;
  const parts = scope.querySelectorAll(
    ":is(a, button, input):not(.land *, .rooms *), .board, .land, .notice",
  );
  const isUnsafe = (part) => {
    const box = part.getBoundingClientRect();
    const margins = [
      box.top - top,
      box.left - left,
      innerWidth - right - box.right,
      innerHeight - bottom - box.bottom,
    ];
    return part.checkVisibility() && Math.min(...margins) < -0.5;
  };
  return [...parts].filter(isUnsafe).map((part) => part.outerHTML.slice(0, 120));
}

for (const [held, viewport, insets] of [
  ["upright", { width: 375, height: 812 }, { top: 50, bottom: 34 }],
  ["sideways", { width: 812, height: 375 }, { left: 50, right: 50, bottom: 21 }],
]) {
  test(`nothing lies under the notch of a phone held ${held} @phone`, async ({ page, context, player }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.setViewportSize(viewport);
    await (await context.newCDPSession(page)).send("Emulation.setSafeAreaInsetsOverride", { insets });
    for (const [address, ready, key] of [
      ["", ".home"],
      ["lights", ".lights .grid", "n"],
      ["match3/levels", ".trail"],
      ["match3/relaxed", ".match3 [aria-busy=false]", "h"],
      ["pairs", ".pairs .grid", "n"],
      ["solver?kinds", ".kinds"],
      ["solver?kind=grid", ".solver .grid", "v"],
      ["atlas?n=7", ".atlas", "g"],
    ]) {
      await page.goto(`#/${address}`);
      await expect(page.locator(ready).first()).toBeVisible();
      await expect.poll(() => page.evaluate(unsafeParts, insets), address).toEqual([]);
      await (key ? page.keyboard.press(key) : player.use("Settings"));
      await expect(page.locator("dialog, .notice").first()).toBeVisible();
      await expect.poll(() => page.evaluate(unsafeParts, insets), address).toEqual([]);
    }
  });
}

test("fingers on a board zoom, scroll and select nothing, but the page can be zoomed @phone", async ({
  page,
  player,
}) => {
  const zoom = () => page.evaluate(() => visualViewport.scale);
  const pinch = ({ x, y }) =>
    player.drag(
      ...[-1, 1].map((way) => [
        { x: x + 20 * way, y },
        { x: x + 120 * way, y },
      ]),
    );
  await page.addInitScript(() =>
    addEventListener("pointercancel", () => document.body.classList.add("taken")),
  );

  for (const address of [...BOARDS, "atlas?n=7"]) {
    await page.goto(`#/${address}`);
    const board = page.locator(`.${address.split("?")[0]} :is(.board, .picture)`);
    await expect(board).toBeVisible();
    const { x, y, width, height } = await board.boundingBox();
    const middle = { x: x + width / 2, y: y + height / 2 };
    await pinch(middle);
    await player.drag([middle, { ...middle, y: middle.y + 150 }]);
    await page.mouse.click(middle.x, middle.y, { clickCount: 3 });
    // The browser cancels the pointers of a gesture that it takes for itself, such as a pull to refresh.
    await expect(page.locator("body"), address).not.toHaveClass("taken");
    expect(await zoom(), address).toBe(1);
    expect(await page.evaluate(() => `${getSelection()}`), address).toBe("");
  }

  await page.goto("#/");
  await expect(page.locator(".home")).toBeVisible();
  await pinch({ x: 180, y: 320 });
  await expect.poll(zoom).toBeGreaterThan(1);
  await expect(page.locator("body")).toHaveClass("taken");
});

test("vibration is off until it is asked for, and is remembered without sound @phone", async ({
  page,
  player,
}) => {
  await page.addInitScript(() => {
    window.buzzes = 0;
    navigator.vibrate = () => ++window.buzzes;
  });
  const buzzesOfAMove = async () => {
    await page.reload();
    await player.settled();
    await move(player);
    return page.evaluate(() => window.buzzes);
  };
  const flip = async (name) => {
    await player.use("Settings");
    await player.touch(page.getByRole("switch", { name }));
    await player.use("Close");
  };
  await player.open("lights");
  await flip("Sound effects");
  expect(await buzzesOfAMove()).toBe(0);
  await flip("Vibration");
  expect(await buzzesOfAMove()).toBe(1);
  await flip("Vibration");
  expect(await buzzesOfAMove()).toBe(0);
});

test("sound stops in the background, and comes back with the player @phone", async ({ page, player }) => {
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        window.audio = super();
      }
    };
  });
  const state = () => page.evaluate(() => window.audio?.state);
  await player.open("lights");
  await move(player);
  await expect.poll(state).toBe("running");
  await player.setTabHidden(true);
  await expect.poll(state).toBe("suspended");
  await player.setTabHidden(false);
  await expect.poll(state).toBe("running");
});

test("over plain HTTP, and with no vibration, the games play and links are shown @phone @server", async ({
  page,
  player,
  server,
}) => {
  // Only a name other than this machine's own makes the context insecure, as it is for a phone on the network.
  const origin = "http://gridlight.test/";
  await page.route(`${origin}**`, async (route) => {
    const url = route.request().url().replace(origin, server.url);
    await route.fulfill({
      response: await route.fetch({
        url,
        headers: { "content-type": "application/json", origin: new URL(url).origin },
      }),
    });
  });
  await page.addInitScript(() => delete Navigator.prototype.vibrate);
  for (const game of ["lights", "match3", "pairs"]) {
    player.game = player.slot = game;
    await page.goto(`${origin}#/${game}`);
    await expect(page.locator(`.${game} .board[aria-busy=false]`)).toBeVisible();
    await move(player);
  }
  expect(await page.evaluate(() => isSecureContext)).toBe(false);

  await player.use("Share");
  await player.use("Copy link");
  await expect(player.sheet).toContainText("It is selected");
  await player.use("Close");
  await player.use("Settings");
  await expect(page.getByRole("switch")).toHaveCount(3);
  await expect(page.getByRole("switch", { name: "Vibration" })).toHaveCount(0);
  await page.goto(`${origin}#/solver?kind=grid`);
  await expect(player.sheet).toHaveCount(0);
  await player.use("Link");
  await expect(player.sheet.getByRole("textbox")).toHaveValue(/^http:\/\/gridlight\.test\/#\/solver/);
});
