/** Loads the pages that a first move does not need: on demand, or else in the background. */
import { RETRY_MS } from "../engine/requests.js";
import { headerWithHelp } from "../game/header.js";
import { wait } from "../shell/motion.js";
import { postNotice } from "../shell/notices.js";
import { reopenPage } from "../shell/router.js";
import { isAllStored } from "../store/local.js";
import { text } from "./text.js";

/** @import { Page } from "../shell/router.js" */

/**
 * @param {() => Promise<Page>} load
 * @returns {Page}
 */
export function lazyPage(load) {
  /** @type {Page | undefined} */
  let page;
  const loadPage = lazyPart(async () => {
    page = await load();
    return page;
  });
  const tryToLoad = () => loadPage().catch(() => undefined);

  return {
    title: () => page?.title() ?? "",

    async open(root, signal) {
      if (page) return page.open(root, signal);
      if (!(await tryToLoad()) && !signal.aborted) {
        root.append(headerWithHelp(text));
        const withdrawNotice = postNotice("offline", text.retrying);
        await retry(tryToLoad, signal);
        withdrawNotice();
      }
      if (!signal.aborted) reopenPage();
    },
  };
}

/**
 * Retries a page that failed to load. A browser may cache a failed import, and the host may have moved on to another
 * build. So if the host answers and the page still does not load, the app is reloaded, but never twice for the same
 * cause.
 * @param {() => Promise<Page | undefined>} tryToLoad
 * @param {AbortSignal} signal
 */
async function retry(tryToLoad, signal) {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  let mayReload = visit?.type !== "reload";
  while (!signal.aborted) {
    const answer = await fetch(location.pathname, { cache: "no-store" }).catch(() => undefined);
    if (!answer?.ok) mayReload = true;
    else if (await tryToLoad()) return;
    else if (mayReload && !signal.aborted && isAllStored()) {
      mayReload = false;
      location.reload();
    }
    await wait(RETRY_MS);
  }
}

/** @type {(() => Promise<unknown>)[]} */
const parts = [];

/**
 * Registers a module to be prefetched in the background, so that the open app can later do without its host.
 * @template Part
 * @param {() => Promise<Part>} load such as `() => import("./part.js")`
 */
export function lazyPart(load) {
  parts.push(load);
  return load;
}

export async function prefetchLazyParts() {
  for (const load of parts) await load();
}
