/** Plays as a person would: by touch on the phone, with the mouse on the desktop. */
import { expect } from "@playwright/test";
import { readBoard } from "./match3.js";

/** Runs in the page: the middles of cells, as the next frame shows them. */
async function findCentres(grid, cells) {
  // Wait for a new ResizeObserver, which runs after the one that refits the board, even while the clock is stopped.
  await new Promise((resolve) => {
    new ResizeObserver((_, observer) => resolve(observer.disconnect())).observe(document.body);
  });
  return cells.map((cell) => {
    const { x, y, width, height } = grid.querySelector(`#cell-${cell}`).getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  });
}

export class Player {
  constructor(page, server, hasTouch) {
    Object.assign(this, { page, server, hasTouch });
    this.grid = page.getByRole("grid");
    this.sheet = page.getByRole("dialog");
    this.notices = page.getByRole("alert");
    this.speech = page.getByRole("status");
  }

  async open(game) {
    this.game = this.slot = game;
    await this.page.goto(`#/${game}`);
    await expect(this.page.locator(`.game.${game}`)).toBeVisible();
    await this.settled();
  }

  /** Opens any game's address, such as `pairs/stages?level=gate`, in place of whatever is showing. */
  async visit(address) {
    const [path] = address.split("?");
    Object.assign(this, { game: path.split("/")[0], slot: path.replace("/", "-") });
    const [earlier] = await this.page.locator("main > *").elementHandles();
    await this.page.goto(`#/${address}`);
    await earlier?.waitForElementState("hidden");
    await this.settled();
  }

  /** Waits until a board is drawn and its tiles have landed. */
  async settled() {
    await expect(this.page.locator(".board[aria-busy=false]")).toBeVisible();
  }

  /** Waits until every move has been shown, by asking for a hint, which waits its turn behind them. */
  async catchUp() {
    await this.use("Hint");
    await expect(this.speech).toContainText(/hint/i);
  }

  stat(name) {
    return this.page.locator(".stat", { hasText: name }).getByRole("definition");
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Presses a button by name, on the sheet if one is open. */
  async use(name) {
    const scope = this.page.locator("dialog[open], body:not(:has(dialog[open]))");
    await this.touch(scope.getByRole("button", { name, exact: true }).first());
  }

  touch(locator) {
    return this.hasTouch ? locator.tap() : locator.click();
  }

  /** The link to a mode of a game on the home page. */
  modeLink(game, mode) {
    return this.page.getByRole("group", { name: game }).getByRole("link", { name: mode });
  }

  cell(cell) {
    return this.page.locator(`#cell-${cell}`);
  }

  async centreOf(cell) {
    return (await this.grid.evaluate(findCentres, [cell]))[0];
  }

  /** Taps cells one straight after another. */
  async tap(...cells) {
    for (const point of await this.grid.evaluate(findCentres, cells)) await this.tapAt(point);
  }

  tapAt({ x, y }) {
    return this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y);
  }

  /** Drags each finger from its first point to its second. The mouse is one finger. */
  async drag(...fingers) {
    if (!this.hasTouch) {
      const [[from, to]] = fingers;
      await this.page.mouse.move(from.x, from.y);
      await this.page.mouse.down();
      await this.page.mouse.move(to.x, to.y, { steps: 4 });
      return this.page.mouse.up();
    }
    const browser = await this.page.context().newCDPSession(this.page);
    const at = (share) =>
      fingers.map(([a, b]) => ({ x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share }));
    const send = (type, touchPoints) => browser.send("Input.dispatchTouchEvent", { type, touchPoints });
    await send("touchStart", at(0));
    for (const share of [0.25, 0.5, 0.75, 1]) await send("touchMove", at(share));
    await send("touchEnd", []);
  }

  /** What a screen reader calls each cell, by cell number. */
  labels() {
    return this.page.locator("[role=gridcell]").evaluateAll((cells) => {
      const number = (cell) => Number(cell.id.slice("cell-".length));
      return cells.sort((a, b) => number(a) - number(b)).map((cell) => cell.ariaLabel);
    });
  }

  /** The kind of picture that is drawn on each cell, found by where it lies; 0 for none. */
  async drawnTiles() {
    if (await this.page.locator(".game.match3").count()) return (await this.page.evaluate(readBoard)).tiles;
    return this.page.evaluate(() => {
      const kinds = [];
      const tiles = [...document.querySelectorAll(".tiles .tile")];
      for (const cell of document.querySelectorAll("[role=gridcell]")) {
        const here = tiles.filter(
          (tile) => getComputedStyle(tile).translate === getComputedStyle(cell).translate,
        );
        kinds[Number(cell.id.slice("cell-".length))] = Number(
          here.map((tile) => tile.dataset.kind).join("."),
        );
      }
      return kinds;
    });
  }

  stored(name) {
    return this.page.evaluate((name) => JSON.parse(localStorage.getItem(`gridlight.${name}`)), name);
  }

  /** Fills the store before the app first starts. */
  store(texts) {
    return this.page.addInitScript(
      (texts) => localStorage.length || Object.assign(localStorage, texts),
      texts,
    );
  }

  /** The engine's reply to an action on the saved position. The page knows nothing of it, so it is not help. */
  async consult(action) {
    const { position } = (await this.stored(`save.${this.slot}`)).save;
    return this.server.play({ [this.game]: { act: { position, action, elapsed_ms: 0 } } });
  }

  async view() {
    return (await this.consult({ type: "tick" })).view;
  }

  async goodMove() {
    return (await this.consult({ type: "hint" })).events[0];
  }

  async expectTilesToMatchEngine() {
    await expect(async () => expect(await this.drawnTiles()).toEqual((await this.view()).tiles)).toPass();
  }

  /** Headless Chromium keeps every tab visible, so the page is only told otherwise. */
  setTabHidden(hidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }

  async leaveTab() {
    await this.setTabHidden(true);
    await this.setTabHidden(false);
  }

  /** Stops the page's clock, which `page.clock.runFor` then moves on. Needs `page.clock.install`. */
  async stopClock() {
    await this.page.clock.pauseAt((await this.page.evaluate(() => Date.now())) + 5000);
  }

  /** A game counts no time while it asks the engine, so a jump needs a game that has sent no tick. */
  async stopClockAtHome() {
    await this.page.goto("#/");
    await expect(this.page.locator(".home")).toBeVisible();
    await this.stopClock();
  }
}
