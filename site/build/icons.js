/** Draws the home screen's icons from the logo. */
import sharp from "sharp";

/** @param {string} logo */
export async function icons(logo) {
  return {
    "icon-192.png": await png(logo, 192),
    "icon-512.png": await png(logo, 512),
    // Android may crop its icon to a circle, and iOS rounds the corners itself.
    "icon-maskable.png": await png(withMargin(logo, 9), 512),
    "icon-touch.png": await png(withMargin(logo, 2), 180),
  };
}

/**
 * Adds a margin around the logo, and stretches its background to a square that fills the picture.
 * @type {(logo: string, margin: number) => string}
 */
function withMargin(logo, margin) {
  const [corner, side] = [-margin, 64 + 2 * margin];
  const [frame, background] = ['viewBox="0 0 64 64"', 'width="64" height="64" rx="15"'];
  if (!logo.includes(frame) || !logo.includes(background))
    throw new Error("the logo's background has changed");
  return logo
    .replace(frame, `viewBox="${corner} ${corner} ${side} ${side}"`)
    .replace(background, `x="${corner}" y="${corner}" width="${side}" height="${side}"`);
}

/** @type {(svg: string, side: number) => Promise<Buffer>} */
const png = (svg, side) => sharp(Buffer.from(svg)).resize(side).png({ palette: true }).toBuffer();
