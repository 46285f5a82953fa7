/** Downloads each of the engine's files once: when it is first needed, or else in the background. */
import { wait } from "../../web/shell/motion.js";
import { currentRoute } from "../../web/shell/router.js";
import { PREFETCHED_MODULES } from "../modules.js";

/** Prefetching waits this long, to leave the network free for the game that the player opens first. */
const PREFETCH_DELAY_MS = 2000;

const beganAtHome = !currentRoute().page;

/** Whether this visit's files come from the service worker's cache, and not over the network. */
export const isServedFromCache = () => Boolean(navigator.serviceWorker?.controller);

/** @type {Map<string, Promise<ArrayBuffer>>} */
const downloads = new Map();
/** @type {Map<string, Promise<{ module: WebAssembly.Module, script: string }>>} */
const engines = new Map();

/**
 * Downloads and compiles a WebAssembly module. Returns it with the URL of the worker script that runs it.
 * @param {string} name
 */
export const engineFiles = (name) =>
  cachedUnlessFailed(engines, name, async () => {
    // A module is most of a first visit's download, so some page is drawn before it begins.
    if (!isServedFromCache() && !beganAtHome)
      await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    // Compiling from the stream would need the host to know WebAssembly's media type.
    const [module, source] = await Promise.all([
      download(`${name}.wasm`).then(WebAssembly.compile),
      download("worker.js"),
    ]);
    return { module, script: URL.createObjectURL(new Blob([source], { type: "text/javascript" })) };
  });

/** Fetches the files that nothing has needed yet, one at a time, and only while none is being waited for. */
export async function prefetchEngine() {
  await wait(PREFETCH_DELAY_MS);
  for (const file of ["worker.js", ...PREFETCHED_MODULES.map((name) => `${name}.wasm`)]) {
    await Promise.allSettled(engines.values());
    await download(file, "low");
  }
}

// A module that was fetched before the service worker took control is fetched again, so that the worker caches it.
navigator.serviceWorker?.addEventListener("controllerchange", () => {
  for (const name of engines.keys())
    if (!PREFETCHED_MODULES.includes(name)) fetch(new URL(`${name}.wasm`, import.meta.url)).catch(() => {});
});

/** @type {(file: string, priority?: RequestPriority) => Promise<ArrayBuffer>} */
const download = (file, priority) =>
  cachedUnlessFailed(downloads, file, async () => {
    const response = await fetch(new URL(file, import.meta.url), { priority });
    if (!response.ok) throw new Error(`${response.url}: status ${response.status}`);
    return response.arrayBuffer();
  });

/** @type {<Value>(cache: Map<string, Promise<Value>>, key: string, load: () => Promise<Value>) => Promise<Value>} */
function cachedUnlessFailed(cache, key, load) {
  const loading = cache.get(key) ?? load();
  cache.set(key, loading);
  loading.catch(() => cache.delete(key));
  return loading;
}
