/** Installs the site for use offline, and moves to a new build only at moments when nobody can be playing. */
import { wait } from "../../web/shell/motion.js";
import { currentRoute } from "../../web/shell/router.js";
import { isAllStored } from "../../web/store/local.js";

/** Undefined without HTTPS and in some private windows. The site then works only online. */
const workers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);

/** A page that is loading waits this long for a new build to take over, and then leaves it for the next visit. */
const TAKEOVER_TIMEOUT_MS = 3000;

let hasTakenOver = false;

/** Asks a waiting build to take over, and returns whether it did in time. A reload then runs the new build. */
export const adoptWaitingBuild = () =>
  Promise.race([askToTakeOver(), wait(TAKEOVER_TIMEOUT_MS).then(() => false)]);

/** @returns {Promise<boolean>} */
async function askToTakeOver() {
  const waiting = workers?.controller && (await workers.getRegistration())?.waiting;
  if (!waiting) return hasTakenOver;
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data: isAlone }) => isAlone || resolve(false);
    // The page's controller changes sooner, but the browser holds back a reload until the new worker is activated.
    waiting.addEventListener("statechange", () => {
      hasTakenOver = waiting.state === "activated";
      if (hasTakenOver) resolve(true);
    });
    waiting.postMessage("take over", [port2]);
  });
}

/**
 * Registers the service worker. An installed app may stay open for weeks, so this also checks for a new build whenever
 * the page is shown, and switches to it while the home page is hidden.
 */
export function keepUpToDate() {
  const registration = workers?.register("service-worker.js").catch(() => undefined);
  document.addEventListener("visibilitychange", async () => {
    if (!document.hidden) (await registration)?.update().catch(() => {});
    // Nobody is waiting for a hidden page, so the new build may take as long as it needs.
    else if (canReloadUnseen() && (await askToTakeOver()) && canReloadUnseen()) location.reload();
  });
}

const canReloadUnseen = () =>
  document.hidden && !currentRoute().page && !document.querySelector("dialog[open]") && isAllStored();
