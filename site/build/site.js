/**
 * Writes the static site. Every file that the app loads goes in a folder named after a hash of their content, so a page
 * can never mix the files of two builds.
 */
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { PREFETCHED_MODULES } from "../modules.js";
import { appScripts, source, styleSheet, workerScript } from "./bundles.js";
import { icons } from "./icons.js";
import { sheetsOf, sitePage } from "./page.js";

/** @typedef {Record<string, string | Buffer>} Files the contents of files, by path */

const BUILD_FOLDER = /^build-[0-9a-f]{12}$/;

/**
 * The fields that differ in the Chinese manifest. It is a second file because few browsers support localized fields.
 */
const IN_CHINESE = {
  name: "格子灯会",
  short_name: "格子灯会",
  description: "三款经典方格小游戏：拉灯、对对碰和连连看。",
  lang: "zh-Hans",
};

/** @param {string} path */
const read = (path) => readFileSync(source(path), "utf8");

/** @param {string | Buffer} content */
const sha256 = (content) => createHash("sha256").update(content);

/**
 * Replaces an earlier build in `folder`, and leaves any other files there alone.
 * @param {string} folder
 * @param {Files} engine the engine's WebAssembly modules
 */
export async function writeSite(folder, engine) {
  const files = await siteFiles(engine);
  for (const name of existsSync(folder) ? readdirSync(folder) : [])
    if (BUILD_FOLDER.test(name)) rmSync(join(folder, name), { recursive: true });
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

/** @type {(engine: Files) => Promise<Files>} */
async function siteFiles(engine) {
  const html = read("web/index.html");
  const art = readdirSync(source("web/art")).filter((name) => name.endsWith(".svg"));
  const { scripts, needed } = await appScripts();
  const app = Object.entries({
    ...scripts,
    "app.css": await styleSheet(sheetsOf(html)),
    "too-old.js": read("web/too-old.js"),
    "worker.js": await workerScript("worker.js"),
    ...engine,
    ...Object.fromEntries(art.map((name) => [name, read(`web/art/${name}`)])),
  }).map(([name, content]) => ({ name, content, integrity: `sha256-${sha256(content).digest("base64")}` }));

  const everything = [sitePage(html, "", needed), ...app.map(({ name, integrity }) => name + integrity)];
  const build = `build-${sha256(everything.join()).digest("hex").slice(0, 12)}`;
  const each = (field) => Object.fromEntries(app.map((file) => [`${build}/${file.name}`, file[field]]));
  const onDemand = Object.keys(engine).filter(
    (file) => !PREFETCHED_MODULES.includes(basename(file, ".wasm")),
  );
  const BUILD = JSON.stringify({
    name: build,
    files: each("integrity"),
    onDemand: onDemand.map((file) => `${build}/${file}`),
  });
  return {
    ...each("content"),
    ...(await icons(read("web/art/logo.svg"))),
    "manifest.json": read("site/manifest.json"),
    "manifest-zh.json": JSON.stringify({ ...JSON.parse(read("site/manifest.json")), ...IN_CHINESE }),
    "index.html": sitePage(html, build, needed),
    "service-worker.js": await workerScript("service-worker.js", { BUILD }),
  };
}
