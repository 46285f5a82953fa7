/**
 * How smoothly Match-3 animates on a slow phone: 360 × 640 at twice the density, with no GPU, the sound on
 * and the CPU slowed four times. Frames are timed in the page, from a swap until its last tile has landed.
 *
 *     GRIDLIGHT_BIN=target/release/gridlight node benches/browser/cascade.js [SLOWDOWN] [PART OF A SCENE'S NAME]
 */
import { chromium } from "@playwright/test";
import { EVERYTHING, openLevel, openMode } from "../../e2e/support/match3.js";
import { Player } from "../../e2e/support/player.js";
import { Server } from "../../e2e/support/server.js";
import config from "../../playwright.config.js";

const SLOWDOWN = Number(process.argv[2] ?? 4);
const WANTED = process.argv[3] ?? "";
/** At 60 frames a second, a frame that comes this long after the last one has been delayed. */
const LATE_MS = 25;
const ORDINARY_MOVES = 12;
const REPEATS = 3;

/** What lies on cells 31 and 40, in the middle of a 9 × 9 board of five kinds that is all ice. */
const COMBINATIONS = {
  "stripe and bomb": "1- 2*",
  "two bombs": "1* 2*",
  "prism and stripe": "@ 2-",
  "prism and bomb": "@ 2*",
  "two prisms": "@ @",
  "seeker and stripe": "1+ 2-",
  "seeker and bomb": "1+ 2*",
  "two seekers": "1+ 2+",
  "prism and seeker": "@ 2+",
};

function levelWith(pair, terms = "moves: 99\ngoal: ice\ngoal: score 1500") {
  const [upper, lower] = pair.split(" ");
  const plain = ". . . . . . . . .\n";
  const board = `${plain.repeat(3)}. . . . ${upper} . . . .\n. . . . ${lower} . . . .\n${plain.repeat(4)}`;
  const ice = "2 2 2 2 2 2 2 2 2\n".repeat(9);
  return `version: 2\nkinds: 5\n${terms}\nboard:\n${board}ice:\n${ice}`;
}

/** Runs in the page: makes a swap, and returns the milliseconds between the frames that show it. */
async function timeSwap({ from, to }) {
  const board = document.querySelector(".board");
  const frame = () => new Promise(requestAnimationFrame);
  for (const cell of [from, to]) document.getElementById(`cell-${cell}`).click();
  let last = await frame();
  while (board.ariaBusy !== "true") last = await frame();
  const gaps = [];
  while (board.ariaBusy === "true") {
    const now = await frame();
    gaps.push(now - last);
    last = now;
  }
  return gaps;
}

/** The processor time that the page's main thread has spent on tasks, which other programs hardly affect. */
async function busyMs(devtools) {
  const { metrics } = await devtools.send("Performance.getMetrics");
  return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
}

/** Plays one scene in a fresh profile: `begin` opens a game, and `next` gives each swap. */
async function measure(browser, server, { begin, next, swaps }) {
  const phone = config.projects.find(({ name }) => name.startsWith("phone")).use;
  const page = await browser.newPage({
    ...phone,
    deviceScaleFactor: 2,
    locale: "en-GB",
    baseURL: server.url,
  });
  const player = new Player(page, server, true);
  await begin(player);
  // Only a real gesture starts the sound.
  await page.keyboard.press("ArrowDown");
  await page.waitForTimeout(1000);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const gaps = [];
  let busy = 0;
  for (let turn = 0; turn < swaps; turn++) {
    const swap = await next(player, turn);
    busy -= await busyMs(devtools);
    gaps.push(...(await page.evaluate(timeSwap, swap)));
    busy += await busyMs(devtools);
  }
  await page.close();
  return { gaps, busy };
}

const ordinary = (begin) => ({ swaps: ORDINARY_MOVES, begin, next: (player) => player.goodMove() });

const combination = (pair) => ({
  swaps: REPEATS,
  begin: (player) => openLevel(player, levelWith(pair)),
  async next(player, swap) {
    if (swap > 0) {
      await player.use("Undo");
      await player.page.waitForTimeout(1000);
    }
    return { from: 31, to: 40 };
  },
});

/** A swap of two bombs wins at once, with 25 moves to spare. */
const finale = {
  swaps: REPEATS,
  begin: (player) => openLevel(player, levelWith("1* 2*", "moves: 26\ngoal: score 9")),
  async next(player, swap) {
    if (swap > 0) {
      await player.use("Play again");
      // Measure until the celebration has ended.
      await player.page.waitForTimeout(3000);
    }
    return { from: 31, to: 40 };
  },
};

const scenes = [
  ["Classic", ordinary((player) => player.open("match3"))],
  ["Relaxed", ordinary((player) => openMode(player, "relaxed"))],
  ...Object.entries(COMBINATIONS).map(([name, pair]) => [name, combination(pair)]),
  ["every obstacle", ordinary((player) => openLevel(player, EVERYTHING))],
  ["finale", finale],
].filter(([name]) => name.includes(WANTED));

const server = new Server();
await server.start();
const browser = await chromium.launch(config.use.launchOptions);
try {
  console.log(`Chromium ${browser.version()}, CPU slowed ${SLOWDOWN} times\n`);
  console.log("| scene | frames | a second | late | longest | CPU a frame |");
  console.log("| --- | ---: | ---: | ---: | ---: | ---: |");
  for (const [name, scene] of scenes) {
    const { gaps, busy } = await measure(browser, server, scene);
    const rate = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
    const late = (100 * gaps.filter((gap) => gap > LATE_MS).length) / gaps.length;
    const longest = Math.round(Math.max(...gaps));
    const cpu = (busy / gaps.length).toFixed(1);
    console.log(
      `| ${name} | ${gaps.length} | ${rate.toFixed(1)} | ${late.toFixed(1)}% | ${longest} ms | ${cpu} ms |`,
    );
  }
} finally {
  await browser.close();
  await server.stop();
}
