/**
 * Uses the app in any browser engine, by mouse and keyboard. It needs of its page only what Playwright's, Puppeteer's
 * and our WebKit page all have: `goto`, `reload`, `evaluate`, `mouse.click`, `keyboard.press` and `screenshot`.
 */
import { expect } from "@playwright/test";
import { pauseBetweenTaps } from "./touch.js";

const OFTEN = { intervals: [10, 20, 50] };

/** Runs in the page: notes errors, ignores downloads as WeChat does, and answers the next request for a file with `window.nextFile`. */
function instrument() {
  window.errors = [];
  addEventListener("error", ({ message }) => window.errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.errors.push(`${reason}`));
  HTMLAnchorElement.prototype.click = () => {};
  HTMLInputElement.prototype.click = function () {
    const choice = new DataTransfer();
    choice.items.add(new File([window.nextFile], "1"));
    this.files = choice.files;
    this.dispatchEvent(new Event("change"));
  };
}

/** Runs in the page: the middle of an element, once it has come to rest with nothing over it. */
async function findTarget(selector) {
  const element = [...document.querySelectorAll(selector)].find((each) => each.getClientRects().length > 0);
  if (!element) return null;
  element.scrollIntoView({ block: "nearest" });
  const before = element.getBoundingClientRect();
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const { x, y, width, height } = element.getBoundingClientRect();
  const point = { x: x + width / 2, y: y + height / 2 };
  const isOnTop = element.contains(document.elementFromPoint(point.x, point.y));
  return x === before.x && y === before.y && isOnTop ? point : null;
}

export class Tab {
  /** @param url of the app */
  constructor(page, url) {
    Object.assign(this, { page, url });
  }

  /** Loads the app, with these texts in its store. */
  async load(store) {
    await this.page.goto(this.url);
    await this.#ready();
    if (!store) return;
    await this.page.evaluate((texts) => void Object.assign(localStorage, texts), store);
    await this.reload();
  }

  async reload() {
    await this.page.reload();
    await this.#ready();
  }

  async #ready() {
    await this.waitFor("main > *");
    await this.page.evaluate(pauseBetweenTaps);
    await this.page.evaluate(instrument);
  }

  /** Opens an address in place of whatever is showing, and waits for an element of the new page. */
  async go(address, selector = ".board[aria-busy=false]") {
    await this.page.evaluate((hash) => {
      const shown = new Promise((resolve) => addEventListener("hashchange", () => resolve(), { once: true }));
      location.hash = hash;
      return shown;
    }, `#/${address}`);
    await this.waitFor(selector);
  }

  /** How many elements of this kind are drawn. */
  count(selector) {
    return this.page.evaluate(
      (selector) =>
        [...document.querySelectorAll(selector)].filter((each) => each.getClientRects().length).length,
      selector,
    );
  }

  waitFor(selector) {
    return expect.poll(() => this.count(selector), { ...OFTEN, message: selector }).toBeGreaterThan(0);
  }

  waitForNo(selector) {
    return expect.poll(() => this.count(selector), { ...OFTEN, message: selector }).toBe(0);
  }

  async click(selector) {
    let point;
    const find = async () => {
      point = await this.page.evaluate(findTarget, selector);
      return point;
    };
    await expect.poll(find, { ...OFTEN, message: selector }).not.toBeNull();
    await this.page.mouse.click(point.x, point.y);
  }

  async tap(...cells) {
    for (const cell of cells) await this.click(`#cell-${cell}`);
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  fill(selector, text) {
    return this.page.evaluate(
      ([selector, text]) => {
        const field = document.querySelector(selector);
        field.focus();
        field.value = text;
        field.dispatchEvent(new Event("input"));
      },
      [selector, text],
    );
  }

  /** Presses a button that asks for a file, and picks one with this text. */
  async giveFile(button, text) {
    await this.page.evaluate((text) => void Object.assign(window, { nextFile: text }), text);
    await this.click(button);
  }

  /** Presses a button that asks for a file, and picks this one. */
  async giveBytes(button, bytes) {
    await this.page.evaluate((base64) => {
      window.nextFile = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    }, bytes.toString("base64"));
    await this.click(button);
  }

  stored(name) {
    return this.page.evaluate((name) => JSON.parse(localStorage.getItem(`gridlight.${name}`)), name);
  }

  errors() {
    return this.page.evaluate(() => window.errors);
  }
}
