/** Uses the level editor as a designer would. */
import { expect } from "@playwright/test";

export class Designer {
  constructor(player) {
    const { page } = player;
    Object.assign(this, { player, page });
    this.message = page.locator(".editor .message");
    this.rates = page.locator(".rates");
    this.goals = page.locator("[data-chip=goals]");
    this.moves = page.locator("[data-chip=moves] b");
  }

  async newLevel() {
    await this.page.goto("#/match3/editor");
    await this.player.use("New level");
    await this.opened();
  }

  async opened() {
    await expect(this.page.locator(".editor .board")).toBeVisible();
  }

  /** Picks a brush, from the sheet of rare ones if it is not on the page. */
  async pick(brush) {
    const name = new RegExp(`^${brush}$`, "i");
    const onPage = this.page.locator(".brush-box").getByRole("button", { name });
    if (await onPage.count()) return this.player.touch(onPage);
    await this.player.use("More brushes");
    await this.player.touch(this.player.sheet.getByRole("button", { name }));
  }

  async stroke(from, to) {
    await this.player.drag([await this.player.centreOf(from), await this.player.centreOf(to)]);
  }

  /** Opens the sheet of the name, the moves, the goals or the board. */
  open(chip) {
    return this.player.touch(this.page.locator(`[data-chip=${chip}]`));
  }

  /** Types into the fields of a chip's sheet, which are given by their labels. */
  async fill(chip, fields) {
    await this.open(chip);
    for (const [label, value] of Object.entries(fields)) {
      await this.player.sheet.getByLabel(label, { exact: true }).fill(`${value}`);
      await this.page.keyboard.press("Tab");
    }
    await this.player.use("Done");
  }

  /** The stored levels, the last edited first. */
  async levels() {
    return (await this.player.stored("levels"))?.levels ?? [];
  }

  async draft() {
    return (await this.levels())[0].draft;
  }

  /** The cells that a screen reader describes with these words. */
  async cellsWith(words) {
    return (await this.player.labels()).flatMap((label, cell) => (label.includes(words) ? [cell] : []));
  }
}
