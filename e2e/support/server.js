/** The real `gridlight` binary, which a test may stop and start again on the same port. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

export const BINARY = process.env.GRIDLIGHT_BIN ?? "target/debug/gridlight";

export class Server {
  url;
  #process;

  get pid() {
    return this.#process.pid;
  }

  async start() {
    const port = this.url ? new URL(this.url).port : "0";
    this.#process = spawn(BINARY, ["--no-open", "--port", port], { stdio: ["ignore", "pipe", "ignore"] });
    await once(this.#process, "spawn");
    for await (const line of createInterface(this.#process.stdout)) {
      this.url = line;
      return;
    }
    throw new Error(`${BINARY} stopped without printing its address`);
  }

  async stop() {
    if (this.#process.kill()) await once(this.#process, "exit");
  }

  /** Sends a request straight to the engine, without the page knowing. */
  async play(request) {
    const response = await fetch(new URL("api/play", this.url), {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(request),
    });
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  }
}
