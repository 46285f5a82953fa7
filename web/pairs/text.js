/** The words of Link Pairs. */
import { bilingual, counted } from "../shell/language.js";

export const text = bilingual(
  {
    title: "Link Pairs",
    tagline: "Join the twins",
    ending: "Board cleared!",
    rules: [
      "Tap two equal tiles. They clear if a path through empty cells joins them.",
      "The path may turn once or twice, but no more.",
      "It may also run round the outside. Clear the board to win.",
    ],
    pairsLeft: "Pairs",
    shuffle: "Shuffle",
    empty: "empty",
    size: "Board size",
    insideOnly: "Inside only",
    insideOnlyWhy: "Paths may not run round the outside",
    stuck: "No pair can be linked. Shuffle, or undo.",
    noWayKnown: "This may be a dead end. Shuffle, or undo.",
    different: "The tiles differ.",
    noPath: "No path of two turns or fewer joins them.",
    shuffled: "The tiles are shuffled.",
    /** @type {(tile: string, pairs: number) => string} */
    linked: (tile, pairs) => `Linked: ${tile}. ${counted(pairs, "pair")} left.`,
  },
  {
    title: "连连看",
    tagline: "把相同的图案连起来",
    ending: "全部消除！",
    rules: [
      "点两个相同的图案，能经空位连起来就会消除。",
      "连线最多只能拐两个弯。",
      "连线也可以绕到棋盘外面。全部消除即获胜。",
    ],
    pairsLeft: "剩余",
    shuffle: "洗牌",
    empty: "空",
    size: "棋盘大小",
    insideOnly: "不可绕外",
    insideOnlyWhy: "连线只能在棋盘内部",
    stuck: "没有能连的了，请洗牌或撤销。",
    noWayKnown: "这样下去可能消不完，请洗牌或撤销。",
    different: "两个图案不同。",
    noPath: "两个弯以内连不上。",
    shuffled: "已洗牌。",
    linked: (tile, pairs) => `消除了${tile}，还剩 ${pairs} 对。`,
  },
);
