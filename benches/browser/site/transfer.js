/** The compressed bodies that the host sends on a first visit: until a first move, and until the site is stored. */
import { kilobytes, sentUntilFirstMove } from "../../../e2e/support/first-visit.js";
import { installed } from "../../../e2e/support/host.js";
import { Player } from "../../../e2e/support/player.js";
import { Server } from "../../../e2e/support/server.js";
import { GAMES, withPhone } from "./phone.js";

export async function transfer(host) {
  const server = new Server();
  await server.start();
  const rows = {};
  try {
    for (const game of GAMES)
      rows[game] = await withPhone(host, (visit) =>
        visit((page) => measure(new Player(page, server, true), host, game)),
      );
  } finally {
    await server.stop();
  }
  return rows;
}

async function measure(player, host, game) {
  const { page } = player;
  host.sent = [];
  const playable = await sentUntilFirstMove(player, host, game, "home");
  await installed(page);
  // A browser fetches the manifest and an icon at its leisure, to offer an installation.
  await page.evaluate(() => Promise.all(["manifest.json", "icon-192.png"].map((name) => fetch(name))));
  await page.waitForTimeout(2000);
  return {
    "kB until playable": kilobytes(playable),
    "of which WebAssembly": kilobytes(playable.filter(({ path }) => path.endsWith(".wasm"))),
    "kB in all": kilobytes(host.sent),
  };
}
