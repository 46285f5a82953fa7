/** The colour of each kind of tile, and helpers that choose the picture for a tile. */

/** @import { Match3Special } from "../types/Match3Special" */
/** @import { Face, Sprites } from "./sprites.js" */
/** @typedef {Face | string} Look a tile, or the name of another part of the art */

/** @type {Record<Match3Special, number>} */
const KINDS = { row: 1, column: 3, bomb: 2, seeker: 1, prism: 0, parcel: 0 };

/**
 * An example tile that represents a special of any kind, as in a goal or a rule.
 * @type {(special: Match3Special) => Face}
 */
export const faceOfSpecial = (special) => ({ kind: KINDS[special], special });

/** @type {(sprites: Sprites, look: Look) => ImageBitmap} */
export const spriteOf = (sprites, look) => (typeof look === "string" ? sprites.part(look) : sprites.of(look));

/**
 * The colour of a piece's explosion.
 * @param {{ kind: number } | undefined} piece
 */
export const colourOf = (piece) => TILE_COLOURS[(piece?.kind ?? 0) - 1] ?? "#fff1c2";

export const TILE_COLOURS = [
  "#ff3b57",
  "#ffe03d",
  "#2a86ff",
  "#26c257",
  "#9550f5",
  "#ff8c1a",
  "#8fecf2",
  "#ff9ed2",
];
