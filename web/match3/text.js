/** The words of Match-3. */
import { bilingual, counted } from "../shell/language.js";

export const text = bilingual(
  {
    title: "Match-3",
    tagline: "Swap, clear, cascade",
    ending: "Time’s up",
    rules: [
      "Swipe a tile, or tap it and then a neighbour, to swap them.",
      "Three or more in a line clear, for a point each. New tiles fall in.",
      "Each swap that clears wins back 2 seconds. Play until the bar is empty.",
    ],
    score: "Score",
    empty: "empty",
    noLine: "No line. The tiles swap back.",
    swapDropped: "Those tiles have moved.",
    reshuffled: "No move left: the tiles are shuffled.",
    /** @type {(points: number, score: number) => string} */
    scored: (points, score) => `${counted(points, "tile")} cleared. Score ${score}.`,
    /** @type {(depth: number) => string} */
    cascade: (depth) => `Cascade ×${depth}`,

    comma: ", ",
    hole: "hole",
    onIce: ["", "on ice", "on thick ice"],
    powers: {
      row: "row stripe",
      column: "column stripe",
      bomb: "bomb",
      prism: "prism",
      cross: "two stripes",
      wide_cross: "stripe and bomb",
      big_bomb: "two bombs",
      prism_stripes: "prism and stripe",
      prism_bombs: "prism and bomb",
      two_prisms: "two prisms",
    },
    /** @type {(names: string) => string} */
    fired: (names) => `Fired: ${names}.`,
    /** @type {(name: string, place: string) => string} */
    made: (name, place) => `New ${name} at ${place}.`,

    tip: "Tip",
    wholeTip: "Read the whole tip",
    openFile: "Open a level file",
    open: "Open",
    fileRefused: "This level can’t be played",
    unreadableFile: "The file could not be read.",
    chooseAgain: "Choose a file",
    outOfMoves: "Out of moves",
    /** @type {(wants: string) => string} */
    shortBy: (wants) => `Still wanted: ${wants}`,
    moves: "Moves left",
    /** @type {(count: number) => string} */
    goals: (count) => (count === 1 ? "Goal" : "Goals"),
    goalNames: { score: "points", ice: "ice" },
    /** @type {(name: string, left: number) => string} */
    wanted: (name, left) => (left > 0 ? `${name}: ${left} to go.` : `${name}: done.`),
    /** @type {(count: number) => string} */
    movesLeft: (count) => `${counted(count, "move")} left.`,
    /** @type {(stars: number) => string} */
    atStake: (stars) => `${counted(stars, "star")} at stake.`,
    /** @type {(spare: number[]) => string} */
    starRule: ([two, three]) => ` Win with ${counted(two, "move")} left for two, or ${three} for three.`,
  },
  {
    title: "对对碰",
    tagline: "交换、消除、连击",
    ending: "时间到",
    rules: [
      "滑动图块，或先后点两个相邻的图块，即可交换。",
      "三个或更多连成一线就会消除，每个得 1 分，新图块随即落下。",
      "每次成功消除加 2 秒，时间耗尽则游戏结束。",
    ],
    score: "得分",
    empty: "空",
    noLine: "没有连成一线，图块已换回。",
    swapDropped: "这两个图块已经移动了。",
    reshuffled: "无路可走，已重新洗牌。",
    scored: (points, score) => `消除 ${points} 个，得分 ${score}。`,
    cascade: (depth) => `${depth} 连击`,

    comma: "，",
    hole: "空洞",
    onIce: ["", "在冰上", "在厚冰上"],
    powers: {
      row: "横条纹",
      column: "竖条纹",
      bomb: "炸弹",
      prism: "棱镜",
      cross: "双条纹",
      wide_cross: "条纹加炸弹",
      big_bomb: "双炸弹",
      prism_stripes: "棱镜加条纹",
      prism_bombs: "棱镜加炸弹",
      two_prisms: "双棱镜",
    },
    fired: (names) => `触发：${names}。`,
    made: (name, place) => `${place}生成了${name}。`,

    tip: "小贴士",
    wholeTip: "查看完整的小贴士",
    openFile: "打开关卡文件",
    open: "打开",
    fileRefused: "这个关卡无法游玩",
    unreadableFile: "无法读取这个文件。",
    chooseAgain: "选择文件",
    outOfMoves: "步数用完了",
    shortBy: (wants) => `还差：${wants}`,
    moves: "剩余步数",
    goals: () => "目标",
    goalNames: { score: "分数", ice: "冰" },
    wanted: (name, left) => (left > 0 ? `${name}：还差 ${left}。` : `${name}：已完成。`),
    movesLeft: (count) => `还剩 ${count} 步。`,
    atStake: (stars) => `可得 ${stars} 颗星。`,
    starRule: ([two, three]) => `过关时剩 ${two} 步得两星，剩 ${three} 步得三星。`,
  },
);
