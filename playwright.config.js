import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "e2e",
  forbidOnly: true,
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    locale: "en-GB",
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: execSync("command -v chromium", { encoding: "utf8" }).trim(),
      // Without a graphics card, drawing in software is quicker than emulating one.
      args: ["--disable-gpu"],
    },
  },
  // A test runs in both projects unless its title ends in @phone or @desktop.
  projects: [
    {
      name: "phone",
      grepInvert: /@desktop/,
      use: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, colorScheme: "dark" },
    },
    { name: "desktop", grepInvert: /@phone/, use: { viewport: { width: 1280, height: 720 } } },
  ],
});
