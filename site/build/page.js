/** Turns the app's `index.html` into the site's. */
import { SPRITES } from "../../web/art/sprites.js";

const SHEET = /\s*<link rel="stylesheet" href="([^"]+)">/g;
const SCRIPT = '<script type="module" src="main.js"></script>';

/** The content security policy, which a static host does not send as a header. Workers start from `blob:` URLs. */
const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:; " +
  "img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'none'";

/** @param {string} html */
export const sheetsOf = (html) => [...html.matchAll(SHEET)].map(([, path]) => path);

/**
 * @param {string} html
 * @param {string} build the name of the folder that holds the build's files
 * @param {string[]} scripts the scripts to preload, which `app.js` imports before it draws anything
 */
export function sitePage(html, build, scripts) {
  if (!html.includes(SCRIPT)) throw new Error(`web/index.html no longer has ${SCRIPT}`);
  const head = [
    '<link rel="manifest" href="manifest.json">',
    '<link rel="apple-touch-icon" href="icon-touch.png">',
    `<link rel="stylesheet" href="${build}/app.css">`,
    ...SPRITES.map((name) => `<link rel="preload" href="${build}/${name}.svg" as="fetch" crossorigin>`),
    ...scripts.map((name) => `<link rel="modulepreload" href="${build}/${name}">`),
    `<script type="module" src="${build}/app.js"></script>`,
  ];
  return html
    .replace(SHEET, "")
    .replace("<title>", `<meta http-equiv="Content-Security-Policy" content="${POLICY}">\n    <title>`)
    .replaceAll('"art/', `"${build}/`)
    .replace('"too-old.js"', `"${build}/too-old.js"`)
    .replace(SCRIPT, head.join("\n    "));
}
