/** Starts the static site: the newest stored build of the app, kept for use offline. */
import { engineFiles } from "./engine-files.js";
import { adoptWaitingBuild, keepUpToDate } from "./updates.js";

if (await adoptWaitingBuild()) location.reload();
else {
  await import("../../web/main.js");
  // Once the page has its files, the service worker gets them from the browser's cache.
  engineFiles().then(keepUpToDate, keepUpToDate);
}
