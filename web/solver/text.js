/** The words of the Solver. */
import { bilingual, counted } from "../shell/language.js";
import { grouped, roughly } from "../shell/numbers.js";

/** @typedef {(number: number) => string} Phrase */

export const text = bilingual(
  {
    title: "Solver",
    about: "About the Solver",
    story: [
      "Stuck on a puzzle in which one press switches several lights? Set its size and rules, then tap in its lights, or paste it as text. Choose Holes or Goal to draw those instead.",
      "Press the marked lights in your game, in any order. With more than two colours, a mark’s number says how often. Steps takes you through them one by one.",
      "“Fewest possible” is proven. Where it is not, you see how many presses any solution needs at least, and can search longer.",
    ],
    controls: "Solver controls",
    board: "Puzzle",
    buttons: "Buttons",
    offline: "Can’t reach the server. Your board is kept, and is solved when the server is back.",
    badLink: "This link’s puzzle could not be read.",
    refused: "This could not be solved",

    size: "Size",
    width: "Width",
    height: "Height",
    usualSizes: "Usual sizes",
    /** @type {(what: string) => string} */
    less: (what) => `${what}: one less`,
    /** @type {(what: string) => string} */
    more: (what) => `${what}: one more`,
    /** @type {Phrase} */
    sizeLimit: (side) => `Up to ${side} × ${side}. Holes make other shapes.`,
    dropsButtons: "A new size replaces this puzzle’s own buttons with a press pattern.",
    done: "Done",

    rules: "Rules",
    pattern: "A press changes",
    patterns: {
      plus: "Plus",
      diagonal: "Diagonal",
      square: "Square",
      "no-self": "Neighbours",
      knight: "Knight",
      "row-column": "Row and column",
      custom: "Custom",
    },
    customPattern: "Custom pattern",
    drawPattern: "Light what a press in the middle changes.",
    pressedLight: "the pressed light",
    ownButtons: "Own buttons",
    goal: "Goal",
    goals: { off: "All off", on: "All on", drawn: "Drawn" },
    goalSummary: { off: "All off", on: "All on", drawn: "Drawn goal" },
    colours: "Colours",
    /** @type {Phrase} */
    colourCount: (colours) => `${colours} colours`,
    wrap: "Wrap around",
    wrapWhy: "Opposite edges are joined.",
    wrapped: "Wrap",

    brush: "What a tap draws",
    brushes: { lights: "Lights", holes: "Holes", goal: "Goal" },
    paste: "Paste",
    clear: "Clear",
    link: "Link",
    copied: "Link to this puzzle copied.",
    play: "Play",
    steps: "Steps",

    invitation: [
      "Tap the lights that are on",
      "Copy them from your game. The presses that solve it appear at once.",
    ],
    alreadySolved: ["Already solved", "These lights match the goal."],
    solving: "Solving…",
    /** @type {Phrase} */
    presses: (count) => `${grouped(count)} ${count === 1 ? "press" : "presses"}`,
    proven: "Fewest possible",
    /** @type {Phrase} */
    atLeast: (count) => `Unproven: at least ${grouped(count)}`,
    oneSolution: "Only solution",
    /** @type {(count: number, rounded: boolean) => string} */
    count: (count, rounded) => (rounded ? `About ${roughly(count)}` : grouped(count)),
    solutions: " solutions",
    searchLonger: "Search longer",
    searching: "Searching for fewer presses",
    /** @type {(round: number, rounds: number) => string} */
    round: (round, rounds) => `Searching, round ${round} of ${rounds}`,
    stop: "Stop",
    noSolution: "No solution",
    whyNot:
      "Every press switches an even number of the marked lights, but an odd number of them must change.",
    /** @type {(colours: number, start: number, goal: number) => string} */
    whyNotInColours: (colours, start, goal) =>
      `Add up each marked light times its mark: the remainder by ${colours} is ${start}, the goal’s is ${goal}, and no press changes it.`,
    tooLarge: "Too large for these rules",
    /** @type {Phrase} */
    mostCells: (cells) =>
      `With them this page takes up to ${grouped(cells)} cells. The command “gridlight solve” takes more.`,

    stepControls: "Step controls",
    back: "Back",
    next: "Next",
    pressesMade: "Presses made",
    /** @type {(press: number, presses: number) => string} */
    pressOf: (press, presses) => `Step ${grouped(press)} of ${grouped(presses)}`,
    /** @type {(place: string) => string} */
    pressAt: (place) => `Press ${place}.`,
    /** @type {Phrase} */
    button: (number) => `button ${number}`,
    solved: "Solved!",
    /** @type {Phrase} */
    solvedIn: (count) => `The goal is reached in ${counted(count, "press", "presses")}.`,

    lit: "lit",
    dark: "dark",
    hole: "hole",
    /** @type {Phrase} */
    colour: (digit) => `colour ${digit}`,
    /** @type {Phrase} */
    toPress: (times) => (times === 1 ? ", press" : `, press ${times} times`),
    marked: ", marked",
    /** @type {Phrase} */
    weighted: (weight) => `, marked ${weight}`,
  },
  {
    title: "求解器",
    about: "关于求解器",
    story: [
      "被“按一下、变一片”的谜题难住了？选好大小和规则，照着点出亮着的灯，或直接粘贴文本。切换到“空洞”或“目标”，可以画出它们。",
      "在你的游戏里按下带标记的灯，顺序不限。多于两种颜色时，标记上的数字就是要按的次数。“分步”会带你逐步完成。",
      "“已是最少”是经过证明的。尚未证明时，会显示任何解法至少需要几步，你可以继续搜索。",
    ],
    controls: "求解器操作",
    board: "谜题",
    buttons: "按钮",
    offline: "连不上服务器。棋盘已保留，恢复连接后会自动求解。",
    badLink: "无法读取链接中的谜题。",
    refused: "未能求解",

    size: "大小",
    width: "宽度",
    height: "高度",
    usualSizes: "常用大小",
    less: (what) => `${what}减一`,
    more: (what) => `${what}加一`,
    sizeLimit: (side) => `最大 ${side} × ${side}。其他形状可以用空洞画出。`,
    dropsButtons: "改变大小后，谜题自带的按钮会换成普通的按法。",
    done: "完成",

    rules: "规则",
    pattern: "每按一下改变",
    patterns: {
      plus: "十字",
      diagonal: "斜角",
      square: "九宫",
      "no-self": "仅四邻",
      knight: "马步",
      "row-column": "整行整列",
      custom: "自定义",
    },
    customPattern: "自定义按法",
    drawPattern: "点亮按下正中那盏灯时会改变的灯。",
    pressedLight: "被按下的灯",
    ownButtons: "自带按钮",
    goal: "目标",
    goals: { off: "全灭", on: "全亮", drawn: "自己画" },
    goalSummary: { off: "全灭", on: "全亮", drawn: "自绘目标" },
    colours: "颜色数",
    colourCount: (colours) => `${colours} 色`,
    wrap: "边缘相连",
    wrapWhy: "上下相接，左右相接。",
    wrapped: "相连",

    brush: "点击时绘制",
    brushes: { lights: "灯", holes: "空洞", goal: "目标" },
    paste: "粘贴",
    clear: "清空",
    link: "链接",
    copied: "已复制这道谜题的链接。",
    play: "试玩",
    steps: "分步",

    invitation: ["点出亮着的灯", "照着你的游戏点，该按哪些灯会立刻标出。"],
    alreadySolved: ["已经解开", "这些灯与目标一致。"],
    solving: "正在求解…",
    presses: (count) => `${grouped(count)} 步`,
    proven: "已是最少",
    atLeast: (count) => `未证明最少：至少 ${grouped(count)} 步`,
    oneSolution: "唯一解",
    count: (count, rounded) => (rounded ? `约 ${roughly(count)}` : grouped(count)),
    solutions: " 种解法",
    searchLonger: "继续搜索",
    searching: "正在搜索更少的步数",
    round: (round, rounds) => `搜索中，第 ${round} / ${rounds} 轮`,
    stop: "停止",
    noSolution: "无解",
    whyNot: "每按一下，带标记的灯总有偶数盏切换，而其中需要改变的却是奇数盏。",
    whyNotInColours: (colours, start, goal) =>
      `把带标记的灯各乘以标记再相加：除以 ${colours} 余 ${start}，目标却余 ${goal}，而怎么按都不会改变这个余数。`,
    tooLarge: "超出这种规则的上限",
    mostCells: (cells) =>
      `这种规则下，本页最多支持 ${grouped(cells)} 格。更大的棋盘请用命令“gridlight solve”。`,

    stepControls: "分步操作",
    back: "上一步",
    next: "下一步",
    pressesMade: "已按步数",
    pressOf: (press, presses) => `第 ${grouped(press)} / ${grouped(presses)} 步`,
    pressAt: (place) => `按下${place}。`,
    button: (number) => `第 ${number} 个按钮`,
    solved: "解开了！",
    solvedIn: (count) => `用 ${count} 步达成目标。`,

    lit: "亮",
    dark: "灭",
    hole: "空洞",
    colour: (digit) => `颜色 ${digit}`,
    toPress: (times) => (times === 1 ? "，要按" : `，要按 ${times} 次`),
    marked: "，带标记",
    weighted: (weight) => `，标记为 ${weight}`,
  },
);
