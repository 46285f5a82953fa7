/** What each kind of tile is called aloud. */
import { bilingual } from "../shell/language.js";

export const tileText = bilingual(
  {
    names: [
      "red heart",
      "yellow star",
      "blue drop",
      "green triangle",
      "purple square",
      "orange",
      "diamond",
      "pink blossom",
    ],
  },
  { names: ["红心", "黄星星", "蓝水滴", "绿三角", "紫方块", "橙子", "钻石", "粉花"] },
);
