/** Compiles the engine to WebAssembly. */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename } from "node:path";

const BUILD =
  "build --locked -p gridlight-wasm --features modules --profile site --target wasm32-unknown-unknown";

/** @returns {Record<string, Buffer>} its modules, by file name */
export function buildEngine() {
  const messages = execFileSync("cargo", [...BUILD.split(" "), "--message-format=json-render-diagnostics"], {
    cwd: new URL("../..", import.meta.url),
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
  const modules = messages
    .trim()
    .split("\n")
    .flatMap((line) => JSON.parse(line).executable ?? []);
  return Object.fromEntries(modules.sort().map((path) => [basename(path), readFileSync(path)]));
}
