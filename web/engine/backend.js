/**
 * Sends requests to the engine in the `gridlight` server, over HTTP. The static site uses `site/page/backend.js`
 * instead.
 */

/**
 * @typedef {{ ok: boolean, body: any }} Answer the body is a reply or a `PlayError`. If the engine is unreachable, the
 *   promise is rejected instead.
 */

const PLAY_TIMEOUT_MS = 10_000;

/** A browser opens six connections to a server, and the app's files need some of them. */
export const MAX_PARALLEL_JOBS = 3;

/** The server has the whole engine, so there is nothing to fetch. */
export const prefetchEngine = async () => {};

/**
 * A picture that another app has shared. Only the installed static site can receive one.
 * @type {() => Promise<File | undefined>}
 */
export const takeSharedPicture = async () => undefined;

/** @param {unknown} request */
export function sendPlay(request) {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), PLAY_TIMEOUT_MS);
  return post("api/play", request, timeout.signal).finally(() => clearTimeout(timer));
}

/**
 * @param {import("../types/JobRequest").JobRequest} request
 * @param {AbortSignal} signal stops the job
 * @param {number} [seconds] after which a search replies with its best so far
 */
export const sendJob = (request, signal, seconds) =>
  post(seconds === undefined ? "api/job" : `api/job?seconds=${seconds}`, request, signal);

/**
 * @param {import("../types/PictureHeader").PictureHeader} header
 * @param {Uint8Array<ArrayBuffer>} pixels
 * @param {AbortSignal} signal
 */
export const sendPicture = (header, pixels, signal) =>
  send("api/picture", { body: new Blob([JSON.stringify(header), "\n", pixels]), signal });

/** @type {(address: string, request: unknown, signal: AbortSignal) => Promise<Answer>} */
const post = (address, request, signal) =>
  send(address, { headers: { "content-type": "application/json" }, body: JSON.stringify(request), signal });

/** @type {(address: string, options: RequestInit) => Promise<Answer>} */
async function send(address, options) {
  const response = await fetch(address, { method: "POST", ...options });
  const isBinary = response.headers.get("content-type") === "application/octet-stream";
  return {
    ok: response.ok,
    body: isBinary ? new Uint8Array(await response.arrayBuffer()) : await response.json(),
  };
}
