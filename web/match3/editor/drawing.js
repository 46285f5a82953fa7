/**
 * Draws a level that is being edited, on the editor's board or as a thumbnail, and describes its cells for a screen
 * reader.
 */
import { Layout } from "../../board/layout.js";
import { html } from "../../shell/dom.js";
import { Background } from "../canvas/background.js";
import { FONT_FAMILY } from "../canvas/signs.js";
import { Surface } from "../canvas/surface.js";
import { faceOfSpecial, spriteOf } from "../faces.js";
import { OBSTACLE_NAMES, OBSTACLES, partOf } from "../obstacles.js";
import { Sprites, spritesFor } from "../sprites.js";
import { text as gameText } from "../text.js";
import { tileText } from "../tile-text.js";
import { fixturesOf } from "../view/fixtures.js";
import { heightOf, topOf } from "./draft.js";
import { text } from "./text.js";

/** @import { Match3Draft as Draft } from "../../types/Match3Draft" */
/** @import { Match3DraftCell as Content } from "../../types/Match3DraftCell" */
/** @import { Match3Special } from "../../types/Match3Special" */
/** @import { Point } from "../../board/layout.js" */
/** @import { Look } from "../faces.js" */

const PORTAL_LINE = "#6fe8c8a0";
const [HOLE_EDGE, RANDOM_TILE, THUMBNAIL_FLOOR] = ["#8790c4", "#aeb7e238", "#2d3876"];
/** The opacity of the exits that a level gets by default, when none has been drawn. */
const DEFAULT_EXIT_ALPHA = 0.6;
/** The side of a thumbnail's cell, in the canvas's pixels. */
const THUMBNAIL_CELL = 32;

/**
 * The sprite names of a cell's obstacles that lie in one place: "under", "cell" or "over".
 * @type {(content: Content, place: string) => string[]}
 */
const partsIn = (content, place) =>
  OBSTACLE_NAMES.flatMap((name) => {
    const layers = content[name];
    return layers && OBSTACLES[name].place === place ? [partOf(name, layers)] : [];
  });

/**
 * The sprites above a cell's floor, from the bottom up. A random tile has none.
 * @type {(content: Content) => Look[]}
 */
function looksOf(content) {
  const { kind, special = null } = content;
  const faces = kind ? [{ kind, special }] : special ? [faceOfSpecial(special)] : [];
  return [...faces, ...partsIn(content, "cell"), ...partsIn(content, "over")];
}

/** @param {Content} content */
const hasRandomKind = (content) =>
  !content.hole &&
  !content.kind &&
  partsIn(content, "cell").length === 0 &&
  (!content.special || faceOfSpecial(content.special).kind > 0);

/** @type {(draft: Draft, exits: number[]) => ReturnType<typeof fixturesOf>} */
function fixturesIn(draft, exits) {
  const spawners = draft.spawners.map(({ column, parcels, kinds, stripe, bomb, prism, seeker }) => {
    const weights = { parcel: parcels, row: stripe, column: stripe, bomb, prism, seeker };
    return {
      cell: topOf(draft, column),
      kinds: kinds.flatMap((weight, index) => (weight > 0 ? [index + 1] : [])),
      specials: /** @type {Match3Special[]} */ (
        Object.entries(weights).flatMap(([name, has]) => (has ? [name] : []))
      ),
    };
  });
  return fixturesOf({ portals: draft.portals, exits, spawners }, new Layout(draft.width, heightOf(draft)));
}

/** @param {Draft} draft */
export const drawnExits = ({ cells }) => cells.flatMap(({ exit }, cell) => (exit ? [cell] : []));

/** Draws a draft on a board, and again whenever that is resized. */
export class DraftDrawing {
  #surface = new Surface("tiles");
  #board;
  #background;
  /** @type {Draft | undefined} */
  #draft;
  /** @type {ReturnType<typeof fixturesOf>} */
  #fixtures = [];
  /** @type {number[]} */
  #defaultExits = [];

