import { test as base, expect } from "./test.js";

/** The Solver page, used as a person would. */
class Solver {
  constructor(page, player) {
    Object.assign(this, { page, player });
    this.verdict = page.locator(".verdict");
    this.headline = this.verdict.getByRole("heading");
    this.field = page.getByRole("textbox");
  }

  async open(id) {
    await this.page.goto(id ? `#/solver?puzzle=${id}` : "#/solver?kind=grid");
    await expect(this.headline).not.toHaveText(/^(Solving…|正在求解…|)$/);
  }

  chip(name) {
    return this.page.getByRole("button", { name: new RegExp(`^${name} `) });
  }

  choose(name) {
    return this.player.touch(this.page.getByRole("radio", { name, exact: true }));
  }

  async paste(text) {
    if (!(await this.field.isVisible())) await this.player.use("Paste");
    await this.field.fill(text);
    await this.player.use("Solve");
  }

  /** Taps dials by their places, on the sheet if one is open. */
  async tapDials(...places) {
    const dials = this.page.locator("dialog[open] .dial, body:not(:has(dialog[open])) .dial");
    for (const place of places) await this.player.touch(dials.nth(place));
  }

  expectDials(labels) {
    const found = () =>
      this.page.locator(".workbench .dial").evaluateAll((dials) => dials.map((dial) => dial.ariaLabel));
    return expect.poll(found).toEqual(labels);
  }

  /** Checks which cells a screen reader describes with these words. */
  expectCells(words, cells) {
    const found = async () =>
      (await this.player.labels()).flatMap((label, cell) => (label.match(words) ? [cell] : []));
    return expect.poll(found).toEqual(cells);
  }
}

export const test = base.extend({ solver: ({ page, player }, use) => use(new Solver(page, player)) });
