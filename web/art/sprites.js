/** Copies the pictures into the page. Drawn from their files, they would vanish while the server is away. */

/** The drawings that the first page waits for. Any other is fetched by the code that shows it. */
export const SPRITES = ["icons", "match3", "pairs"];

/** @param {string} name of a drawing, which lies beside this script in the static site too */
export const addressOfArt = (name) => new URL(`${name}.svg`, import.meta.url).href;

/** @type {Promise<void>[]} */
const decodings = [];

/** @param {string} name of a drawing for a canvas, which is ready once the sprites are loaded */
export function imageOfArt(name) {
  const image = Object.assign(new Image(), { src: addressOfArt(name) });
  decodings.push(image.decode());
  return image;
}

/** Afterwards the symbol `back` of icons.svg is `#icons-back`. */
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
