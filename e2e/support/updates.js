/** Moves the static site from one build to the next. */
import { expect } from "@playwright/test";

/** Checks for an update as the browser does from time to time, and tells what became of it. */
export function update(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker.state === "installing")
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    return worker.state;
  });
}

/** The builds from which the page has loaded any file. */
export function buildsInUse(page) {
  return page.evaluate(() => {
    const files = performance.getEntriesByType("resource").map(({ name }) => name);
    return [...new Set(files.join().match(/build-\w+/g))];
  });
}

/** On a busy machine, the first reload may time out while it waits for the new build, which the next reload then gets. */
export function reloadInto(build, player) {
  return expect(async () => {
    await player.page.reload();
    await player.settled();
    expect(await buildsInUse(player.page)).toEqual([build]);
  }).toPass({ timeout: 45_000 });
}
