/** A static host for the built site, which behaves as GitHub Pages does: a sub-path, gzip and ten minutes' caching. */
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";

export const SITE = process.env.GRIDLIGHT_SITE;

const SUB_PATH = "/some/where/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export class Host {
  url;
  cacheControl = "max-age=600";
  /** The length of each body sent so far. @type {{ path: string, bytes: number }[]} */
  sent = [];
  #held = { isWanted: () => false, released: Promise.resolve() };
  #server = createServer((request, response) => this.#answer(request, response));

  /** Changing `folder` later deploys another build. Compressing takes time that only measurements need spend. */
  constructor(folder, { compresses = false } = {}) {
    Object.assign(this, { folder, compresses });
  }

  async start() {
    await once(this.#server.listen(this.url ? new URL(this.url).port : 0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.#server.address().port}${SUB_PATH}`;
  }

  async stop() {
    const closed = new Promise((resolve) => this.#server.close(resolve));
    this.#server.closeAllConnections();
    await closed;
  }

  /** Leaves the requests for some paths unanswered, until the returned function is called. */
  hold(isWanted) {
    let release;
    const released = new Promise((resolve) => {
      release = resolve;
    });
    this.#held = { isWanted, released };
    return release;
  }

  async #answer(request, response) {
    const { pathname } = new URL(request.url, this.url);
    // Outside the site lie the app's sources, as on the server, for tests that import a module.
    const [folder, path] = pathname.startsWith(SUB_PATH)
      ? [this.folder, pathname.slice(SUB_PATH.length) || "index.html"]
      : ["web", pathname];
    if (this.#held.isWanted(path)) await this.#held.released;
    const file = await readFile(join(folder, path)).catch(() => {});
    if (!file) return response.writeHead(404).end();
    const body = this.compresses ? await promisify(gzip)(file) : file;
    if (this.compresses) response.setHeader("content-encoding", "gzip");
    this.sent.push({ path, bytes: body.length });
    response
      .writeHead(200, { "content-type": TYPES[extname(path)], "cache-control": this.cacheControl })
      .end(body);
  }
}

/** Waits until the page's build is stored for use offline. */
export const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** The name of the folder that holds a site's app. */
export const buildOf = (site) => readdirSync(site).find((name) => name.startsWith("build-"));

/** A site's WebAssembly modules, by file name. */
export function engineOf(site) {
  const folder = join(site, buildOf(site));
  const modules = readdirSync(folder).filter((name) => name.endsWith(".wasm"));
  return Object.fromEntries(modules.map((name) => [name, readFileSync(join(folder, name))]));
}
