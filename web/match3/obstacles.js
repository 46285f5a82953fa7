/**
 * The look, the sound and the text of each Match-3 obstacle; its rules are in the engine. A new obstacle needs an entry
 * here, and sprites named `OBSTACLE-LAYERS`.
 */
import { bilingual } from "../shell/language.js";

/** @import { Match3Obstacle } from "../types/Match3Obstacle" */

/**
 * @typedef {object} Obstacle
 * @property {"under" | "cell" | "over"} place whether it lies under the tile, fills the cell instead of a tile, or lies
 *   over the tile and holds it
 * @property {string} colour the colour of its splinters
 * @property {import("../audio/effects.js").EffectName} sound played when it loses a layer
 * @property {string} example a drawing for the rules, as `pictures.js` reads it; `a` to `c` are its layers
 * @property {Words} words
 */

/**
 * @typedef {object} Words
 * @property {string} name its name in a goal
 * @property {string[]} layers its description in a cell's label, for one layer, for two, and so on
 * @property {(count: number) => string} hit says that a move took so many layers
 * @property {string} rule
 */

/** @type {Record<Match3Obstacle, Obstacle>} */
export const OBSTACLES = {
  ice: {
    place: "under",
    colour: "#dff3ff",
    sound: "crack",
    example: "ab/c2",
    words: bilingual(
      {
        name: "ice",
        layers: ["on ice", "on thick ice", "on very thick ice"],
        hit: (count) => `Ice cracked: ${count}.`,
        rule: "Ice loses a layer each time the tile on it clears.",
      },
      {
        name: "冰",
        layers: ["在冰上", "在厚冰上", "在三层冰上"],
        hit: (count) => `破冰 ${count} 层。`,
        rule: "在冰上消一次，冰就碎一层。",
      },
    ),
  },

  crate: {
    place: "cell",
    colour: "#d9b25f",
    sound: "splinter",
    example: "abc/111",
    words: bilingual(
      {
        name: "bamboo crates",
        layers: ["bamboo crate", "bamboo crate, 2 layers", "bamboo crate, 3 layers"],
        hit: (count) => `Crates hit: ${count}.`,
        rule: "A bamboo crate loses a layer to a line beside it or a blast on it.",
      },
      {
        name: "竹箱",
        layers: ["竹箱", "竹箱，两层", "竹箱，三层"],
        hit: (count) => `击中竹箱 ${count} 次。`,
        rule: "在竹箱旁边消一次，或用特殊方块打中它，就拆掉一层。",
      },
    ),
  },

  chain: {
    place: "over",
    colour: "#f2c14e",
    sound: "jingle",
    example: "32/a1",
    words: bilingual(
      {
        name: "coin chains",
        layers: ["held by a coin chain"],
        hit: (count) => `Chains broken: ${count}.`,
        rule: "A coin chain holds its tile in place. Make a line through it to set it free.",
      },
      {
        name: "铜钱链",
        layers: ["被铜钱链锁住"],
        hit: (count) => `解开铜钱链 ${count} 条。`,
        rule: "被铜钱链锁住就动不了，把它连成一线才能解开。",
      },
    ),
  },

  vine: {
    place: "cell",
    colour: "#b48cf2",
    sound: "snip",
    example: "aa2/111",
    words: bilingual(
      {
        name: "wisteria vines",
        layers: ["wisteria vine"],
        hit: (count) => `Vines cut: ${count}.`,
        rule: "Cut wisteria with a line beside it or a blast. After a move that cuts none, it grows.",
      },
      {
        name: "紫藤",
        layers: ["紫藤"],
        hit: (count) => `剪断紫藤 ${count} 株。`,
        rule: "在紫藤旁边消除或打中它，就能剪断。哪一步没剪到，它就疯长。",
      },
    ),
  },
};

export const OBSTACLE_NAMES = /** @type {Match3Obstacle[]} */ (Object.keys(OBSTACLES));

/**
 * The name of the sprite for an obstacle with this many layers.
 * @type {(obstacle: Match3Obstacle, layers: number) => string}
 */
export const partOf = (obstacle, layers) => `${obstacle}-${layers}`;
