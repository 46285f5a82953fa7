/**
 * The service worker, which caches one whole build for offline use. A new build waits until no tab runs the old one, or
 * until the only tab asks for it, so that two builds never write the saves at the same time.
 */
import { receiveSharedPicture, sendSharedPicture } from "./share-target.js";

/**
 * The build's folder, the digest of each file in it, and the files that are stored only once a page has asked for them.
 * @type {{ name: string, files: Record<string, string>, onDemand: string[] }}
 */
// @ts-expect-error: the site's build defines it
const { name: build, files, onDemand } = BUILD;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

/** Cache names include the scope, because other sites on the same host share the cache storage. */
const PREFIX = `gridlight ${scope} `;
const CACHE = PREFIX + build;

worker.addEventListener("install", (event) => event.waitUntil(storeBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", (event) => {
  if (event.data === "shared picture") sendSharedPicture(event.ports[0]);
  else event.waitUntil(stopWaitingIfAlone(event.ports[0]));
});
worker.addEventListener("fetch", (event) => {
  const { pathname, origin } = new URL(event.request.url);
  if (origin + pathname === `${scope}share-picture`)
    return event.respondWith(receiveSharedPicture(event, scope));
  const isApp = [scope, `${scope}index.html`].includes(origin + pathname);
  event.respondWith(isApp ? page(event) : file(event));
});

/**
 * Caches this build. It fails if the host is half way through a deployment; the browser tries again on the next visit.
 */
async function storeBuild() {
  const page = await fetch(scope, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(build)) throw new Error("the page belongs to another build");
  const used = await storedFileNames();
  const cache = await caches.open(CACHE);
  await cache.addAll(
    Object.keys(files)
      .filter((path) => !onDemand.includes(path) || used.includes(fileName(path)))
      .map(checkedRequest),
  );
  await cache.put(scope, page);
}

/** @param {string} path */
const fileName = (path) => path.slice(path.lastIndexOf("/") + 1);

/** The names of the files cached for any build, so that a module that the player has used stays available offline. */
async function storedFileNames() {
  const builds = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const requests = await Promise.all(builds.map(async (name) => (await caches.open(name)).keys()));
  return requests.flat().map(({ url }) => fileName(url));
}

/** @param {string} path */
const checkedRequest = (path) => new Request(path, { integrity: files[path] });

async function takeOver() {
  // The build before this one is kept, for a tab that began to load it a moment ago.
  const builds = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const stale = builds.slice(0, Math.max(builds.indexOf(CACHE) - 1, 0));
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {MessagePort} port is told whether this build will take over */
async function stopWaitingIfAlone(port) {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const isAlone = tabs.filter(({ url }) => url.startsWith(scope)).length <= 1;
  port.postMessage(isAlone);
  if (isAlone) worker.skipWaiting();
}

/** @param {FetchEvent} event */
async function page(event) {
  const stored = await caches.match(scope, { cacheName: CACHE, ignoreVary: true });
  // The browser, or another site under this host, may have emptied the cache.
  if (!stored) event.waitUntil(storeBuild());
  return stored ?? fetch(event.request);
}

/**
 * Answers a request for a file. Its URL includes its build's name, so a copy from any cache is the right one.
 * @param {FetchEvent} event
 */
async function file(event) {
  const stored = await caches.match(event.request, { ignoreVary: true });
  if (stored) return stored;
  const path = event.request.url.slice(scope.length);
  if (!onDemand.includes(path)) return fetch(event.request);
  const response = await fetch(checkedRequest(path));
  const copy = response.clone();
  event.waitUntil(caches.open(CACHE).then((cache) => cache.put(path, copy)));
  return response;
}
