import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

// The shell spends no time on drawing a browser's window.
const FIND_BROWSER = "command -v chromium-headless-shell || command -v chromium";

const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, colorScheme: "dark" };
const desktop = { viewport: { width: 1280, height: 720 } };
const transport = "wasm";

// A test runs on both screens unless its title has @phone or @desktop, and on both transports unless it has
// @server or @site. To save time, one that runs on both screens takes a different transport on each.
const bothTransports = [
  { name: "phone", grep: /@phone|@server/, grepInvert: /@desktop|@site/, use: phone },
  { name: "desktop", grepInvert: /@phone|@site/, use: desktop },
  { name: "phone-site", grepInvert: /@desktop|@server/, use: { ...phone, transport } },
  {
    name: "desktop-site",
    grep: /@desktop|@site/,
    grepInvert: /@phone|@server/,
    use: { ...desktop, transport },
  },
];
const serverOnly = [
  { name: "phone", grepInvert: /@desktop|@site/, use: phone },
  { name: "desktop", grepInvert: /@phone|@site/, use: desktop },
];

export default defineConfig({
  testDir: "e2e",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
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
  projects: process.env.GRIDLIGHT_SITE ? bothTransports : serverOnly,
});
