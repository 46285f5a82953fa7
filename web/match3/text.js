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
    classic: "Classic",
    score: "Score",
    timeLeft: "Time left",
    empty: "empty",
    noLine: "No line. The tiles swap back.",
    swapDropped: "Those tiles have moved.",
    reshuffled: "No move left: the tiles are shuffled.",
    hurry: "Ten seconds left.",
    /** @type {(points: number, score: number) => string} */
    scored: (points, score) => `${counted(points, "tile")} cleared. Score ${score}.`,
    /** @type {(depth: number) => string} */
    cascade: (depth) => `Cascade ×${depth}`,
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
    classic: "经典",
    score: "得分",
    timeLeft: "剩余时间",
    empty: "空",
    noLine: "没有连成一线，图块已换回。",
    swapDropped: "这两个图块已经移动了。",
    reshuffled: "无路可走，已重新洗牌。",
    hurry: "还剩十秒。",
    scored: (points, score) => `消除 ${points} 个，得分 ${score}。`,
    cascade: (depth) => `${depth} 连击`,
  },
);
