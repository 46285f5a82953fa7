/** Starts the static site: the newest stored build of the app, kept for use offline. */
import { here } from "../../web/shell/router.js";
import { warmUp } from "./carrier.js";
import { isStored } from "./engine-files.js";
import { adoptWaitingBuild, keepUpToDate } from "./updates.js";

async function start() {
  const { prefetched } = await import("../../web/main.js");
  // Once the page has its files, the service worker gets them from the browser's cache.
  if (!isStored()) await prefetched;
  keepUpToDate();
}

if (isStored()) warmUp(here().page);
if (await adoptWaitingBuild()) location.reload();
else await start();
