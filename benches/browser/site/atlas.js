/** What the Atlas's sizes cost in WebAssembly, on one thread at full speed. */
import { mock } from "node:test";
import { engineOf } from "../../../e2e/support/host.js";
import { startEngine } from "../../../site/workers/engine.js";

const SIZES = [100_000, 851_967, 1_000_000, 2_000_000, 10_000_000];

export async function atlas(host) {
  const module = await WebAssembly.compile(engineOf(host.folder)["jobs.wasm"]);
  // The engine keeps its instance to itself, and only that knows its memory.
  const instantiate = mock.method(WebAssembly, "instantiate").mock;
  const rows = {};
  for (const size of SIZES) {
    const run = await startEngine(module);
    const time = (job) => {
      const began = performance.now();
      const { ok, body } = run({ kind: "job", request: JSON.stringify(job) });
      if (!ok) throw new Error(body);
      return Math.round(performance.now() - began);
    };
    const solving = time({ facts: { size } });
    const { exports } = await instantiate.calls.at(-1).result;
    const memory = exports.memory.buffer.byteLength >> 20;
    const tiles = [];
    for (let step = 1; size / step >= 1024; step *= 2) {
      const middle = Math.floor(size / step / 2);
      tiles.push(time({ tile: { size, step, top: middle, left: middle, width: 512, height: 512 } }));
    }
    rows[size] = { "solving ms": solving, "solving MiB": memory, "slowest tile ms": Math.max(...tiles) };
  }
  instantiate.restore();
  return rows;
}
