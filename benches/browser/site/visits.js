/** A return visit in a newly started browser: from the navigation to the first frame of a board that takes taps. */
import { installed } from "../../../e2e/support/host.js";
import { GAMES, slowDown, spread, withPhone } from "./phone.js";

const RUNS = 5;

export function visits(host) {
  return withPhone(host, async (visit) => {
    await visit((page) => page.goto("./").then(() => installed(page)));
    const rows = {};
    for (const game of GAMES) {
      const times = [];
      for (let run = 0; run < RUNS; run++) times.push(await visit((page) => timeVisit(page, game)));
      rows[game] = spread(times);
    }
    return rows;
  });
}

async function timeVisit(page, game) {
  // The browser's own start would otherwise compete with the page.
  await page.waitForTimeout(1500);
  await slowDown(page);
  await page.addInitScript(() => {
    window.playable = new Promise((resolve) => {
      const look = () =>
        document.querySelector(".board[aria-busy=false] [role=gridcell]")
          ? setTimeout(() => resolve(performance.now()))
          : requestAnimationFrame(look);
      look();
    });
  });
  await page.goto(`#/${game}`, { waitUntil: "commit" });
  return page.evaluate(() => window.playable);
}
