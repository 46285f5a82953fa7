/** The names of Link Pairs' boards and rules. */
import { bilingual } from "../shell/language.js";

export const variantText = bilingual(
  {
    board: "Board",
    gravity: "Gravity",
    insideOnly: "Inside only",
    insideOnlyWhy: "Paths may not run round the outside",
    gravities: {
      none: "Tiles stay put",
      down: "Tiles fall",
      up: "Tiles rise",
      left: "Tiles slide left",
      right: "Tiles slide right",
      "in-vertical": "Rows close in",
      "in-horizontal": "Columns close in",
      "out-vertical": "Rows part",
      "out-horizontal": "Columns part",
    },
    layouts: {
      pillars: "Pillars",
      lantern: "Lantern",
      hourglass: "Hourglass",
      pagoda: "Pagoda",
      courtyard: "Courtyard",
      gate: "Gate",
      terraces: "Terraces",
      pinwheel: "Pinwheel",
    },
  },
  {
    board: "棋盘",
    gravity: "重力",
    insideOnly: "不可绕外",
    insideOnlyWhy: "连线只能在棋盘内部",
    gravities: {
      none: "原地不动",
      down: "向下落",
      up: "向上升",
      left: "向左滑",
      right: "向右滑",
      "in-vertical": "上下靠拢",
      "in-horizontal": "左右靠拢",
      "out-vertical": "上下分开",
      "out-horizontal": "左右分开",
    },
    layouts: {
      pillars: "廊柱",
      lantern: "灯笼",
      hourglass: "沙漏",
      pagoda: "宝塔",
      courtyard: "庭院",
      gate: "牌坊",
      terraces: "梯田",
      pinwheel: "风车",
    },
  },
);
