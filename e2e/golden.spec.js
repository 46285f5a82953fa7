/** The replies that `crates/games/tests/golden.rs` pins natively, from the site's WebAssembly. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { expect, test } from "@playwright/test";
import { startEngine } from "../site/workers/engine.js";
import { engineOf, SITE } from "./support/host.js";

const GOLDEN = "crates/games/tests/golden/v1";

/** Adds the position or the save that the record leaves out, and keeps the save as the protocol says. */
function replayer(run, game) {
  let save;
  return (line) => {
    const [[kind, fields]] = Object.entries(line);
    const state = { act: { position: save?.position }, undo: { save }, resume: { save } }[kind];
    const result = run({
      kind: "play",
      request: JSON.stringify({ [game]: { [kind]: { ...fields, ...state } } }),
    });
    if (!result.ok || kind === "packs") return result;
    const reply = JSON.parse(result.body);
    save = reply.save ?? save;
    save.position = reply.position;
    if (reply.entry !== null) save.log.push(reply.entry);
    return result;
  };
}

for (const file of readdirSync(GOLDEN)) {
  test(`WebAssembly gives the native replies to ${file} @site @desktop`, async () => {
    const name = file.replace(".jsonl", "");
    const run = await startEngine(await WebAssembly.compile(engineOf(SITE)[`${name}.wasm`]));
    const send =
      name === "jobs" ? (job) => run({ kind: "job", request: JSON.stringify(job) }) : replayer(run, name);
    const lines = readFileSync(join(GOLDEN, file), "utf8").trim().split("\n");
    for (const [index, line] of lines.entries()) {
      const { crc32: native, ...request } = JSON.parse(line);
      const { body } = send(request);
      if (crc32(body) !== native)
        throw new Error(`${file}:${index + 1} has another reply: ${body.slice(0, 2000)}`);
    }
    expect(lines.length).toBeGreaterThan(10);
  });
}
