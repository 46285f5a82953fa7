/** Gives each test its own server, repeatable deals and a player, and fails it on any console error. */
import { test as base, expect } from "@playwright/test";
import { Host, SITE } from "./host.js";
import { Player } from "./player.js";
import { Server } from "./server.js";
import { pauseBetweenTaps } from "./touch.js";

export { expect };

function collectErrors(context, errors) {
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  context.on("weberror", (error) => errors.push(error.error().stack));
}

export const test = base.extend({
  /** Whether the page comes from the server, or is the static site with its engine in "wasm". */
  transport: ["server", { option: true }],

  /** Whether the page sees how fast a test really taps, and so may take two taps for a double tap. */
  realTapTimes: [false, { option: true }],

  context: async ({ context, realTapTimes }, use) => {
    if (!realTapTimes) await context.addInitScript(pauseBetweenTaps);
    await use(context);
  },

  /** On either transport, tests consult the native engine about what the page should show. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const server = new Server();
    await server.start();
    await use(server);
    await server.stop();
  },

  host: async ({ transport }, use) => {
    if (transport !== "wasm") return use(undefined);
    const host = new Host(SITE);
    await host.start();
    await use(host);
    await host.stop();
  },

  baseURL: ({ host, server }, use) => use((host ?? server).url),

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
  friend: async ({ browser, baseURL, server, hasTouch, errors }, use) => {
    const context = await browser.newContext({ baseURL });
    await context.addInitScript(pauseBetweenTaps);
    collectErrors(context, errors);
    await use(new Player(await context.newPage(), server, hasTouch));
    await context.close();
  },
});

/** Takes out the browser's own reports of failed requests, of which a server must have caused some. */
export function forgiveFailedRequests(errors) {
  if (test.info().project.use.transport === "wasm") return;
  const others = errors.filter((error) => !error.startsWith("Failed to load resource"));
  expect(others.length).toBeLessThan(errors.length);
  errors.splice(0, errors.length, ...others);
}
