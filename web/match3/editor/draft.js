/**
 * Functions that edit a draft: the Match-3 level being drawn in the editor. Each returns a new draft, so that undo only
 * has to keep the old one.
 */
import { language } from "../../shell/language.js";
import { OBSTACLE_NAMES } from "../obstacles.js";
import { text } from "./text.js";

/** @import { Match3Draft as Draft } from "../../types/Match3Draft" */
/** @import { Match3DraftCell as Content } from "../../types/Match3DraftCell" */
/** @import { Match3Obstacle } from "../../types/Match3Obstacle" */
/** @import { Slide } from "../../types/Slide" */

/** The parcels that a goal asks for at first, when a spawner drops them. */
const DROPPED_PARCELS = 3;

/** @type {Draft} */
export const BLANK = {
  name: { en: "", zh: "" },
  tip: { en: "", zh: "" },
  width: 8,
  cells: Array.from({ length: 8 * 8 }, () => ({})),
  moves: 20,
  stars: null,
  goals: [],
  kinds: 6,
  weights: [],
  seekers: false,
  spawners: [],
  parcels_at_once: 1,
  portals: [],
  guide: null,
};

/** @param {Draft} draft */
export const heightOf = ({ cells, width }) => cells.length / width;

/**
 * The draft's name in the player's language, or else in the other. Undefined if it has none.
 * @param {Draft} draft
 */
export const givenName = ({ name }) => [name[language()], name.en, name.zh].find((words) => words.trim());

/** @param {Draft} draft */
export const titleOf = (draft) => givenName(draft) ?? text.untitled;

/**
 * A column's top cell that is not a hole, or its top cell if all are holes.
 * @type {(draft: Draft, column: number) => number}
 */
export function topOf({ cells, width }, column) {
  const top = cells.findIndex(({ hole }, cell) => cell % width === column && !hole);
  return top < 0 ? column : top;
}

/** @type {(draft: Draft, obstacle: Match3Obstacle) => number} */
export const layersOf = ({ cells }, obstacle) => cells.reduce((sum, cell) => sum + (cell[obstacle] ?? 0), 0);

/** @param {Draft} draft */
const drawnParcels = ({ cells }) => cells.filter(({ special }) => special === "parcel").length;

/** @param {Draft} draft */
export const dropsParcels = ({ spawners }) => spawners.some(({ parcels }) => parcels);

/**
 * How many parcels a new parcel goal would ask for, or 0 if the draft has no parcels.
 * @param {Draft} draft
 */
export const defaultParcelCount = (draft) =>
  Math.max(drawnParcels(draft), dropsParcels(draft) ? DROPPED_PARCELS : 0);

/** @type {(draft: Draft, cell: number, content: Content) => Draft} */
export function withCell(draft, cell, content) {
  const given = Object.fromEntries(Object.entries(content).filter(([, value]) => value !== undefined));
  const changed = { ...draft, cells: draft.cells.map((old, index) => (index === cell ? given : old)) };
  return content.hole ? withoutLinksAt(changed, cell) : changed;
}

/**
 * Removes any portal, and the guide (the suggested first swap), that has an end on this cell.
 * @type {(draft: Draft, cell: number) => Draft}
 */
export function withoutLinksAt(draft, cell) {
  /** @param {Slide} link */
  const isElsewhere = ({ from, to }) => from !== cell && to !== cell;
  const guide = draft.guide && isElsewhere(draft.guide) ? draft.guide : null;
  return { ...draft, guide, portals: draft.portals.filter(isElsewhere) };
}

/**
 * Adds a portal, replacing any with the same entrance or the same outlet.
 * @type {(draft: Draft, portal: Slide) => Draft}
 */
export function withPortal(draft, portal) {
  const others = draft.portals.filter(({ from, to }) => from !== portal.from && to !== portal.to);
  // A game numbers its portals in the order of their entrances.
  return { ...draft, portals: [...others, portal].sort((a, b) => a.from - b.from) };
}

/**
 * Sets a column's spawner, or removes it if none is given.
 * @type {(draft: Draft, column: number, spawner?: Draft["spawners"][number]) => Draft}
 */
export function withSpawner(draft, column, spawner) {
  const others = draft.spawners.filter((other) => other.column !== column);
  return {
    ...draft,
    spawners: [...others, ...(spawner ? [spawner] : [])].sort((a, b) => a.column - b.column),
  };
}

/**
 * Sets the number of moves, and lowers the stars' thresholds if they could no longer be reached.
 * @type {(draft: Draft, moves: number) => Draft}
 */
export function withMoves(draft, moves) {
  const stars = draft.stars?.map((left) => Math.min(left, moves - 1));
  return { ...draft, moves, stars: stars ? [stars[0], stars[1]] : null };
}

/**
 * Resizes the board, by cutting or extending it on the right and at the bottom.
 * @type {(draft: Draft, width: number, height: number) => Draft}
 */
export function resized(draft, width, height) {
  /**
   * A cell's number on a board of another width, or -1 if its column does not exist there.
   * @type {(cell: number, from: number, to: number) => number}
   */
  const renumbered = (cell, from, to) =>
    cell % from < to ? Math.floor(cell / from) * to + (cell % from) : -1;
  const cells = Array.from(
    { length: width * height },
    (_, cell) => draft.cells[renumbered(cell, width, draft.width)] ?? {},
  );
  /** @type {(link: Slide | null) => Slide[]} */
  function kept(link) {
    const [from, to] = [link?.from, link?.to].map((cell) => renumbered(cell ?? -1, draft.width, width));
    return link && cells[from] && cells[to] ? [{ from, to }] : [];
  }
  return {
    ...draft,
    width,
    cells,
    portals: draft.portals.flatMap(kept),
    guide: kept(draft.guide).at(0) ?? null,
    spawners: draft.spawners.filter(({ column }) => column < width),
  };
}

/**
 * Updates the goals after a change to the board. Painting the first of an obstacle, or the first parcel, adds its goal
 * if there is room for one. Erasing the last removes the goal.
 * @type {(before: Draft, after: Draft, mostGoals: number) => Draft}
 */
export function withGoalsSynced(before, after, mostGoals) {
  let { goals, cells } = after;
  /** @type {(type: Match3Obstacle | "parcel", had: number, has: number, recount: (count: number) => number) => void} */
  function follow(type, had, has, recount) {
    const isWanted = goals.some((goal) => goal.type === type);
    if (has === 0 && had > 0) goals = goals.filter((goal) => goal.type !== type);
    else if (isWanted)
      goals = goals.map((goal) => (goal.type === type ? { type, count: recount(goal.count) } : goal));
    else if (has > 0 && had === 0 && goals.length < mostGoals) goals = [...goals, { type, count: has }];
  }

  for (const obstacle of OBSTACLE_NAMES) {
    const layers = layersOf(after, obstacle);
    follow(obstacle, layersOf(before, obstacle), layers, () => layers);
  }
  const [had, has] = [before, after].map(defaultParcelCount);
  // A count that the designer chose stays, as long as there are enough parcels for it.
  follow("parcel", had, has, (count) => {
    if (had === has) return count;
    return count === had ? has : dropsParcels(after) ? count : Math.min(count, has);
  });
  if (has === 0 && had > 0) cells = cells.map(({ exit, ...others }) => others);
  return { ...after, goals, cells };
}
