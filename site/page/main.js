/**
 * The static site's entry point: switches to a newer build if one is waiting, starts the app, and installs it for
 * offline use.
 */
import { language } from "../../web/shell/language.js";
import { currentRoute } from "../../web/shell/router.js";
import { followSettings } from "../../web/store/settings.js";
import { warmUp } from "./backend.js";
import { isServedFromCache } from "./engine-files.js";
import { adoptWaitingBuild, keepUpToDate } from "./updates.js";

async function start() {
  const { prefetched } = await import("../../web/main.js");
  // On a first visit, let the page download everything first: the service worker then finds it in the HTTP cache.
  if (!isServedFromCache()) await prefetched;
  keepUpToDate();
}

followSettings(() => {
  const manifest = language() === "zh" ? "manifest-zh.json" : "manifest.json";
  document.querySelector("link[rel=manifest]")?.setAttribute("href", manifest);
});
if (isServedFromCache()) warmUp(currentRoute().page);
// Do not update while opening a shared picture, which exists only in the memory of the current service worker.
if (!currentRoute().query.has("shared") && (await adoptWaitingBuild())) location.reload();
else await start();
