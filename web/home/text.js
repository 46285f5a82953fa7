/** The words of the home page. */
import { bilingual } from "../shell/language.js";

export const text = bilingual(
  {
    name: "Gridlight",
    motto: "Three classic grid puzzles",
    play: "Play",
    continue: "Continue",
    solver: "Any toggle puzzle",
    atlas: "Giant solutions",
    done: "Done",
    toDo: "New",
  },
  {
    name: "Gridlight",
    motto: "三款经典方格小游戏",
    play: "开始",
    continue: "继续",
    solver: "破解各种拉灯谜题",
    atlas: "巨型棋盘的解",
    done: "完成",
    toDo: "新题",
  },
);
