/** Starts the static site: the newest stored build of the app, kept for use offline. */
import { here } from "../../web/shell/router.js";
import { warmUp } from "./carrier.js";
import { adoptWaitingBuild, keepUpToDate } from "./updates.js";

async function start() {
  // The home page needs no engine, and is drawn before that download begins.
  if (here().page) warmUp();
  await import("../../web/main.js");
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  // Once the page has its files, the service worker gets them from the browser's cache.
  await warmUp();
  keepUpToDate();
}

if (await adoptWaitingBuild()) location.reload();
else await start();
