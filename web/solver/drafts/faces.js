/**
 * Pictures and names for the cells of the Solver's board: cut from the player's picture, or else in the app's own art.
 */
import { tilePicture } from "../../board/tiles.js";
import { tileText as match3Tiles } from "../../match3/tile-text.js";
import { tileText as pairsTiles } from "../../pairs/tile-text.js";
import { html } from "../../shell/dom.js";
import { text as solverText } from "../text.js";
import { sampleOf } from "./draft.js";
import { text } from "./text.js";

/** @import { Content, Draft } from "./draft.js" */

/**
 * A number that identifies a cell's picture, so that an unchanged one need not be drawn again. 0 is nothing. With a
 * player's picture, n > 0 is the cutout of cell n − 1, and −1 − s is a plain lamp in a state s that the picture does
 * not show. Without a picture, it is the tile's kind.
 * @typedef {number} Face
 */

/** @type {(draft: Draft) => Face[]} */
export const facesOf = ({ game, cells, scan }) =>
  cells.map((content, cell) => {
    if (content === null || (content === 0 && game !== "lights")) return 0;
    return scan ? cell + 1 : content;
  });

/**
 * The face that represents a kind of tile or a lamp's state.
 * @type {(draft: Draft, content: number) => Face}
 */
export function faceOfContent(draft, content) {
  if (!draft.scan) return content;
  const sample = sampleOf(draft, content);
  return sample === undefined ? -1 - content : sample + 1;
}

/** @type {(draft: Draft, face: Face) => HTMLElement} */
export function drawFace(draft, face) {
  const { scan, width, height } = draft;
  if (face < 0) return html("div", { class: "tile plain-lamp", "data-kind": face }, `${-1 - face}`);
  if (!scan) {
    const { sprite, kind } = artOf(draft, face);
    const tile = tilePicture(sprite, kind);
    tile.dataset.kind = `${face}`;
    tile.append(html("b", { class: "tile-label" }, labelOf(draft, face)));
    return tile;
  }
  const [row, column] = [Math.floor((face - 1) / width), (face - 1) % width];
  const cutout = html("div", { class: "tile cutout", "data-kind": face });
  Object.assign(cutout.style, {
    backgroundImage: `url(${scan.url})`,
    backgroundSize: `${100 * (width + 2)}% ${100 * (height + 2)}%`,
    backgroundPosition: `${(100 * (column + 1)) / (width + 1)}% ${(100 * (row + 1)) / (height + 1)}%`,
  });
  return cutout;
}

/**
 * The app's sprite for a kind. If there are more kinds than sprites they repeat, and labels tell them apart.
 * @type {(draft: Draft, kind: number) => { sprite: string, kind: number }}
 */
function artOf({ game }, kind) {
  const [sprite, { names }] =
    game === "match3" && kind <= match3Tiles.names.length ? ["match3", match3Tiles] : ["pairs", pairsTiles];
  const index = (kind - 1) % names.length;
  return { sprite, kind: index + 1 };
}

/** @type {(draft: Draft, kind: number) => string} */
export const labelOf = ({ names }, kind) => names?.[kind] ?? `${kind}`;

/** @type {(draft: Draft, content: Content) => string} */
export function nameOf(draft, content) {
  if (content === null) return draft.game === "pairs" ? text.wall : text.hole;
  if (draft.game === "lights")
    return content === 0 ? solverText.dark : draft.looks === 2 ? solverText.lit : solverText.colour(content);
  return content === 0 ? text.empty : text.kind(labelOf(draft, content));
}
