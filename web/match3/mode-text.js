/** The names and rules of the modes that have special tiles. */
import { bilingual } from "../shell/language.js";

const SPECIALS = {
  en: [
    "Four in a line make a stripe, an L or T a bomb, and five a prism. Line up a stripe or a bomb to fire it.",
    "Swap a prism with a tile to clear that kind, or any two specials for a bigger blast.",
  ],
  zh: [
    "四连出条纹，L 形、T 形出炸弹，五连出彩虹球。条纹和炸弹连成一线就引爆。",
    "彩虹球跟哪种方块换，哪种就全消。两个特殊方块换一换，威力更大！",
  ],
};

export const modeText = {
  relaxed: bilingual(
    {
      name: "Relaxed",
      tagline: "Special tiles, and no clock",
      ending: "Well played",
      rules: [
        "Swap neighbours into lines of three or more, for a point a tile. Take your time.",
        ...SPECIALS.en,
      ],
    },
    {
      name: "休闲",
      tagline: "不限时，慢慢消",
      ending: "玩得漂亮",
      rules: ["换一换相邻的方块，三个一样的连成一线就消，一个 1 分。不限时，慢慢来。", ...SPECIALS.zh],
    },
  ),
  levels: bilingual(
    {
      name: "Levels",
      tagline: "Meet the goals before the moves run out",
      ending: "Level complete",
      rules: ["Swap neighbours into lines to meet every goal. Spare moves earn stars.", ...SPECIALS.en],
    },
    {
      name: "闯关",
      tagline: "步数有限，拿下目标",
      ending: "过关！",
      rules: ["把方块连成一线，完成全部目标就过关。步数剩得越多，星星越多。", ...SPECIALS.zh],
    },
  ),
  editor: bilingual(
    { name: "Level editor", tagline: "Draw, tune and share a level" },
    { name: "关卡编辑器", tagline: "自己画关卡，调好难度发给朋友" },
  ),
  file: bilingual(
    { name: "Your level", tagline: "From the editor, a link or a file", ending: "Level complete" },
    { name: "自制关卡", tagline: "来自编辑器、链接或文件", ending: "过关！" },
  ),
};
