import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

// The shell spends no time on drawing a browser's window.
const FIND_BROWSER = "command -v chromium-headless-shell || command -v chromium";

const SCREENS = {
  phone: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, colorScheme: "dark" },
  desktop: { viewport: { width: 1280, height: 720 }, colorScheme: "light" },
};

/**
 * @param {keyof typeof SCREENS} screen
 * @param {"site" | "server"} transport
 * @param {string[]} tags that a test's title must have, or with a `!` must lack
 */
function project(screen, transport, ...tags) {
  const rules = tags.map((tag) => (tag.startsWith("!") ? `(?!.*${tag.slice(1)})` : `(?=.*${tag})`));
  const use = { ...SCREENS[screen], transport: transport === "site" ? "wasm" : "server" };
  return { name: `${screen}-${transport}`, grep: new RegExp(`^${rules.join("")}`), use };
}

// @phone or @desktop in its title keeps a test to one screen, and @server or @site to one transport.
// Otherwise it runs first on the phone and on the site, whose pages load faster.
const ONCE = [
  project("phone", "site", "!@desktop", "!@server"),
  project("desktop", "site", "@desktop", "!@server"),
  project("phone", "server", "!@desktop", "@server"),
  project("desktop", "server", "@desktop", "@server"),
];
const REPEATS = [
  project("phone", "server", "@phone", "!@server", "!@site"),
  project("desktop", "server", "!@phone", "!@site", "!(@desktop.*@server|@server.*@desktop)"),
  project("desktop", "site", "!@phone", "!@desktop", "@site"),
];
const WITHOUT_SITE = [
  project("phone", "server", "!@desktop", "!@site"),
  project("desktop", "server", "@desktop", "!@site"),
];

const { GRIDLIGHT_SITE, GRIDLIGHT_REPEATS, GRIDLIGHT_RELEASE_SITE } = process.env;

export default defineConfig({
  testDir: "e2e",
  testIgnore: GRIDLIGHT_RELEASE_SITE ? [] : ["release-update.spec.js"],
  forbidOnly: true,
  fullyParallel: true,
  // Tests spend a third of their time waiting, so three fit on two cores.
  workers: 3,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    locale: "en-GB",
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: execSync(FIND_BROWSER, { encoding: "utf8" }).trim(),
      // Without a graphics card, drawing in software is quicker than emulating one.
      args: ["--disable-gpu"],
    },
  },
  projects: GRIDLIGHT_SITE ? (GRIDLIGHT_REPEATS ? REPEATS : ONCE) : WITHOUT_SITE,
});
