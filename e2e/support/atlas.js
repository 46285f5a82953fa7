/** Reads the Atlas as a visitor sees it, and knows what it should show. */
import { expect } from "@playwright/test";

/** In WebAssembly, the largest board takes many seconds on a busy machine. */
export const SOLVING = { timeout: 60_000 };

export class Atlas {
  constructor(page, server) {
    this.page = page;
    this.server = server;
    this.picture = page.getByRole("img", { name: "The presses that light" });
    this.size = page.getByRole("textbox", { name: "Board size" });
    this.facts = page.locator(".facts");
  }

  async open(query) {
    await this.page.goto(`#/atlas?${query}`);
    await this.drawn();
  }

  drawn() {
    return expect(this.picture).toHaveAttribute("aria-busy", "false", SOLVING);
  }

  async type(size) {
    await this.size.fill(size);
    await this.size.press("Enter");
  }

  /** The view in the address bar. */
  view() {
    const fields = new URLSearchParams(this.page.url().split("?")[1]);
    return Object.fromEntries(["n", "x", "y", "span"].map((name) => [name, Number(fields.get(name))]));
  }

  /** Waits for the address to come within half a cell of these figures. */
  async expectView(figures) {
    const near = Object.entries(figures).map(([name, value]) => [name, expect.closeTo(value, 0)]);
    await expect.poll(() => this.view()).toMatchObject(Object.fromEntries(near));
    await this.drawn();
  }

  /** The presses of a board, chased from the engine's first row and checked to light it. */
  async chase(size) {
    const tile = { size, step: 1, top: 0, left: 0, width: size, height: 1 };
    const reply = await fetch(new URL("api/job", this.server.url), {
      method: "POST",
      body: JSON.stringify({ tile }),
    });
    const bytes = new Uint8Array(await reply.arrayBuffer());
    const rows = [Array.from({ length: size }, (_, x) => (bytes[x >> 3] >> (x & 7)) & 1)];
    for (let y = 0; y < size; y++)
      rows.push(rows[y].map((here, x, row) => 1 ^ here ^ row[x - 1] ^ row[x + 1] ^ rows[y - 1]?.[x]));
    expect(rows.pop()).not.toContain(1);
    return rows;
  }

  /** Compares the middle of each cell or sample on the screen with the chase. */
  async expectToShow(presses) {
    // The URL is updated only after the view has stopped moving.
    await expect(this.page).toHaveURL(/span=/);
    const scale = await this.page.locator(".whereabouts b").textContent();
    const step = Number(/in (\d+)/.exec(scale)?.[1] ?? 1);
    const { rows, columns, seen } = await this.picture.evaluate(readSamples, { ...this.view(), step });
    expect(rows.length).toBeGreaterThan(3);
    expect(seen).toEqual(rows.map((y) => columns.map((x) => presses[y][x]).join("")));
    return step;
  }
}

/** Runs in the page. In the first palette, only pressed cells have much red. */
function readSamples(canvas, { n, x, y, span, step }) {
  const { width, height } = canvas;
  const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
  const pixel = (cell, middle, length) =>
    Math.floor(length / 2 + ((cell + 0.5 - middle) * Math.min(width, height)) / span);
  const samples = Array.from({ length: Math.floor(n / step) }, (_, index) => (index + 1) * step - 1);
  const inSight = (middle, length) =>
    samples.filter((cell) => pixel(cell, middle, length) >= 0 && pixel(cell, middle, length) < length);
  const [rows, columns] = [inSight(y, height), inSight(x, width)];
  const red = (row, column) => data[4 * (pixel(row, y, height) * width + pixel(column, x, width))];
  return {
    rows,
    columns,
    seen: rows.map((row) => columns.map((column) => +(red(row, column) > 90)).join("")),
  };
}
