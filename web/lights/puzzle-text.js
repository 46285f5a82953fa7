/** The English and Chinese strings for a Lights Out puzzle with any board and rules. */
import { bilingual, counted } from "../shell/language.js";

/** @import { LightsGoal } from "../types/LightsGoal" */
/** @typedef {Record<string, string | undefined>} WordsByKey */

export const puzzleText = bilingual(
  {
    ending: "Solved!",
    matching: "Matching",
    hole: "hole",
    goalPicture: "The goal",
    wraps: "Edges wrap",
    /** @type {WordsByKey} */
    patterns: {
      plus: "Plus pattern",
      diagonal: "Diagonal pattern",
      square: "Square pattern",
      knight: "Knight pattern",
      "no-self": "Neighbours only",
      "row-column": "Row and column",
    },
    neighbours: "A lamp and its neighbours",
    shapeRule: "A press changes the lamps around it. Hold a lamp or point at it to see which.",
    otherPattern: "Custom pattern",
    ownPatterns: "Each lamp has its own pattern",
    holdToPreview: "Hold a lamp to see what it changes.",
    pointToPreview: "Point at a lamp to see what it changes.",
    patternRule: "A press changes the lamps in this pattern.",
    ownPatternRule: "Each lamp changes a pattern of its own. Hold it or point at it to see which.",
    wrapRule: " It carries on past an edge, from the other side.",
    /** @type {(last: number) => string} */
    colourRule: (last) =>
      `A lamp that changes counts up by one. After ${last} it goes back to 0, and is dark.`,
    /** @type {(goal: LightsGoal) => string} */
    goalRule: (goal) =>
      typeof goal === "number" ? " The fewer presses, the better." : " A dot shows what a lamp must become.",
    /** @type {(goal: LightsGoal, colours: number) => string} */
    goal(goal, colours) {
      if (typeof goal !== "number") return "Match the picture.";
      if (goal === 0) return "Turn every lamp off.";
      return colours === 2 ? "Light every lamp." : `Turn every lamp to ${goal}.`;
    },
    /** @type {(count: number) => string} */
    lamps: (count) => counted(count, "lamp"),
    /** @type {(count: number) => string} */
    colours: (count) => `${count} colours`,
    /** @type {(digit: number) => string} */
    colour: (digit) => `colour ${digit}`,
    /** @type {(state: string) => string} */
    shouldBe: (state) => `, should be ${state}`,
    /** @type {(count: number, places: string[]) => string} */
    changes: (count, places) =>
      `Changes ${counted(count, "lamp")}${places.length > 0 ? `: ${places.join("; ")}` : ""}.`,
    /** @type {(place: string, matching: number, all: number) => string} */
    pressed: (place, matching, all) => `Pressed ${place}. ${matching} of ${all} match the goal.`,
    playClassic: "Play Classic",
    toSolver: "Open in Solver",
    /** @type {WordsByKey} */
    refusals: {
      bad_puzzle: "The link is damaged or cut short, or it needs a newer Gridlight.",
      unsolvable: "It has no solution: no presses reach the goal. The Solver shows why.",
      already_solved: "Its lamps are at their goal already, so there is nothing to press.",
      separate_buttons: "Its buttons are separate from its lamps, so they cannot be pressed on a board.",
      too_tangled: "Its presses reach too far for a board this large to be solved during play.",
    },
  },
  {
    ending: "解开了！",
    matching: "已到位",
    hole: "空洞",
    goalPicture: "目标图案",
    wraps: "边缘相连",
    patterns: {
      plus: "十字按法",
      diagonal: "斜角按法",
      square: "九宫按法",
      knight: "马步按法",
      "no-self": "十字，不含自身",
      "row-column": "整行整列",
    },
    neighbours: "自身和相邻的灯",
    shapeRule: "每按一下，周围的灯会改变。按住或指向一盏灯即可预览。",
    otherPattern: "自定义按法",
    ownPatterns: "每盏灯的范围各不相同",
    holdToPreview: "按住一盏灯，可预览哪些灯会变。",
    pointToPreview: "指向一盏灯，可预览哪些灯会变。",
    patternRule: "每按一下，这个形状里的灯都会改变。",
    ownPatternRule: "每盏灯影响的范围各不相同，按住或指向它即可预览。",
    wrapRule: "超出边缘的部分会绕到对面。",
    colourRule: (last) => `灯每变一次，数字加一；${last} 之后回到 0，也就是熄灭。`,
    goalRule: (goal) => (typeof goal === "number" ? "步数越少越好。" : "小圆点表示这盏灯该变成什么。"),
    goal(goal, colours) {
      if (typeof goal !== "number") return "拼出目标图案。";
      if (goal === 0) return "熄灭所有的灯。";
      return colours === 2 ? "点亮所有的灯。" : `把所有的灯变成 ${goal}。`;
    },
    lamps: (count) => `${count} 盏灯`,
    colours: (count) => `${count} 种颜色`,
    colour: (digit) => `颜色 ${digit}`,
    shouldBe: (state) => `，应为${state}`,
    changes: (count, places) => `会改变 ${count} 盏灯${places.length > 0 ? `：${places.join("；")}` : ""}。`,
    pressed: (place, matching, all) => `按下${place}。${all} 盏灯中已有 ${matching} 盏到位。`,
    playClassic: "玩经典模式",
    toSolver: "用求解器打开",
    refusals: {
      bad_puzzle: "链接坏了或不完整，也可能要升级后才能打开。",
      unsolvable: "这道题无解，怎么按都到不了目标。求解器会说明原因。",
      already_solved: "所有的灯已经是目标状态，不用再按了。",
      separate_buttons: "它的按钮和灯是分开的，没法在棋盘上按。",
      too_tangled: "棋盘太大，每次按下影响的范围又太远，游戏中来不及求解。",
    },
  },
);
