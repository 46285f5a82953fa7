/**
 * The sprites of Match-3's portals, with the number of their pair, and of its spawners, with what they drop. Each is
 * drawn once for each size.
 */
import { faceOfSpecial } from "../faces.js";

/** @import { Match3Special } from "../../types/Match3Special" */
/** @import { Sprites } from "../sprites.js" */
/** @typedef {OffscreenCanvasRenderingContext2D} Context2D */

const [NIGHT, IVORY] = ["#0a102c", "#fbf3e2"];
/** A badge's radius, in cells. */
const BADGE = 0.17;
/** A spawner has room for a badge in each top corner. */
const CORNERS = [1 - BADGE, BADGE];

export const FONT_FAMILY = getComputedStyle(document.documentElement).fontFamily;

/**
 * Returns a function that gives a sprite with extra drawing on it, cached for each size.
 * @param {string} part
 * @param {(context: Context2D, sprites: Sprites) => void} decorate draws on the sprite, in pixels
 * @returns {(sprites: Sprites) => ImageBitmap}
 */
function sign(part, decorate) {
  /** @type {WeakMap<Sprites, ImageBitmap>} */
  const made = new WeakMap();
  /** @param {Sprites} sprites */
  function draw(sprites) {
    const context = /** @type {Context2D} */ (
      new OffscreenCanvas(sprites.size, sprites.size).getContext("2d")
    );
    context.imageSmoothingQuality = "high";
    context.drawImage(sprites.part(part), 0, 0);
    decorate(context, sprites);
    const bitmap = context.canvas.transferToImageBitmap();
    made.set(sprites, bitmap);
    return bitmap;
  }
  return (sprites) => made.get(sprites) ?? draw(sprites);
}

/**
 * Draws a round badge. `x` and `y` are its centre, as fractions of the cell.
 * @type {(context: Context2D, x: number, y: number, content: string | ImageBitmap) => void}
 */
function badge(context, x, y, content) {
  const size = context.canvas.width;
  const radius = BADGE * size;
  Object.assign(context, { fillStyle: IVORY, strokeStyle: NIGHT, lineWidth: size / 32 });
  context.beginPath();
  context.arc(x * size, y * size, radius - size / 64, 0, 2 * Math.PI);
  context.fill();
  context.stroke();
  if (typeof content === "string") {
    Object.assign(context, {
      fillStyle: NIGHT,
      font: `800 ${1.6 * radius}px ${FONT_FAMILY}`,
      textAlign: "center",
    });
    context.fillText(content, x * size, y * size + 0.57 * radius, 1.5 * radius);
  } else context.drawImage(content, x * size - radius, y * size - radius, 2 * radius, 2 * radius);
}

/** @type {(end: "portal-in" | "portal-out", pair: number) => (sprites: Sprites) => ImageBitmap} */
export const portalSign = (end, pair) =>
  sign(end, (context) => badge(context, BADGE, end === "portal-in" ? 1 - BADGE : BADGE, `${pair}`));

/**
 * A spawner with badges for what it drops. If there are too many, the last badge is a plus sign.
 * @param {{ kinds: number[], specials: Match3Special[] }} drops
 */
export function spawnerSign({ kinds, specials }) {
  const hasBothStripes = specials.includes("row") && specials.includes("column");
  const faces = [
    ...specials.filter((special) => !(hasBothStripes && special === "column")).map(faceOfSpecial),
    ...kinds.map((kind) => ({ kind, special: null })),
  ];
  return sign("spawner", (context, sprites) => {
    for (const [index, face] of faces.slice(0, CORNERS.length).entries()) {
      const isOverflow = index === CORNERS.length - 1 && faces.length > CORNERS.length;
      badge(context, CORNERS[index], BADGE, isOverflow ? "+" : sprites.of(face));
    }
  });
}
