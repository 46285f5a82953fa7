/** Fetches the engine once and for all, so that a page needs nothing of its host after it has started. */

/** @type {Promise<{ module: WebAssembly.Module, script: string }> | undefined} */
let files;

/** The compiled engine, and the address of its worker's script. After a failure, the next call tries again. */
export function engineFiles() {
  files ??= load().catch((error) => {
    files = undefined;
    throw error;
  });
  return files;
}

/** Whether this visit's files come from the service worker's store, and not over the network. */
export const isStored = () => Boolean(navigator.serviceWorker?.controller);

async function load() {
  // The engine is most of a first visit's download, so the page is drawn before it begins.
  if (!isStored()) await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  // Compiling from the stream would need the host to know WebAssembly's media type.
  const [module, source] = await Promise.all([
    bytesOf("engine.wasm").then(WebAssembly.compile),
    bytesOf("worker.js"),
  ]);
  return { module, script: URL.createObjectURL(new Blob([source], { type: "text/javascript" })) };
}

/** @param {string} name */
async function bytesOf(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${response.url}: status ${response.status}`);
  return response.arrayBuffer();
}
