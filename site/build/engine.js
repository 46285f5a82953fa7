/** Compiles the engine to WebAssembly. */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

const BUILD = "build --locked -p gridlight-wasm --profile site --target wasm32-unknown-unknown";

/** @returns {Buffer} */
export function buildEngine() {
  const messages = execFileSync("cargo", [...BUILD.split(" "), "--message-format=json-render-diagnostics"], {
    cwd: new URL("../..", import.meta.url),
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
  const built = messages
    .trim()
    .split("\n")
    .flatMap((line) => JSON.parse(line).filenames ?? []);
  return readFileSync(built.find((path) => path.endsWith(".wasm")));
}
