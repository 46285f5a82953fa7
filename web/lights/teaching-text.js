/** The English and Chinese strings that explain: a hint's reason, the method for 5 × 5, and the review of a win. */
import { bilingual, counted } from "../shell/language.js";

export const reasonText = bilingual(
  {
    wins: "This press wins.",
    takes_back: "Your press here was a detour: take it back.",
    /** @type {(lamp: string) => string} */
    last_to_reach: (lamp) => `Working down, no later press fixes ${lamp}.`,
    last_row: "A chase alone leaves the last row wrong: start here.",
    shortcut: "A chase alone would win, but this way is shorter.",
    in_solution: "This press is part of a solution.",
    lampAbove: "the lamp above",
    lampItself: "this lamp",
    lampDashed: "the dashed lamp",
  },
  {
    wins: "按下它就赢了！",
    takes_back: "这盏按了反而绕远，把它抵消掉。",
    last_to_reach: (lamp) => `从上往下按，过了这里就够不着${lamp}了。`,
    last_row: "光往下赶，最后一行收不了尾，先按这里。",
    shortcut: "直接往下赶也能赢，先按这里更省步。",
    in_solution: "解法里有这一步。",
    lampAbove: "上面那盏灯",
    lampItself: "这盏灯",
    lampDashed: "虚线框的灯",
  },
);

export const methodText = bilingual(
  {
    /** @type {(wrong: string) => string[]} */
    steps: (wrong) => [
      `Row by row, press under each ${wrong} lamp.`,
      "Find your last row in the table, and press its dots in the top row.",
      "Chase down once more.",
    ],
    table: "From the last row to the top row",
    topRow: "Top row",
    lastRow: "Last row",
    /** @type {(lamps: string[], columns: number[]) => string} */
    entry: (lamps, columns) =>
      `Last row ${lamps.join(", ")}: in the top row, press column ${columns.join(" and ")}.`,
    practise: "Practise it",
  },
  {
    steps: (wrong) => [
      `从上往下，哪盏灯${wrong}着，就按它下面那盏。`,
      "在表里找到最后一行，照着圆点按第一行。",
      "再往下赶一遍，搞定！",
    ],
    table: "看最后一行，按第一行",
    topRow: "按第一行",
    lastRow: "最后一行",
    entry: (lamps, columns) => `最后一行是${lamps.join("、")}：按第一行的第 ${columns.join("、")} 盏。`,
    practise: "去练练",
  },
);

export const reviewText = bilingual(
  {
    open: "Review the wasted presses",
    cost: "Shows the answer, so replays today count as helped.",
    title: "Review",
    yours: "Yours",
    best: "Fewest",
    legend: "A dot is a press. A ringed number counts wasted ones.",
    /** @type {(count: number) => string} */
    cancelled: (count) => `${count} presses on the same lamps cancelled out.`,
    /** @type {(count: number) => string} */
    detour: (count) =>
      `A quiet pattern, a set of presses that changes nothing, would have saved ${counted(count, "press", "presses")}.`,
    /** @type {(places: string) => string} */
    wastedAt: (places) => `Wasted: ${places}.`,
    /** @type {(places: string) => string} */
    pressAt: (places) => `Press: ${places}.`,
    /** @type {(places: string[]) => string} */
    list: (places) => places.join("; "),
    /** @type {(count: number) => string} */
    lamps: (count) => counted(count, "lamp"),
  },
  {
    open: "复盘：哪几步白按了？",
    cost: "会看到答案，今天再玩这局算用了提示。",
    title: "复盘",
    yours: "你的",
    best: "最少",
    legend: "圆点是按过的灯，圈里的数字是白按的步数。",
    cancelled: (count) => `有 ${count} 步重复按了同一盏灯，互相抵消了。`,
    detour: (count) => `有一组灯全按一遍等于没按，叫“隐身图案”，用上它能省 ${count} 步。`,
    wastedAt: (places) => `白按了：${places}。`,
    pressAt: (places) => `要按：${places}。`,
    list: (places) => places.join("；"),
    lamps: (count) => `${count} 盏灯`,
  },
);