  /** @param {import("../../board/board.js").Board} board */
  constructor(board) {
    this.#board = board;
    board.window.prepend(this.#surface.canvas);
    this.#background = new Background(board);
    board.addEventListener("arrange", () => this.#paint());
  }

  /** @type {(draft: Draft, defaultExits: number[]) => void} */
  show(draft, defaultExits) {
    const size = { width: draft.width, height: heightOf(draft) };
    const holes = draft.cells.flatMap(({ hole }, cell) => (hole ? [cell] : []));
    this.#draft = draft;
    this.#fixtures = fixturesIn(draft, drawnExits(draft));
    this.#defaultExits = defaultExits;
    this.#background.lay(
      { ...size, holes },
      draft.cells.map((content) => partsIn(content, "under")[0]),
    );
    this.#board.arrange(size);
  }

  /** @param {number} cell */
  describe(cell) {
    const content = this.#draft?.cells[cell] ?? {};
    const { hole, kind, special } = content;
    const guide = this.#draft?.guide;
    const parts = [
      hole && gameText.hole,
      kind ? tileText.names[kind - 1] : hasRandomKind(content) && text.randomTile,
      special && gameText.powers[special],
      ...OBSTACLE_NAMES.map((name) => OBSTACLES[name].words.layers[(content[name] ?? 0) - 1]),
      ...this.#fixtures.filter((fixture) => fixture.cell === cell).map(({ label }) => label),
      this.#defaultExits.includes(cell) && gameText.exit,
      (guide?.from === cell || guide?.to === cell) && text.brushes.guide,
    ];
    return parts.filter(Boolean).join(gameText.comma);
  }

  #paint() {
    const [draft, surface] = [this.#draft, this.#surface];
    if (!draft) return;
    surface.fit(this.#board.camera);
    const { context } = surface;
    const sprites = spritesFor(surface.cell);
    const { size } = sprites;
    /** @param {number} cell */
    const cornerOf = (cell) =>
      surface.pixelAt((cell % draft.width) - 0.5, Math.floor(cell / draft.width) - 0.5);
    /** @type {(cell: number, sprite: ImageBitmap) => void} */
    const stamp = (cell, sprite) => context.drawImage(sprite, cornerOf(cell).x, cornerOf(cell).y);

    for (const [cell, content] of draft.cells.entries()) {
      for (const look of looksOf(content)) stamp(cell, spriteOf(sprites, look));
      context.save();
      context.translate(cornerOf(cell).x, cornerOf(cell).y);
      if (content.hole) outlineHole(context, size);
      else if (hasRandomKind(content)) markRandomKind(context, size, Boolean(content.special));
      context.restore();
    }
    for (const { from, to } of draft.portals) joinPortal(context, size, cornerOf(from), cornerOf(to));
    for (const { cell, sprite } of this.#fixtures) stamp(cell, sprite(sprites));
    context.globalAlpha = DEFAULT_EXIT_ALPHA;
    for (const cell of this.#defaultExits) stamp(cell, sprites.part("exit"));
  }
}

/**
 * Draws a dotted line between a portal's two cells, which are given by their top left corners.
 * @type {(context: CanvasRenderingContext2D, size: number, entrance: Point, outlet: Point) => void}
 */
function joinPortal(context, size, entrance, outlet) {
  Object.assign(context, { strokeStyle: PORTAL_LINE, lineWidth: size / 20, lineCap: "round" });
  context.setLineDash([0, size / 7]);
  context.beginPath();
  context.moveTo(entrance.x + size / 2, entrance.y + 0.9 * size);
  context.lineTo(outlet.x + size / 2, outlet.y + 0.1 * size);
  context.stroke();
}

/**
 * Outlines a hole, so that there is something to tap.
 * @type {(context: CanvasRenderingContext2D, size: number) => void}
 */
function outlineHole(context, size) {
  Object.assign(context, { strokeStyle: HOLE_EDGE, lineWidth: size / 40, globalAlpha: 0.6 });
  context.setLineDash([size / 12]);
  context.beginPath();
  context.roundRect(0.2 * size, 0.2 * size, 0.6 * size, 0.6 * size, size / 8);
  context.stroke();
}

/**
 * Marks a tile whose kind is random: with a dot, or with a "?" badge if it is a special.
 * @type {(context: CanvasRenderingContext2D, size: number, isSpecial: boolean) => void}
 */
function markRandomKind(context, size, isSpecial) {
  const [middle, radius] = isSpecial ? [0.8 * size, 0.18 * size] : [size / 2, 0.09 * size];
  context.fillStyle = isSpecial ? "#fbf3e2" : RANDOM_TILE;
  context.beginPath();
  context.arc(middle, middle, radius, 0, 2 * Math.PI);
  context.fill();
  if (!isSpecial) return;
  Object.assign(context, {
    fillStyle: "#0a102c",
    font: `800 ${1.6 * radius}px ${FONT_FAMILY}`,
    textAlign: "center",
  });
  context.fillText("?", middle, middle + 0.57 * radius);
}

/** @type {Sprites | undefined} */
let thumbnailSprites;

/** @param {Draft} draft */
export function thumbnail(draft) {
  const size = THUMBNAIL_CELL;
  thumbnailSprites ??= new Sprites(size);
  const canvas = html("canvas", {
    width: draft.width * size,
    height: heightOf(draft) * size,
    "aria-hidden": "true",
  });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  /** @type {(cell: number) => [number, number]} */
  const cornerOf = (cell) => [(cell % draft.width) * size, Math.floor(cell / draft.width) * size];
  context.fillStyle = THUMBNAIL_FLOOR;
  for (const [cell, content] of draft.cells.entries()) {
    if (content.hole) continue;
    const [x, y] = cornerOf(cell);
    context.beginPath();
    context.roundRect(x + 1, y + 1, size - 2, size - 2, size / 7);
    context.fill();
    for (const look of [...partsIn(content, "under"), ...looksOf(content)])
      context.drawImage(spriteOf(thumbnailSprites, look), x, y);
  }
  for (const { cell, sprite } of fixturesIn(draft, drawnExits(draft)))
    context.drawImage(sprite(thumbnailSprites), ...cornerOf(cell));
  return canvas;
}
