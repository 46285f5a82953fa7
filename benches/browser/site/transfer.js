/** The compressed bodies that the host sends on a first visit, until the site is stored for use offline. */
import { basename } from "node:path";
import { installed } from "../../../e2e/support/host.js";
import { withPhone } from "./phone.js";

export async function transfer(host) {
  await withPhone(host, (visit) =>
    visit(async (page) => {
      await page.goto("./");
      await installed(page);
      // A browser fetches the manifest and an icon at its leisure, to offer an installation.
      await page.evaluate(() => Promise.all(["manifest.json", "icon-192.png"].map((name) => fetch(name))));
      await page.waitForTimeout(2000);
    }),
  );
  const rows = {};
  for (const { path, bytes } of host.sent) rows[basename(path)] = bytes + (rows[basename(path)] ?? 0);
  rows.total = Object.values(rows).reduce((sum, bytes) => sum + bytes);
  return Object.fromEntries(Object.entries(rows).map(([name, bytes]) => [name, { kB: bytes / 1000 }]));
}
