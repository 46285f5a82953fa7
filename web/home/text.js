/** The words of the home page. */
import { bilingual } from "../shell/language.js";

export const text = bilingual(
  {
    name: "Gridlight",
    motto: "Three classic grid puzzles",
    play: "Play",
    continue: "Continue",
    solver: { title: "Solver", tagline: "Any toggle puzzle" },
    atlas: { title: "Atlas", tagline: "Giant solutions" },
  },
  {
    name: "Gridlight",
    motto: "三款经典方格小游戏",
    play: "开始",
    continue: "继续",
    solver: { title: "求解器", tagline: "破解各种拉灯谜题" },
    atlas: { title: "万花镜", tagline: "巨型棋盘的解" },
  },
);
