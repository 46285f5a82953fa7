/** The words of Link Pairs. */
import { bilingual, counted } from "../shell/language.js";

/** @typedef {(count: number) => string} Count */

export const text = bilingual(
  {
    title: "Link Pairs",
    tagline: "Join the twins",
    ending: "Board cleared!",
    timeUp: "Time’s up",
    rules: {
      link: "Tap two equal tiles. They clear if a path through empty cells joins them.",
      turns: "The path may turn once or twice, but no more.",
      walls: "The path may turn twice at most, and never passes a wall.",
      outside: "It may also run round the outside.",
      inside: "It must stay inside the frame.",
      gravity: "After each pair, tiles slide as the arrows point.",
    },
    toWin: "Clear the board to win.",
    /** @type {(...sentences: string[]) => string} */
    paragraph: (...sentences) => sentences.join(" "),
    pairsLeft: "Pairs",
    shuffle: "Shuffle",
    empty: "empty",
    wall: "wall",
    lost: "This position is lost",
    stuck: "No pair can be linked",
    askBack: "Go back to where it could still be cleared?",
    askShuffle: "A shuffle makes it clearable, and is not help.",
    goBack: "Go back",
    noWayKnown: "This may be a dead end. A shuffle is sure to clear.",
    different: "The tiles differ.",
    noPath: "No path of two turns or fewer joins them.",
    noPathInside: "No path of two turns or fewer inside the frame.",
    shuffled: "The tiles are shuffled.",
    /** @type {(tile: string, pairs: number) => string} */
    linked: (tile, pairs) => `Linked: ${tile}. ${counted(pairs, "pair")} left.`,
    /** @type {Count} */
    pairsToGo: (pairs) => `${counted(pairs, "pair")} left`,
    /** @type {Count} */
    slid: (tiles) => `${counted(tiles, "tile")} slid.`,
    /** @type {Count} */
    wentBack: (pairs) => `Went back ${counted(pairs, "move")}. This can be cleared.`,
  },
  {
    title: "连连看",
    tagline: "把相同的图案连起来",
    ending: "全部消除！",
    timeUp: "时间到",
    rules: {
      link: "点两个相同的图案，能经空位连起来就会消除。",
      turns: "连线最多只能拐两个弯。",
      walls: "连线最多拐两个弯，而且不能穿墙。",
      outside: "连线也可以绕到棋盘外面。",
      inside: "连线不能越出边框。",
      gravity: "每消一对，牌都会顺着箭头滑动。",
    },
    toWin: "全部消除即获胜。",
    paragraph: (...sentences) => sentences.join(""),
    pairsLeft: "剩余",
    shuffle: "洗牌",
    empty: "空",
    wall: "墙",
    lost: "已成死局",
    stuck: "没有能连的了",
    askBack: "退回到最近一个能消完的局面？",
    askShuffle: "洗牌后一定能消完，且不算求助。",
    goBack: "退回",
    noWayKnown: "这样下去可能消不完，洗牌后则一定可以。",
    different: "两个图案不同。",
    noPath: "两个弯以内连不上。",
    noPathInside: "不出边框，两个弯以内连不上。",
    shuffled: "已洗牌。",
    linked: (tile, pairs) => `消除了${tile}，还剩 ${pairs} 对。`,
    pairsToGo: (pairs) => `还剩 ${pairs} 对`,
    slid: (tiles) => `${tiles} 张牌滑动了。`,
    wentBack: (pairs) => `已退回 ${pairs} 步，现在可以消完。`,
  },
);
