/** The level editor's brushes: what can be painted, and what each brush does to a cell. */
import { html, icon } from "../../shell/dom.js";
import { faceOfSpecial } from "../faces.js";
import { OBSTACLE_NAMES, OBSTACLES, partOf } from "../obstacles.js";
import { pictureOfSide } from "../pictures.js";
import { text as gameText } from "../text.js";
import { tileText } from "../tile-text.js";
import { topOf, withCell, withoutLinksAt, withSpawner } from "./draft.js";
import { text } from "./text.js";

/** @import { Match3Draft as Draft } from "../../types/Match3Draft" */
/** @import { Match3DraftCell as Content } from "../../types/Match3DraftCell" */
/** @import { Match3Obstacle } from "../../types/Match3Obstacle" */
/** @import { Match3Special } from "../../types/Match3Special" */
/** @typedef {(draft: Draft, cell: number) => Draft} Change */

/**
 * @typedef {object} Brush
 * @property {string} id
 * @property {string} name
 * @property {string} [hint] how it is used, if that is not plain
 * @property {() => Element} picture
 * @property {Change} [paint] the brushes for a portal, the guide and a spawner have none; see `strokes.js`
 * @property {Change} [remove] what a tap does where this brush has painted already
 * @property {Brush[]} [layers] the same obstacle with one layer, with two, and so on
 */

/** The side of a brush's picture, in CSS pixels. */
const SIDE = 34;

/** @type {Match3Special[]} */
const SPECIALS = ["row", "column", "bomb", "seeker", "prism"];

/** @type {(layer: import("../pictures.js").Layer, placeInCell?: "low" | "lowest" | "highest") => () => Element} */
const art = (layer, placeInCell) => () => {
  const picture = pictureOfSide(SIDE, layer);
  if (placeInCell) picture.classList.add(placeInCell);
  return picture;
};

/** @type {(change: (content: Content) => Content) => Change} */
const ofContent = (change) => (draft, cell) => withCell(draft, cell, change(draft.cells[cell]));

/** @type {(...keys: (keyof Content)[]) => Change} */
const without = (...keys) =>
  ofContent((content) => ({ ...content, ...Object.fromEntries(keys.map((key) => [key, undefined])) }));

/**
 * The parts of a cell that stay when its tile or obstacle is replaced.
 * @type {(content: Content) => Content}
 */
const floorOf = ({ ice, exit }) => ({ ice, exit });

/** @param {Match3Special | undefined} special */
const hasKind = (special) => special !== "prism" && special !== "parcel";

/** @type {(obstacle: Match3Obstacle, layers: number) => Brush} */
function obstacleBrush(obstacle, layers) {
  const { place } = OBSTACLES[obstacle];
  /** @type {(content: Content) => Content} */
  function remainder(content) {
    if (place === "under") return { ...content, hole: undefined };
    const holdsTile = place === "over" && content.special !== "parcel";
    return { ...floorOf(content), ...(holdsTile && { kind: content.kind, special: content.special }) };
  }
  const part = partOf(obstacle, layers);
  return {
    id: part,
    name: text.brushes[obstacle],
    picture: art(part, place === "over" ? "low" : undefined),
    paint: ofContent((content) => ({ ...remainder(content), [obstacle]: layers })),
    remove: without(obstacle),
  };
}

/** @type {(obstacle: Match3Obstacle) => Brush} */
function layeredBrush(obstacle) {
  const layers = OBSTACLES[obstacle].words.layers.map((_, index) => obstacleBrush(obstacle, index + 1));
  if (layers.length > 1) for (const brush of layers) brush.layers = layers;
  return layers[0];
}

/** @type {(kind: number) => Brush} */
const tileBrush = (kind) => ({
  id: `tile-${kind}`,
  name: tileText.names[kind - 1],
  hint: text.hints.tile,
  picture: art({ kind, special: null }),
  paint: ofContent(({ special, chain, ...others }) => {
    return { ...floorOf(others), kind, chain, special: hasKind(special) ? special : undefined };
  }),
  remove: without("kind"),
});

/** @type {(special: Match3Special) => Brush} */
const specialBrush = (special) => ({
  id: special,
  name: special === "parcel" ? text.brushes.parcel : gameText.powers[special],
  hint: hasKind(special) ? text.hints.special : undefined,
  picture: art(faceOfSpecial(special)),
  paint: ofContent(({ kind, chain, ...others }) => ({
    ...floorOf(others),
    special,
    kind: hasKind(special) ? kind : undefined,
    chain: special === "parcel" ? undefined : chain,
  })),
  remove: without("special"),
});

/** @type {Change} */
function erase(draft, cell) {
  const column = cell % draft.width;
  const withoutSpawner = topOf(draft, column) === cell ? withSpawner(draft, column) : draft;
  return withCell(withoutLinksAt(withoutSpawner, cell), cell, {});
}

/**
 * All brushes, with their names in the current language.
 * @returns {{ common: Brush[], rare: Brush[] }}
 */
export function allBrushes() {
  const { brushes: names, hints } = text;
  const common = [
    ...OBSTACLE_NAMES.map(layeredBrush),
    specialBrush("parcel"),
    {
      id: "portal",
      name: names.portal,
      hint: hints.portal,
      picture: () => html("span", { class: "gate" }, icon("portal")),
    },
    {
      id: "hole",
      name: names.hole,
      picture: () => html("i", { class: "hole" }),
      paint: ofContent(() => ({ hole: true })),
      remove: without("hole"),
    },
    { id: "eraser", name: names.eraser, picture: () => icon("eraser"), paint: erase },
  ];
  const rare = [
    ...tileText.names.map((_, index) => tileBrush(index + 1)),
    ...SPECIALS.map(specialBrush),
    {
      id: "exit",
      name: names.exit,
      hint: hints.exit,
      picture: art("exit", "lowest"),
      paint: ofContent((content) => ({ ...content, hole: undefined, exit: true })),
      remove: without("exit"),
    },
    {
      id: "spawner",
      name: names.spawner,
      hint: hints.spawner,
      picture: art("spawner", "highest"),
    },
    { id: "guide", name: names.guide, hint: hints.guide, picture: () => icon("swap") },
  ];
  return { common, rare };
}
