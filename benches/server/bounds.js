/**
 * The server under the heaviest requests that a few users can make. It reads Linux's `/proc`.
 *
 *     GRIDLIGHT_BIN=target/release/gridlight node benches/server/bounds.js
 */
import { once } from "node:events";
import { connect } from "node:net";
import { setTimeout as wait } from "node:timers/promises";
import { Server } from "../../e2e/support/server.js";
import { ENDLESS, search } from "./jobs.js";
import { mebibytes } from "./memory.js";
import { Player } from "./player.js";

const START = { lights: { start: { params: { size: 9 }, seed: "" } } };

const server = new Server();
await server.start();
process.on("exit", () => server.stop());
await undoLongGames();
await solveBesideLongSearches();
await playBesideIdleConnections();
await server.stop();

async function undoLongGames() {
  const { save } = await server.play(START);
  for (let move = 0; move < 50_000; move++) {
    const act = {
      position: save.position,
      action: { type: "press", cell: 10 + (move % 61) },
      elapsed_ms: 900,
    };
    const { position, entry } = await server.play({ lights: { act } });
    save.position = position;
    save.log.push(entry);
  }
  const body = JSON.stringify({ lights: { undo: { save, elapsed_ms: 0 } } });
  const undo = () => post("api/play", body);
  const before = mebibytes(server.pid);
  const alone = await timed(undo);
  await Promise.all(Array.from({ length: 10 }, undo));
  console.log(
    `An undo of ${(body.length / 1e6).toFixed(1)} MB takes ${alone}. With ten at once the server has`,
    `${before} MiB before, ${mebibytes(server.pid, "VmHWM")} at the peak and ${mebibytes(server.pid)} after.`,
  );
}

async function solveBesideLongSearches() {
  const searches = new AbortController();
  for (let count = 0; count < 4; count++)
    post("api/job", JSON.stringify(search(ENDLESS)), searches.signal).catch(() => {});
  await wait(500);
  const sketch = { ...ENDLESS, width: 5, height: 5, start: "1".repeat(25), colours: 2, pattern: "plus" };
  const time = await timed(() => post("api/job", JSON.stringify({ solve: { sketch, longer: false } })));
  console.log(`Beside four long searches, a 5 × 5 board is solved in ${time}.`);
  searches.abort();
}

async function playBesideIdleConnections() {
  const open = () => connect(Number(new URL(server.url).port), "127.0.0.1").resume();
  const idle = Array.from({ length: 520 }, open);
  await Promise.all(idle.map((socket) => once(socket, "connect")));
  // A new player, since `fetch` would use a connection that it has kept open.
  const player = new Player(server.url, 0);
  console.log(
    `After 520 idle connections, a new one is answered in ${await timed(() => player.send(START.lights))}.`,
  );
  for (const socket of idle) socket.destroy();
}

/** @type {(path: string, body: string, signal?: AbortSignal) => Promise<void>} */
async function post(path, body, signal) {
  const response = await fetch(new URL(path, server.url), { method: "POST", body, signal });
  const reply = await response.text();
  if (!response.ok) throw new Error(reply);
}

/** @param {() => Promise<unknown>} work */
async function timed(work) {
  const began = performance.now();
  await work();
  return `${Math.round(performance.now() - began)} ms`;
}
