/** The English and Chinese strings of Link Pairs. */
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
    /** @type {Count} */
    tilesInTheWay: (tiles) => (tiles === 1 ? "A tile is in the way." : `${tiles} tiles are in the way.`),
    wallInTheWay: "A wall is in the way.",
    stayInside: "Stay inside the frame.",
    /** @type {Count} */
    tooManyTurns: (turns) => `That takes ${turns} turns, and two is the most.`,
    /** @type {(...places: string[]) => string} */
    blockedAt: (...places) => `Blocked at ${places.join("; ")}.`,
    combo: "Combo",
    praise: ["Nice!", "Great!", "Brilliant!", "Dazzling!", "Legendary!"],
    /** @type {(pairs: number, praise: string) => string} */
    comboAloud: (pairs, praise) => `Combo of ${pairs}. ${praise}`,
    /** @type {Count} */
    bestCombo: (pairs) => `Best combo: ${pairs}`,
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
    tagline: "把相同的方块连起来",
    ending: "全部消除！",
    timeUp: "时间到",
    rules: {
      link: "点两个相同的方块，能经空位连起来就会消除。",
      turns: "连线最多只能拐两个弯。",
      walls: "连线最多拐两个弯，而且不能穿墙。",
      outside: "连线也可以绕到棋盘外面。",
      inside: "连线不能越出边框。",
      gravity: "每消一对，方块都会顺着箭头滑动。",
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
    askShuffle: "洗牌后一定能消完，不算用提示。",
    goBack: "退回",
    noWayKnown: "这样下去可能消不完，洗牌后则一定可以。",
    different: "这两个不一样。",
    tilesInTheWay: (tiles) => `被 ${tiles} 个方块挡住了。`,
    wallInTheWay: "被墙挡住了。",
    stayInside: "连线不能出界哦。",
    tooManyTurns: (turns) => `要拐 ${turns} 个弯，最多两个。`,
    blockedAt: (...places) => `挡路的在${places.join("、")}。`,
    combo: "连击",
    praise: ["不错！", "漂亮！", "手真快！", "势如破竹！", "出神入化！"],
    comboAloud: (pairs, praise) => `${pairs} 连击，${praise}`,
    bestCombo: (pairs) => `最高 ${pairs} 连击`,
    shuffled: "已洗牌。",
    linked: (tile, pairs) => `消除了${tile}，还剩 ${pairs} 对。`,
    pairsToGo: (pairs) => `还剩 ${pairs} 对`,
    slid: (tiles) => `${tiles} 个方块滑动了。`,
    wentBack: (pairs) => `已退回 ${pairs} 步，现在可以消完。`,
  },
);
