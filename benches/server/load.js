/**
 * The server under 200 players, first alone and then beside heavy jobs. It reads Linux's `/proc`.
 *
 *     GRIDLIGHT_BIN=target/release/gridlight node benches/server/load.js
 */
import { readFileSync } from "node:fs";
import { setTimeout as wait } from "node:timers/promises";
import { Server } from "../../e2e/support/server.js";
import { askForJobsUntil } from "./jobs.js";
import { mebibytes } from "./memory.js";
import { Player } from "./player.js";

const PLAYERS = 200;
const MINUTE_MS = 60_000;
const SAMPLES = 6;

const server = new Server();
await server.start();
process.on("exit", () => server.stop());
const players = Array.from({ length: PLAYERS }, (_, number) => new Player(server.url, number));
await measure("alone", async () => 0);
await measure("beside jobs", (end) => askForJobsUntil(server.url, end));

await wait(1000);
const ticks = processorTicks();
await wait(1000);
console.log(
  `A second after the jobs were dropped: ${processorTicks() - ticks}% of a core, ${mebibytes(server.pid)} MiB`,
);
await server.stop();

async function measure(title, askForJobs) {
  const [end, times] = [AbortSignal.timeout(MINUTE_MS), { moves: [], hints: [], deals: [] }];
  const playing = players.map((player) => player.playUntil(end, times));
  const [jobs, memory] = await Promise.all([askForJobs(end), watchMemory(), ...playing]);
  console.log(
    `\n${title}: ${jobs} jobs answered; the most MiB in each sixth of the minute: ${memory.join(", ")}`,
  );
  console.table(Object.fromEntries(Object.entries(times).map(([kind, all]) => [kind, percentiles(all)])));
}

async function watchMemory() {
  const peaks = Array(SAMPLES).fill(0);
  const began = performance.now();
  for (let elapsed = 0; elapsed < MINUTE_MS; elapsed = performance.now() - began) {
    const sample = Math.floor((elapsed / MINUTE_MS) * SAMPLES);
    peaks[sample] = Math.max(peaks[sample], mebibytes(server.pid));
    await wait(100);
  }
  return peaks;
}

function percentiles(times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share) => Number(sorted[Math.floor(share * (sorted.length - 1))]?.toFixed(1));
  return { count: sorted.length, "median ms": at(0.5), "99% ms": at(0.99), "longest ms": at(1) };
}

/** Hundredths of a second, in the program and in the kernel. */
function processorTicks() {
  const [user, kernel] = readFileSync(`/proc/${server.pid}/stat`, "utf8").split(" ").slice(13, 15);
  return Number(user) + Number(kernel);
}
