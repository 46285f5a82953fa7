/** The name of each kind of Match-3 tile, for goals and screen readers. */
import { bilingual } from "../shell/language.js";

export const tileText = bilingual(
  {
    names: [
      "red lantern",
      "yellow star",
      "blue diamond",
      "green gourd",
      "purple pavilion",
      "orange fish",
      "pale rabbit",
      "pink lotus",
    ],
  },
  { names: ["红灯笼", "黄星灯", "蓝菱灯", "绿葫芦", "紫宫灯", "橙鱼灯", "玉兔灯", "粉莲灯"] },
);
