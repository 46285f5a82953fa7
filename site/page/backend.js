/** Takes a request to the engine in WebAssembly. The site's build puts this in place of `web/engine/carrier.js`. */
import { GAME_MODULES } from "../modules.js";
import { Thread } from "./thread.js";

export { prefetchEngine } from "./engine-files.js";

/** @import * as Backend from "../../web/engine/backend.js" */

/** Ending a worker forgets the Atlas's solved boards, so a dropped tile gets time to finish. */
const TILE_GRACE_MS = 1000;
/** Any other job that is nearly done is cheaper to finish than a new worker is to start. */
const GRACE_MS = 100;
/** An Atlas board up to this size is solved in a blink. */
const MAX_QUICK_ATLAS_SIZE = 200_000;

/** The threads queue their own work. */
export const MAX_PARALLEL_JOBS = Number.POSITIVE_INFINITY;

// No job holds up play, and no long job holds up a short one.
const games = new Map(GAME_MODULES.map((game) => [game, new Thread(game)]));
const [shortJobs, longJobs] = [new Thread("jobs"), new Thread("jobs")];
const pictures = new Thread("picture");

/** @param {string} game if it is one, is readied ahead of its first request, which tries again if this fails */
export const warmUp = (game) =>
  games
    .get(game)
    ?.start()
    .catch(() => {});

/** @type {typeof Backend.sendPlay} */
export function sendPlay(request) {
  const [game] = Object.keys(/** @type {object} */ (request));
  // Any module refuses a game that there is not.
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
  // A module's memory never shrinks, and this one's has held the picture.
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
