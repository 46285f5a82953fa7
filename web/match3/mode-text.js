/** The names and rules of the modes that have special tiles. */
import { bilingual } from "../shell/language.js";

const SPECIALS = {
  en: [
    "Four in a line make a stripe, an L or T a bomb, and five a prism. Line up a stripe or a bomb to fire it.",
    "Swap a prism with a tile to clear that kind, or any two specials for a bigger blast.",
  ],
  zh: [
    "四连生成条纹，L 形或 T 形生成炸弹，五连生成棱镜。条纹和炸弹连成一线即可引爆。",
    "棱镜与图块交换可消除全部同类；两个特殊图块互换，威力更大。",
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
      tagline: "特殊图块，不限时间",
      ending: "玩得漂亮",
      rules: ["交换相邻图块，三个或更多连成一线即可消除，每个得 1 分。不限时间。", ...SPECIALS.zh],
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
      tagline: "在步数用完前达成目标",
      ending: "过关！",
      rules: ["交换相邻图块连成一线，达成全部目标即可过关。剩余步数越多，星越多。", ...SPECIALS.zh],
    },
  ),
  file: bilingual(
    { name: "Your level", tagline: "From a level file", ending: "Level complete" },
    { name: "自制关卡", tagline: "来自关卡文件", ending: "过关！" },
  ),
};
