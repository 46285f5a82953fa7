/** Builds the static site: `node site/build.js [FOLDER]`. See docs/site.md. */
import { buildEngine } from "./build/engine.js";
import { writeSite } from "./build/site.js";

const folder = process.argv[2] ?? "dist";
await writeSite(folder, buildEngine());
console.log(`The site is in ${folder}`);
