/**
 * Sends requests to the engine, which runs as WebAssembly in web workers. The site's build substitutes this module for
 * `web/engine/backend.js`, which sends them to a server.
 */
import { GAME_MODULES } from "../modules.js";
import { Thread } from "./thread.js";

export { prefetchEngine } from "./engine-files.js";

/** @import * as Backend from "../../web/engine/backend.js" */

/**
 * How long a cancelled request for an Atlas tile may run on. The only way to stop it is to terminate its worker, which
 * would lose the boards that the worker has solved.
 */
const TILE_GRACE_MS = 1000;
/** The same for any other job: finishing one that is nearly done is cheaper than starting a new worker. */
const GRACE_MS = 100;
/** An Atlas board up to this size is solved quickly enough to count as a short job. */
const MAX_QUICK_ATLAS_SIZE = 200_000;

/** There is no limit, because each thread queues its own tasks. */
export const MAX_PARALLEL_JOBS = Number.POSITIVE_INFINITY;

// Separate threads, so that a job never delays play and a long job never delays a short one.
const games = new Map(GAME_MODULES.map((game) => [game, new Thread(game)]));
const [shortJobs, longJobs] = [new Thread("jobs"), new Thread("jobs")];
const pictures = new Thread("picture");

/**
 * Starts a game's worker ahead of its first request, which tries again if this fails. Ignores any other name.
 * @param {string} game
 */
export const warmUp = (game) =>
  games
    .get(game)
    ?.start()
    .catch(() => {});

/** @type {typeof Backend.sendPlay} */
export function sendPlay(request) {
  const [game] = Object.keys(/** @type {object} */ (request));
  // A request for an unknown game can go to any module, which will refuse it.
  const thread = games.get(game) ?? [...games.values()][0];
  return thread.run({ kind: "play", request: JSON.stringify(request) }).then(parse);
}

/** @type {typeof Backend.sendJob} */
export function sendJob(request, signal, seconds) {
  const thread = seconds !== undefined || atlasSize(request) > MAX_QUICK_ATLAS_SIZE ? longJobs : shortJobs;
  const graceMs = "tile" in request ? TILE_GRACE_MS : GRACE_MS;
  return thread.run({ kind: "job", request: JSON.stringify(request), seconds }, signal, graceMs).then(parse);
}

/** @type {typeof Backend.sendPicture} */
export function sendPicture(header, pixels, signal) {
  const request = `${JSON.stringify(header)}\n`;
  // WebAssembly memory never shrinks, so the worker is terminated to free the picture's memory.
  return pictures
    .run({ kind: "picture", request, pixels }, signal)
    .then(parse)
    .finally(() => pictures.end());
}

/** @param {import("../../web/types/JobRequest").JobRequest} request */
function atlasSize(request) {
  if ("tile" in request) return request.tile.size;
  return "facts" in request ? request.facts.size : 0;
}

/** @param {import("../workers/engine.js").Result} result */
const parse = ({ ok, body }) => ({ ok, body: typeof body === "string" ? JSON.parse(body) : body });

/**
 * Asks the service worker for the picture that another app has shared; see site/workers/share-target.js.
 * @type {typeof Backend.takeSharedPicture}
 */
export async function takeSharedPicture() {
  const worker = navigator.serviceWorker?.controller;
  if (!worker) return;
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data ?? undefined);
    worker.postMessage("shared picture", [port2]);
  });
}
