/** A browser with a phone's screen and a profile on disk, and the means to slow it. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import config from "../../../playwright.config.js";

export const GAMES = ["lights", "match3", "pairs"];

const SLOWDOWN = 4;
const screen = config.projects.find(({ name }) => name.startsWith("phone")).use;

/** Gives `work` a way to visit the site. Each visit starts the browser afresh, on the same profile. */
export async function withPhone(host, work) {
  const profile = mkdtempSync(join(tmpdir(), "gridlight-"));
  const options = { ...config.use.launchOptions, ...screen, deviceScaleFactor: 2, locale: "en-GB" };
  async function visit(use) {
    const browser = await chromium.launchPersistentContext(profile, { ...options, baseURL: host.url });
    return use(browser.pages()[0]).finally(() => browser.close());
  }
  return work(visit).finally(() => rmSync(profile, { recursive: true }));
}

export async function slowDown(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  // Chromium slows only the page's own thread, so each worker's script gets a preface that holds its replies back.
  await page.addInitScript((preface) => {
    window.Blob = class extends Blob {
      constructor(parts, options) {
        super(options?.type === "text/javascript" ? [preface, ...parts] : parts, options);
      }
    };
  }, `(${dawdle})(${SLOWDOWN});`);
}

/** Runs in a worker. */
function dawdle(slowdown) {
  const { postMessage } = self;
  let asked;
  addEventListener("message", () => {
    asked = performance.now();
  });
  self.postMessage = (reply) => {
    const due = asked + slowdown * (performance.now() - asked);
    while (performance.now() < due);
    postMessage(reply);
  };
}

/** @param {number[]} times */
export function spread(times) {
  const sorted = times.map(Math.round).sort((a, b) => a - b);
  return { runs: sorted.length, "median ms": sorted[sorted.length >> 1], "longest ms": sorted.at(-1) };
}
