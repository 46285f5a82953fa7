/** Starts the app. */
import { loadSprites } from "./art/sprites.js";
import { atlas } from "./atlas/page.js";
import { setEffects } from "./audio/effects.js";
import { setMusic } from "./audio/music.js";
import { offerToBringProgress } from "./backup/keep-progress.js";
import { daily } from "./daily/page.js";
import { games } from "./games.js";
import { home } from "./home/page.js";
import { language } from "./shell/language.js";
import { reopenPage, route } from "./shell/router.js";
import { reportStoreTrouble } from "./shell/store-trouble.js";
import { solver } from "./solver/page.js";
import { onStoreTrouble } from "./store/local.js";
import { followSettings, settings } from "./store/settings.js";

await loadSprites();

const root = /** @type {HTMLElement} */ (document.querySelector("main"));
route(root, new Map([...games, daily, solver, atlas].map((page) => [page.name, page])), home);
let spoken = "";

onStoreTrouble(reportStoreTrouble);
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
