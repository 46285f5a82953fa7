/** Starts the static site: the newest stored build of the app, kept for use offline. */
import { language } from "../../web/shell/language.js";
import { currentRoute } from "../../web/shell/router.js";
import { followSettings } from "../../web/store/settings.js";
import { warmUp } from "./backend.js";
import { isServedFromCache } from "./engine-files.js";
import { adoptWaitingBuild, keepUpToDate } from "./updates.js";

async function start() {
  const { prefetched } = await import("../../web/main.js");
  // Once the page has its files, the service worker gets them from the browser's cache.
  if (!isServedFromCache()) await prefetched;
  keepUpToDate();
}

followSettings(() => {
  const manifest = language() === "zh" ? "manifest-zh.json" : "manifest.json";
  document.querySelector("link[rel=manifest]")?.setAttribute("href", manifest);
});
if (isServedFromCache()) warmUp(currentRoute().page);
// A shared picture is in the memory of the service worker that a new build would replace.
if (!currentRoute().query.has("shared") && (await adoptWaitingBuild())) location.reload();
else await start();
