/** Portals with the number of their pair, and spawners with what they drop. Each is drawn once for each size. */
import { faceOfSpecial } from "../faces.js";

/** @import { Match3Special } from "../../types/Match3Special" */
/** @import { Sprites } from "../sprites.js" */
/** @typedef {OffscreenCanvasRenderingContext2D} Brush */

const [NIGHT, IVORY] = ["#0a102c", "#fbf3e2"];
/** A badge's radius, in cells. */
const BADGE = 0.17;
/** A spawner has room for a badge in each top corner. */
const CORNERS = [1 - BADGE, BADGE];

export const FONT_FAMILY = getComputedStyle(document.documentElement).fontFamily;

/**
 * @param {string} part
 * @param {(brush: Brush, sprites: Sprites) => void} decorate measures in pixels
 * @returns {(sprites: Sprites) => ImageBitmap}
 */
function sign(part, decorate) {
  /** @type {WeakMap<Sprites, ImageBitmap>} */
  const made = new WeakMap();
  /** @param {Sprites} sprites */
  function draw(sprites) {
    const brush = /** @type {Brush} */ (new OffscreenCanvas(sprites.size, sprites.size).getContext("2d"));
    brush.imageSmoothingQuality = "high";
    brush.drawImage(sprites.part(part), 0, 0);
    decorate(brush, sprites);
    const bitmap = brush.canvas.transferToImageBitmap();
    made.set(sprites, bitmap);
    return bitmap;
  }
  return (sprites) => made.get(sprites) ?? draw(sprites);
}

/** @type {(brush: Brush, x: number, y: number, content: string | ImageBitmap) => void} centred in shares of the cell */
function badge(brush, x, y, content) {
  const size = brush.canvas.width;
  const radius = BADGE * size;
  Object.assign(brush, { fillStyle: IVORY, strokeStyle: NIGHT, lineWidth: size / 32 });
  brush.beginPath();
  brush.arc(x * size, y * size, radius - size / 64, 0, 2 * Math.PI);
  brush.fill();
  brush.stroke();
  if (typeof content === "string") {
    Object.assign(brush, {
      fillStyle: NIGHT,
      font: `800 ${1.6 * radius}px ${FONT_FAMILY}`,
      textAlign: "center",
    });
    brush.fillText(content, x * size, y * size + 0.57 * radius, 1.5 * radius);
  } else brush.drawImage(content, x * size - radius, y * size - radius, 2 * radius, 2 * radius);
}

/** @type {(end: "portal-in" | "portal-out", pair: number) => (sprites: Sprites) => ImageBitmap} */
export const portalSign = (end, pair) =>
  sign(end, (brush) => badge(brush, BADGE, end === "portal-in" ? 1 - BADGE : BADGE, `${pair}`));

/** @param {{ kinds: number[], specials: Match3Special[] }} drops of which a plus stands for those that have no room */
export function spawnerSign({ kinds, specials }) {
  const hasBothStripes = specials.includes("row") && specials.includes("column");
  const faces = [
    ...specials.filter((special) => !(hasBothStripes && special === "column")).map(faceOfSpecial),
    ...kinds.map((kind) => ({ kind, special: null })),
  ];
  return sign("spawner", (brush, sprites) => {
    for (const [index, face] of faces.slice(0, CORNERS.length).entries()) {
      const isOverflow = index === CORNERS.length - 1 && faces.length > CORNERS.length;
      badge(brush, CORNERS[index], BADGE, isOverflow ? "+" : sprites.of(face));
    }
  });
}
