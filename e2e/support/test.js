/** Gives each test its own server, repeatable deals and a player, and fails it on any console error. */
import { test as base, expect } from "@playwright/test";
import { Player } from "./player.js";
import { Server } from "./server.js";

export { expect };

function collectErrors(context, errors) {
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  context.on("weberror", (error) => errors.push(error.error().stack));
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const server = new Server();
    await server.start();
    await use(server);
    await server.stop();
  },

  baseURL: ({ server }, use) => use(server.url),

  /** The errors logged so far. A test that provokes one takes it out. */
  errors: [
    async ({ context }, use) => {
      const errors = [];
      collectErrors(context, errors);
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],

  player: async ({ context, page, server, hasTouch }, use) => {
    await context.addInitScript(() => {
      let deals = 0;
      crypto.getRandomValues = (numbers) => numbers.fill(deals++);
    });
    await use(new Player(page, server, hasTouch));
  },

  /** A second player, in a clean profile with deals of its own. */
  friend: async ({ browser, server, hasTouch, errors }, use) => {
    const context = await browser.newContext({ baseURL: server.url });
    collectErrors(context, errors);
    await use(new Player(await context.newPage(), server, hasTouch));
    await context.close();
  },
});

/** Takes out the browser's own reports of failed requests, of which there must be some. */
export function forgiveFailedRequests(errors) {
  const others = errors.filter((error) => !error.startsWith("Failed to load resource"));
  expect(others.length).toBeLessThan(errors.length);
  errors.splice(0, errors.length, ...others);
}
