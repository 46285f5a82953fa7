/** What the oldest supported browsers lack, by MDN's data. The project's package.json names those browsers. */
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

/** @type {string[]} as in "chrome 112" */
export const OLDEST = require("../package.json").browserslist;

/** @param {any} feature is newer if one of those browsers gained it, or all of it, only later */
function isNewer({ __compat }) {
  return OLDEST.some((oldest) => {
    const [browser, version] = oldest.replace("ios_saf", "safari_ios").split(" ");
    const added = `${[__compat?.support[browser]].flat()[0]?.version_added}`;
    return /^\d/.test(added) && added.localeCompare(version, "en", { numeric: true }) > 0;
  });
}

/** @returns {string[]} as in "light-dark" */
export function newerCssFunctions() {
  const { types } = require("@mdn/browser-compat-data").css;
  const functions = Object.entries({ ...types, ...types.color, ...types.image, ...types["easing-function"] });
  return functions.filter(([, feature]) => isNewer(feature)).map(([name]) => name);
}

/** @returns {{ name: string, member?: string, isStatic?: boolean }[]} whole interfaces, and members of older ones */
export function newerFeatures() {
  const { api, javascript } = require("@mdn/browser-compat-data");
  return Object.entries({ ...api, ...javascript.builtins }).flatMap(([name, feature]) => {
    if (isNewer(feature)) return [{ name }];
    return Object.keys(feature)
      .filter((key) => isNewer(feature[key]))
      .map((key) => ({ name, member: key.replace(/_static$/, ""), isStatic: key.endsWith("_static") }));
  });
}
