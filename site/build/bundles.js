/** Joins the app's many small files into a few. */
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/** @param {string} path from the repository's root */
export const source = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** The oldest browsers that the app supports, such as `chrome112`. */
const TARGETS = JSON.parse(readFileSync(source("package.json"), "utf8")).browserslist.map((browser) =>
  browser.replace("ios_saf", "ios").replace(" ", ""),
);

/** @type {import("esbuild").Plugin} */
const engineInWorkers = {
  name: "engine-in-workers",
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\.\/carrier\.js$/ }, () => ({ path: source("site/page/carrier.js") })),
};

/** @param {import("esbuild").BuildOptions} options */
async function bundle(options) {
  const { outputFiles } = await build({
    bundle: true,
    minify: true,
    charset: "utf8",
    target: TARGETS,
    write: false,
    ...options,
  });
  return outputFiles[0].text;
}

export const appScript = () =>
  bundle({ entryPoints: [source("site/page/main.js")], format: "esm", plugins: [engineInWorkers] });

/** @type {(name: string, define?: Record<string, string>) => Promise<string>} */
export const workerScript = (name, define) =>
  bundle({ entryPoints: [source(`site/workers/${name}`)], define });

/** @param {string[]} sheets paths within `web`, in order */
export function styleSheet(sheets) {
  const contents = sheets.map((sheet) => `@import "./${sheet}";`).join("");
  return bundle({ stdin: { contents, loader: "css", resolveDir: source("web") } });
}
