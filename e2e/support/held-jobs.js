/** Holds jobs back on their way to the engine, on either transport. */
import { test } from "@playwright/test";

/**
 * @param {import("@playwright/test").Page} page
 * @param {(request: object, seconds?: number) => boolean} wanted picks the jobs to hold
 */
export async function holdJobs(page, wanted) {
  const [asked, released] = [signal(), signal()];
  async function gate(request, seconds) {
    if (!wanted(request, seconds)) return;
    asked.give();
    await released.given;
  }
  const inWorkers = test.info().project.use.transport === "wasm";
  await (inWorkers ? gateWorkers : gateRequests)(page, gate);
  return {
    asked: asked.given,
    release: released.give,
    /** Waits for the page to cancel a job: it ends the worker, or closes the connection. */
    dropped: () =>
      inWorkers
        ? Promise.any(page.workers().map((worker) => worker.waitForEvent("close")))
        : page.waitForEvent("requestfailed"),
  };
}

function signal() {
  let give;
  const given = new Promise((resolve) => {
    give = resolve;
  });
  return { give, given };
}

function gateRequests(page, gate) {
  return page.route(/api\/job/, async (route) => {
    const seconds = new URL(route.request().url()).searchParams.get("seconds");
    await gate(route.request().postDataJSON(), seconds === null ? undefined : Number(seconds));
    await route.continue();
  });
}

async function gateWorkers(page, gate) {
  function intercept() {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = async function (order) {
      if (order.kind === "job") await window.gate(JSON.parse(order.request), order.seconds);
      postMessage.call(this, order);
    };
  }
  await page.exposeFunction("gate", gate);
  await page.addInitScript(intercept);
  await page.evaluate(intercept);
}
