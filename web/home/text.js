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
    records: "Records",
    noRecord: "No record yet",
    recordsWhy: "Finish a game without help to set a record.",
  },
  {
    name: "Gridlight",
    motto: "三款经典方格小游戏",
    play: "开始",
    continue: "继续",
    solver: "破解各种拉灯谜题",
    atlas: "巨型棋盘的解",
    records: "纪录",
    noRecord: "暂无纪录",
    recordsWhy: "不借助提示完成一局，即可留下纪录。",
  },
);
