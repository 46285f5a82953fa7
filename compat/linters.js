/** Finds scripts and styles that the oldest supported browsers would not understand. */
import { fileURLToPath } from "node:url";
import tscompat from "@koddsson/eslint-plugin-tscompat";
import parser from "@typescript-eslint/parser";
import { ESLint } from "eslint";
import stylelint from "stylelint";
import browserCompat from "stylelint-browser-compat";
import { newerCssFunctions, newerFeatures, OLDEST } from "./newer-features.js";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** ESLint's own parser refuses newer syntax. */
const SYNTAX = [
  { languageOptions: { ecmaVersion: 2023 } },
  { files: ["web/too-old.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
];

/** The app checks for these before it uses them, or loses nothing where they do nothing. */
const OPTIONAL_APIS = [
  "TouchList",
  "Navigator.vibrate",
  "Navigator.share",
  "Navigator.canShare",
  "CanvasRenderingContext2D.imageSmoothingQuality",
  "OffscreenCanvasRenderingContext2D.imageSmoothingQuality",
  // Older Safari lacks only parts of this shorthand that the app does not use.
  "CanvasRenderingContext2D.font",
];

/** By the type of each value, so that a canvas's `reset()` is told from a stopwatch's. */
const APIS = {
  languageOptions: { parser, parserOptions: { projectService: true, tsconfigRootDir: ROOT } },
  plugins: { tscompat },
  settings: { polyfills: OPTIONAL_APIS },
  rules: {
    "tscompat/tscompat": ["error", { browserslist: OLDEST }],
    // That plugin passes over the static members of web APIs.
    "no-restricted-properties": [
      "error",
      ...newerFeatures()
        .filter(({ isStatic }) => isStatic)
        .map(({ name, member }) => ({ object: name, property: member })),
    ],
  },
};

/** An older browser ignores these, and the page does without. */
const OPTIONAL_STYLES = [
  "properties.accent-color",
  "properties.resize",
  "properties.scrollbar-color",
  "properties.scrollbar-width",
  "properties.text-wrap",
  // Each is meant for one engine.
  "properties.-webkit-tap-highlight-color",
  "properties.-webkit-touch-callout",
  "selectors.-moz-range-thumb",
  "selectors.-webkit-inner-spin-button",
  "selectors.-webkit-slider-thumb",
  // These are newer only in flex boxes and on HTML text. The app uses them in grids and in SVG.
  "properties.align-content.flex_context.safe_unsafe",
  "properties.paint-order",
];

const STYLES = {
  plugins: [browserCompat],
  rules: {
    "plugin/browser-compat": [true, { browserslist: OLDEST, allow: { features: OPTIONAL_STYLES } }],
    // That plugin passes over most functions.
    "function-disallowed-list": [newerCssFunctions()],
    // Until Chrome 120 and Safari 17.2, a nested selector could not begin with an element's name.
    "selector-nested-pattern": ["^[^a-zA-Z]", { splitList: true }],
  },
};

/** @type {(lint: (eslint: ESLint) => Promise<ESLint.LintResult[]>) => Promise<string[]>} */
export async function scriptFaults(lint) {
  const faults = [];
  for (const overrideConfig of [SYNTAX, APIS]) {
    const results = await lint(new ESLint({ cwd: ROOT, overrideConfigFile: true, overrideConfig }));
    for (const { filePath, messages } of results)
      faults.push(...messages.map(({ line, message }) => `${filePath}:${line}: ${message}`));
  }
  return faults;
}

/** @type {(source: { files: string } | { code: string }) => Promise<string[]>} */
export async function styleFaults(source) {
  const { results } = await stylelint.lint({ ...source, cwd: ROOT, config: STYLES });
  return results.flatMap(({ source, warnings }) =>
    warnings.map(({ line, text }) => `${source}:${line}: ${text}`),
  );
}
