/** The English and Chinese strings for puzzles with a par: the levels and the endless ones. */
import { bilingual, counted } from "../shell/language.js";

export const levelsText = bilingual(
  { name: "Puzzles", tagline: "Turn each pattern off, at par", ending: "Solved!" },
  { name: "闯关", tagline: "用最少的步数熄灭图案", ending: "解开了！" },
);

export const endlessText = bilingual(
  { name: "Endless", tagline: "Random puzzles, easy to expert", ending: "Solved!" },
  { name: "无尽", tagline: "随机谜题，难度任选", ending: "解开了！" },
);

export const parText = bilingual(
  {
    /** @type {(par: number) => string} */
    par: (par) => `Par ${par}`,
    perfect: "Perfect!",
    atPar: "Par: nobody can do it in fewer.",
    /** @type {(over: number, par: number) => string} */
    overPar: (over, par) => `${over} over the par of ${par}`,
    /** @type {(par: number, limit: number) => string} */
    starRule: (par, limit) =>
      `Turn every lamp off. Par is ${counted(par, "press", "presses")}, the fewest possible, and earns three stars. Up to ${limit} earn two.`,
    difficulty: "Difficulty",
    difficulties: { easy: "Easy", medium: "Medium", hard: "Hard", expert: "Expert" },
    descriptions: {
      easy: "A few presses on a small board.",
      medium: "More presses, often around holes.",
      hard: "Larger boards, joined edges and diagonals.",
      expert: "Long solutions, under any rules.",
    },
  },
  {
    par: (par) => `标准 ${par} 步`,
    perfect: "完美！",
    atPar: "正好是标准步数，没人能更少！",
    overPar: (over, par) => `比标准步数 ${par} 多了 ${over} 步`,
    starRule: (par, limit) =>
      `熄灭所有的灯。标准步数是 ${par}，不可能更少，做到就得三颗星；${limit} 步以内得两颗。`,
    difficulty: "难度",
    difficulties: { easy: "简单", medium: "中等", hard: "困难", expert: "专家" },
    descriptions: {
      easy: "小棋盘，几步就能解开。",
      medium: "步数更多，常有空洞。",
      hard: "棋盘更大，还有相连的边缘和斜角按法。",
      expert: "解法很长，各种规则都会出现。",
    },
  },
);
