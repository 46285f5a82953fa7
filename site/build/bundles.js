/** Bundles the app's scripts and style sheets into a few minified files, with esbuild. */
import { readFileSync } from "node:fs";
import { basename, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/**
 * The absolute path of a file that is given relative to the repository's root.
 * @param {string} path
 */
export const source = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

const APP = source("web/main.js");

/** The oldest browsers that the app supports, such as `chrome112`. */
const TARGETS = JSON.parse(readFileSync(source("package.json"), "utf8")).browserslist.map((browser) =>
  browser.replace("ios_saf", "ios").replace(" ", ""),
);

/** @type {import("esbuild").Plugin} */
const engineInWorkers = {
  name: "engine-in-workers",
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\.\/backend\.js$|\/engine\/backend\.js$/ }, () => ({
      path: source("site/page/backend.js"),
    })),
};

/**
 * Makes each lazily imported module also import the whole app, which has been loaded by then anyway. Otherwise esbuild
 * would split the app into one file for each set of lazy modules that share some of its code.
 * @type {import("esbuild").Plugin}
 */
const lazyImports = {
  name: "lazy-imports",
  setup(bundler) {
    bundler.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
      const file = join(resolveDir, path);
      if (kind !== "dynamic-import" || file === APP) return;
      return {
        namespace: "lazy",
        path: relative(source("web"), file).replaceAll(sep, "-"),
        pluginData: file,
      };
    });
    bundler.onLoad({ filter: /./, namespace: "lazy" }, ({ pluginData: file }) => ({
      contents: `import ${JSON.stringify(APP)}; export * from ${JSON.stringify(file)};`,
      resolveDir: source("web"),
    }));
  },
};

/** @type {import("esbuild").BuildOptions} */
const OPTIONS = { bundle: true, minify: true, charset: "utf8", target: TARGETS, write: false };

/** @param {import("esbuild").BuildOptions} options */
const bundle = async (options) => (await build({ ...OPTIONS, ...options })).outputFiles[0].text;

/**
 * Bundles the app. Returns the scripts by name, and the names of those that must load before the first page is drawn.
 */
export async function appScripts() {
  const { outputFiles, metafile } = await build({
    ...OPTIONS,
    entryPoints: { app: source("site/page/main.js") },
    absWorkingDir: source(""),
    outdir: ".",
    format: "esm",
    splitting: true,
    metafile: true,
    plugins: [engineInWorkers, lazyImports],
  });
  const [main, { imports }] = Object.entries(metafile.outputs).find(
    ([, { entryPoint }]) => entryPoint === "web/main.js",
  );
  const shared = imports.filter(({ kind }) => kind === "import-statement").map(({ path }) => path);
  return {
    scripts: Object.fromEntries(outputFiles.map(({ path, text }) => [basename(path), text])),
    needed: [main, ...shared],
  };
}

/** @type {(name: string, define?: Record<string, string>) => Promise<string>} */
export const workerScript = (name, define) =>
  bundle({ entryPoints: [source(`site/workers/${name}`)], define });

/** @param {string[]} sheets paths within `web`, in order */
export function styleSheet(sheets) {
  const contents = sheets.map((sheet) => `@import "./${sheet}";`).join("");
  return bundle({ stdin: { contents, loader: "css", resolveDir: source("web") } });
}
