/**
 * Loads the SVG sprite sheets into the document. Pictures that referred to the files would vanish while the server is
 * unreachable.
 */

/** The drawings that the first page waits for. Any other is fetched by the code that shows it. */
export const SPRITES = ["icons", "match3", "pairs"];

/**
 * The URL of an SVG file. The files are in the same folder as this script, in the static site too.
 * @param {string} name
 */
export const addressOfArt = (name) => new URL(`${name}.svg`, import.meta.url).href;

/** @type {Promise<void>[]} */
const decodings = [];

/**
 * An SVG file as an image to draw on a canvas. It is decoded by the time `loadSprites` resolves.
 * @param {string} name
 */
export function imageOfArt(name) {
  const image = Object.assign(new Image(), { src: addressOfArt(name) });
  decodings.push(image.decode());
  return image;
}

/** Loads the sprite sheets. Their symbols' IDs get a prefix: `back` in icons.svg becomes `#icons-back`. */
export function loadSprites() {
  return Promise.all([...SPRITES.map(load), ...decodings]);
}

/** @param {string} sprite */
async function load(sprite) {
  const source = await (await fetch(addressOfArt(sprite))).text();
  const drawing = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
  for (const symbol of drawing.children) symbol.id = `${sprite}-${symbol.id}`;
  drawing.style.display = "none";
  document.body.append(drawing);
}
