/** How long a phone's screenshot takes to read, at full speed: in WebAssembly alone, and from picking it to its board. */
import sharp from "sharp";
import { engineOf } from "../../../e2e/support/host.js";
import { BOARDS, mockup } from "../../../e2e/support/pictures.js";
import { startEngine } from "../../../site/workers/engine.js";
import { spread, withPhone } from "./phone.js";

const [WIDTH, HEIGHT] = [1170, 2532];
const RUNS = 5;

/** Link Pairs at its usual size: 35 kinds on 10 × 14 cells. */
const LARGE_PAIRS = Array.from({ length: 14 }, (_, row) =>
  Array.from({ length: 10 }, (_, column) => 1 + (((((row * 10 + column) * 53) % 140) >> 1) % 35)),
);

export async function picture(host) {
  const module = await WebAssembly.compile(engineOf(host.folder)["picture.wasm"]);
  const rows = {};
  for (const [game, board] of Object.entries({ ...BOARDS, pairs: LARGE_PAIRS })) {
    const style = game === "pairs" ? "mahjong" : undefined;
    const { corners: _, ...file } = mockup(game, board, { style, screen: `${WIDTH}x${HEIGHT}` });
    const inPage = await withPhone(host, (visit) => visit((page) => timeInPage(page, file, board)));
    rows[game] = {
      "WebAssembly, median ms": spread(await timeInModule(module, file))["median ms"],
      "page, first ms": Math.round(inPage[0].ms),
      "page, median ms": spread(inPage.map(({ ms }) => ms))["median ms"],
      "longest main-thread task ms": Math.round(Math.max(...inPage.map(({ longestTask }) => longestTask))),
    };
  }
  return rows;
}

async function timeInModule(module, { buffer }) {
  const pixels = await sharp(buffer).ensureAlpha().raw().toBuffer();
  const request = `${JSON.stringify({ width: WIDTH, height: HEIGHT })}\n`;
  const times = [];
  while (times.length < RUNS) {
    const run = await startEngine(module);
    const began = performance.now();
    const { body } = run({ kind: "picture", request, pixels });
    times.push(performance.now() - began);
    if (JSON.parse(body).type !== "board") throw new Error(body);
  }
  return times;
}

async function timeInPage(page, file, board) {
  const runs = [];
  while (runs.length < RUNS) {
    await page.goto("#/solver?kinds");
    await page.locator(".kinds").waitFor();
    runs.push(await page.evaluate(dropAndTime, file.buffer.toString("base64")));
    const cells = await page.getByRole("gridcell").count();
    if (cells !== board.flat().length) throw new Error(`${cells} cells were read`);
  }
  return runs;
}

/** Runs in the page. The browser reports no task shorter than 50 ms, so 0 means that there was none so long. */
async function dropAndTime(base64) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], "picture"));
  const nextFrame = () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  await nextFrame();
  const tasks = [];
  const observer = new PerformanceObserver((list) => tasks.push(...list.getEntries()));
  observer.observe({ type: "longtask" });
  const began = performance.now();
  dispatchEvent(new DragEvent("drop", { dataTransfer }));
  while (!document.querySelector(".pictured, .corner-editor")) await nextFrame();
  await nextFrame();
  const durations = [...tasks, ...observer.takeRecords()].map(({ duration }) => duration);
  observer.disconnect();
  return { ms: performance.now() - began, longestTask: Math.max(0, ...durations) };
}
