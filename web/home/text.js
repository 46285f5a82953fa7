/** The English and Chinese strings of the home page. */
import { bilingual } from "../shell/language.js";

export const text = bilingual(
  {
    name: "Gridlight",
    motto: "Three classic grid puzzles",
    play: "Play",
    continue: "Continue",
    solver: { title: "Solver", tagline: "Reads screenshots" },
    atlas: { title: "Atlas", tagline: "Giant solutions" },
  },
  {
    name: "格子灯会",
    motto: "三款经典，一场灯会",
    play: "开始",
    continue: "继续",
    solver: { title: "求解器", tagline: "截图就能解" },
    atlas: { title: "万花镜", tagline: "解法里的花纹" },
  },
);
