/** Starts the app. */
import { loadSprites } from "./art/sprites.js";
import { setEffects } from "./audio/effects.js";
import { setMusic } from "./audio/music.js";
import { offerToBringProgress } from "./backup/keep-progress.js";
import { daily } from "./daily/page.js";
import { prefetchEngine } from "./engine/backend.js";
import { games } from "./games.js";
import { home } from "./home/page.js";
import { lazyPage, prefetchLazyParts } from "./lazy/page.js";
import { language } from "./shell/language.js";
import { reopenPage, route } from "./shell/router.js";
import { reportStoreProblem } from "./shell/store-problem.js";
import { onStoreProblem } from "./store/local.js";
import { followSettings, settings } from "./store/settings.js";

await loadSprites();

const root = /** @type {HTMLElement} */ (document.querySelector("main"));
const pages = {
  ...Object.fromEntries([...games, daily].map((page) => [page.name, page])),
  solver: lazyPage(async () => (await import("./solver/page.js")).solver),
  atlas: lazyPage(async () => (await import("./atlas/page.js")).atlas),
};
route(root, new Map(Object.entries(pages)), home);
let spoken = "";

onStoreProblem(reportStoreProblem);
followSettings(() => {
  const { theme, music, effects } = settings();
  document.documentElement.dataset.theme = theme;
  setMusic(music);
  setEffects(effects);
  if (spoken === language()) return;
  spoken = language();
  document.documentElement.lang = spoken === "zh" ? "zh-Hans" : "en";
  reopenPage();
});
offerToBringProgress();

/** Resolves once the rest of the app has been prefetched. Anything that failed is fetched again when it is needed. */
export const prefetched = prefetchEngine()
  .then(prefetchLazyParts)
  .catch(() => {});
