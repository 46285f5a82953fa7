/** Takes a request to the engine in WebAssembly. The site's build puts this in place of `web/engine/carrier.js`. */
import { Thread } from "./thread.js";

/** @import * as Carrier from "../../web/engine/carrier.js" */

/** Ending a worker forgets the Atlas's solved boards, so a dropped tile gets time to finish. */
const TILE_GRACE_MS = 1000;
/** Any other job that is nearly done is cheaper to finish than a new worker is to start. */
const GRACE_MS = 100;
/** An Atlas board up to this size is solved in a blink. */
const QUICK_SIZE = 200_000;

/** The threads queue their own work. */
export const JOB_LANES = Number.POSITIVE_INFINITY;

// No job holds up play, and no long job holds up a short one.
const [play, shortJobs, longJobs] = [new Thread(), new Thread(), new Thread()];

/** Readies the engine ahead of the first request, which tries again if this fails. */
export const warmUp = () => play.start().catch(() => {});

/** @type {typeof Carrier.sendPlay} */
export const sendPlay = (request) => play.run({ kind: "play", request: JSON.stringify(request) }).then(parse);

/** @type {typeof Carrier.sendJob} */
export function sendJob(request, signal, seconds) {
  const thread = seconds !== undefined || atlasSize(request) > QUICK_SIZE ? longJobs : shortJobs;
  const graceMs = "tile" in request ? TILE_GRACE_MS : GRACE_MS;
  return thread.run({ kind: "job", request: JSON.stringify(request), seconds }, signal, graceMs).then(parse);
}

/** @param {import("../../web/types/JobRequest").JobRequest} request */
function atlasSize(request) {
  if ("tile" in request) return request.tile.size;
  return "facts" in request ? request.facts.size : 0;
}

/** @param {import("../workers/engine.js").Result} result */
const parse = ({ ok, body }) => ({ ok, body: typeof body === "string" ? JSON.parse(body) : body });
