/** The English and Chinese strings of the Solver. */
import { bilingual, counted } from "../shell/language.js";
import { roundedForReading, withThousands } from "../shell/numbers.js";

/** @typedef {(number: number) => string} Phrase */
/** @typedef {Record<string, string>} WordsByKey */

const NUMBER_WORDS_FROM_THREE = ["three", "four", "five", "six", "seven", "eight", "nine"];

export const text = bilingual(
  {
    title: "Solver",
    about: "About the Solver",
    helpParagraphs: [
      "Stuck in Lights Out, Link Pairs or Match-3? Show a screenshot, and the moves are drawn on it.",
      "For any puzzle in which one press switches several lights, pick its kind with New, then tap in its lights, or paste it as text. For dials, levers and statues, “Something else” learns what each button does.",
      "Press the marked lights in your game, in any order. With more than two colours, a mark’s number says how often. Steps takes you through them one by one.",
      "“Fewest possible” is proven. Where it is not, you see how many presses any solution needs at least, and can search longer.",
    ],
    controls: "Solver controls",
    board: "Puzzle",
    buttons: "Buttons",
    offline: "Can’t reach the server. Your board is kept, and is solved when the server is back.",
    /** @type {Phrase} */
    badLink: (side) =>
      `This link’s puzzle could not be read. It may be damaged, or larger than ${side} × ${side}.`,
    refused: "This could not be solved",

    orTapItIn: "Or tap it in",
    kinds: {
      pairs: ["Link Pairs", "Onet, Shisen-Sho"],
      match3: ["Match-3", "Gems, sweets"],
      grid: ["Grid", "Lights Out, tiles, panels"],
      dials: ["Row of dials", "Each turns its neighbours"],
      hexagons: ["Hexagons", "Six neighbours each"],
      triangle: ["Triangle", "A pyramid of lights"],
      ring: ["Ring", "Torches in a circle"],
      cube: ["Cube", "Lights on six faces"],
      merlin: ["Merlin", "The Magic Square"],
      other: ["Something else", "Levers, statues, any dials"],
    },
    pasteInstead: "Paste it as text",
    newPuzzle: "New",
    anotherKind: "Start from another kind of puzzle",

    yourPuzzle: "Your puzzle",
    countThings:
      "How many things turn or light up, how many positions does each have, and how many buttons can you press?",
    things: "Things",
    states: "States of each",
    /** @type {Phrase} */
    thingCount: (count) => counted(count, "thing"),
    /** @type {(name: string) => string} */
    buttonNamed: (name) => `Button ${name}`,
    /** @type {(name: string, number: number, count: number) => string} */
    buttonOf: (name, number, count) => `Button ${name} (${number} of ${count})`,
    /** @type {(name: string, hasSteps: boolean) => string} */
    tryButton: (name, hasSteps) =>
      `Press ${name} once in your game. Then tap what changed${hasSteps ? ", once for each step that it moved" : ""}.`,
    /** @type {Phrase} */
    turnsBy: (steps) => `moves ${counted(steps, "step")}`,
    stays: "stays",
    thenSetStates: "Last, you will set each thing as it stands in your game now.",
    fromOne: "My game counts from 1",
    moreBelow: "More below",
    rename: "Rename",
    renameWhy: "Call the buttons what you like, such as “left” or “red lever”.",
    /** @type {(pressed: number, count: number) => string} */
    buttonsToPress: (pressed, count) =>
      pressed ? `Press ${pressed} of ${counted(count, "button")}` : counted(count, "button"),
    /** @type {(presses: [name: string, times: number][], hasCounts: boolean) => string} */
    inWords(presses, hasCounts) {
      const howOften = (/** @type {number} */ times) =>
        [hasCounts ? " once" : "", " twice"][times - 1] ?? ` ${NUMBER_WORDS_FROM_THREE[times - 3]} times`;
      const parts = presses.map(([name, times]) => name + howOften(times));
      return parts.length > 1 ? `${parts.slice(0, -1).join(", ")}, then ${parts.at(-1)}` : parts[0];
    },

    /** @type {WordsByKey} */
    shapes: {
      hexagon: "Hexagon",
      triangle: "Triangle",
      cube: "Cube",
      ring: "Ring of",
      chain: "Row of",
      merlin: "Merlin",
    },
    /** @type {WordsByKey} */
    shapeSize: {
      hexagon: "Along a side",
      triangle: "Along a side",
      cube: "Along an edge",
      ring: "Lights",
      chain: "Dials",
    },
    /** @type {WordsByKey} */
    shapeAdvice: {
      hexagon: "A press changes a light and the six around it.",
      triangle: "A press changes a light and those that touch it.",
      cube: "The cube is unfolded: its top, its four sides and its bottom. A press reaches round the edges.",
      ring: "A press changes a light and the two beside it.",
      chain:
        "A press turns a dial and those beside it. If yours work differently, choose New and Something else.",
      merlin:
        "Merlin is always 3 × 3. A corner changes its block of four, a side its three, and the middle a plus.",
    },
    layers: "Layers",
    size: "Size",
    width: "Width",
    height: "Height",
    usualSizes: "Usual sizes",
    /** @type {Phrase} */
    sizeLimit: (side) => `Up to ${side} × ${side}. Holes make other shapes.`,
    dropsButtons: "A new size replaces this puzzle’s own buttons with a press pattern.",
    done: "Done",

    rules: "Rules",
    pattern: "A press changes",
    /** @type {WordsByKey} */
    patterns: {
      plus: "Plus",
      diagonal: "Diagonal",
      square: "Square",
      "no-self": "Neighbours",
      knight: "Knight",
      "row-column": "Row and column",
    },
    custom: "Custom",
    customPattern: "Custom pattern",
    drawPattern: "Light what a press in the middle changes.",
    pressedLight: "the pressed light",
    ownButtons: "Own buttons",
    replaceButtons: "Replace the buttons?",
    losesButtons: "A pattern takes the place of this puzzle’s own buttons. Undo brings them back.",
    replace: "Replace",
    keepButtons: "Keep them",
    goal: "Goal",
    goals: { off: "All off", on: "All on", same: "All alike", drawn: "Drawn" },
    goalSummary: { off: "All off", on: "All on", same: "All alike", drawn: "Drawn goal" },
    colours: "Colours",
    /** @type {Phrase} */
    colourCount: (colours) => `${colours}\u00a0colours`,
    /** @type {Phrase} */
    stateCount: (states) => `${states}\u00a0states`,
    /** @type {Phrase} */
    allAt: (state) => `All ${state}`,
    /** @type {WordsByKey} */
    shapePatterns: { plus: "Itself and its neighbours", "no-self": "Only its neighbours" },
    wrap: "Wrap around",
    wrapWhy: "Opposite edges are joined.",
    wrapped: "Wrap",
    surface: "How they are joined",
    /** @type {WordsByKey} */
    surfaces: { cylinder: "Cylinder", torus: "Torus", mobius: "Möbius", klein: "Klein" },

    brush: "What a tap draws",
    brushes: { lights: "Lights", holes: "Holes", goal: "Goal" },
    now: "As it is now",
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
    dialInvitation: [
      "Set them as they are now",
      "Tap each until it matches your game. The answer appears at once.",
    ],
    alreadySolved: ["Already solved", "These lights match the goal."],
    solving: "Solving…",
    /** @type {Phrase} */
    presses: (count) => `${withThousands(count)} ${count === 1 ? "press" : "presses"}`,
    proven: "Fewest possible",
    /** @type {Phrase} */
    atLeast: (count) => `Unproven: at least ${withThousands(count)}`,
    /** @type {Phrase} */
    fewestAre: (count) => `The fewest are ${withThousands(count)}`,
    another: "Another",
    /** @type {(rank: number, count: number) => string} */
    rank: (rank, count) => `Solution ${withThousands(rank)} of ${withThousands(count)}`,
    oneSolution: "Only solution",
    /** @type {(count: number, rounded: boolean) => string} */
    count: (count, rounded) => (rounded ? `About ${roundedForReading(count)}` : withThousands(count)),
    solutions: " solutions",
    searchLonger: "Search longer",
    searching: "Searching for fewer presses",
    /** @type {(round: number, rounds: number) => string} */
    round: (round, rounds) => `Searching, round ${round} of ${rounds}`,
    stop: "Stop",
    noSolution: "No solution",
    whyNoSolution:
      "Every press switches an even number of the marked lights, but an odd number of them must change.",
    /** @type {(colours: number, start: number, goal: number) => string} */
    whyNoSolutionInColours: (colours, start, goal) =>
      `Add up each marked number times its mark. Divide by ${colours}: the remainder is ${start} now and ${goal} at the goal, and no press changes it.`,
    /** @type {Phrase} */
    whyNoSolutionInGeneral: (colours) =>
      `Add up each marked number times its mark, and divide by ${colours}. No press changes the remainder, and the goal has another.`,
    tooLarge: "Too large for these rules",
    /** @type {Phrase} */
    mostCells: (cells) =>
      `With them this page takes up to ${withThousands(cells)} cells. The command “gridlight solve” takes more.`,

    stepControls: "Step controls",
    back: "Back",
    next: "Next",
    pressesMade: "Presses made",
    /** @type {(press: number, presses: number) => string} */
    pressOf: (press, presses) => `Step ${withThousands(press)} of ${withThousands(presses)}`,
    /** @type {(place: string) => string} */
    pressAt: (place) => `Press ${place}.`,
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
    helpParagraphs: [
      "拉灯、连连看、对对碰卡关了？给它看张截图，走法就画在图上。",
      "被“按一下、变一片”的谜题难住了？点“新建”选一种样式，照着点出亮着的灯，或直接粘贴文本。转盘、拉杆、雕像之类的机关，可以选“其他机关”，告诉它每个按钮的作用。",
      "在你的游戏里按下带标记的灯，顺序不限。多于两种颜色时，标记上的数字就是要按的次数。“分步”会带你一步一步按。",
      "“已是最少”是经过证明的。还没证明时，会告诉你至少要几步，你可以让它接着找。",
    ],
    controls: "求解器操作",
    board: "谜题",
    buttons: "按钮",
    offline: "连不上服务器。棋盘还在，连上就接着解。",
    badLink: (side) => `链接里的谜题读不出来，可能已损坏，或超过了 ${side} × ${side}。`,
    refused: "没解出来",

    orTapItIn: "或者自己点出来",
    kinds: {
      pairs: ["连连看", "两两相连"],
      match3: ["对对碰", "宝石、糖果"],
      grid: ["方格", "拉灯、地砖、面板"],
      dials: ["一排转盘", "每个都会带动两旁"],
      hexagons: ["六边形", "每盏灯有六个邻居"],
      triangle: ["三角形", "堆成金字塔的灯"],
      ring: ["圆环", "围成一圈的火把"],
      cube: ["立方体", "六个面上都有灯"],
      merlin: ["Merlin", "九宫魔方阵"],
      other: ["其他机关", "拉杆、雕像、任意转盘"],
    },
    pasteInstead: "粘贴文本",
    newPuzzle: "新建",
    anotherKind: "换一种谜题",

    yourPuzzle: "你的谜题",
    countThings: "有几个会转或会亮的机关？每个有几种状态？你能按的按钮有几个？",
    things: "机关数",
    states: "每个的状态数",
    thingCount: (count) => `${count} 个机关`,
    buttonNamed: (name) => `按钮 ${name}`,
    buttonOf: (name, number, count) => `按钮 ${name}（${number} / ${count}）`,
    tryButton: (name, hasSteps) =>
      `在游戏里按一次 ${name}，再点出变了的机关${hasSteps ? "，转了几格就点几下" : ""}。`,
    turnsBy: (steps) => `转 ${steps} 格`,
    stays: "不变",
    thenSetStates: "最后，请把每个机关调成游戏里现在的样子。",
    fromOne: "我的游戏从 1 开始数",
    moreBelow: "下面还有",
    rename: "改名",
    renameWhy: "给按钮起个顺口的名字，比如“左边”或“红拉杆”。",
    buttonsToPress: (pressed, count) => (pressed ? `${count} 个按钮中要按 ${pressed} 个` : `${count} 个按钮`),
    inWords(presses, hasCounts) {
      const parts = presses.map(([name, times]) => (hasCounts ? `${name} ${times} 次` : name));
      return parts.length > 1
        ? `按 ${parts.slice(0, -1).join("、")}，再按 ${parts.at(-1)}`
        : `按 ${parts[0]}`;
    },

    shapes: {
      hexagon: "六边形",
      triangle: "三角形",
      cube: "立方体",
      ring: "圆环",
      chain: "一排",
      merlin: "Merlin",
    },
    shapeSize: {
      hexagon: "每边灯数",
      triangle: "每边灯数",
      cube: "每条棱的灯数",
      ring: "灯数",
      chain: "转盘数",
    },
    shapeAdvice: {
      hexagon: "每按一下，这盏灯和周围六盏都会改变。",
      triangle: "每按一下，这盏灯和紧挨着的灯都会改变。",
      cube: "这是立方体的展开图：顶面、四个侧面和底面。按下的效果会越过棱。",
      ring: "每按一下，这盏灯和两旁的灯都会改变。",
      chain: "每按一下，这个转盘和两旁的都会转动。你的不是这样？点“新建”，选“其他机关”。",
      merlin: "Merlin 总是 3 × 3。角改变所在的四格，边改变所在的三格，中心改变一个十字。",
    },
    layers: "层数",
    size: "大小",
    width: "宽度",
    height: "高度",
    usualSizes: "常用大小",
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
    },
    custom: "自定义",
    customPattern: "自定义按法",
    drawPattern: "点亮按下正中那盏灯时会改变的灯。",
    pressedLight: "被按下的灯",
    ownButtons: "自带按钮",
    replaceButtons: "要替换按钮吗？",
    losesButtons: "选用按法后，谜题自带的按钮会被替换。撤销可以找回。",
    replace: "替换",
    keepButtons: "保留",
    goal: "目标",
    goals: { off: "全灭", on: "全亮", same: "全部一致", drawn: "自己画" },
    goalSummary: { off: "全灭", on: "全亮", same: "全部一致", drawn: "自绘目标" },
    colours: "颜色数",
    colourCount: (colours) => `${colours} 色`,
    stateCount: (states) => `${states} 态`,
    allAt: (state) => `全为 ${state}`,
    shapePatterns: { plus: "自身和相邻的灯", "no-self": "只有相邻的灯" },
    wrap: "边缘相连",
    wrapWhy: "上下相接，左右相接。",
    wrapped: "相连",
    surface: "相连的方式",
    surfaces: { cylinder: "圆柱", torus: "环面", mobius: "莫比乌斯", klein: "克莱因瓶" },

    brush: "点击时绘制",
    brushes: { lights: "灯", holes: "空洞", goal: "目标" },
    now: "现在的样子",
    paste: "粘贴",
    clear: "清空",
    link: "链接",
    copied: "这道题的链接复制好了。",
    play: "试玩",
    steps: "分步",

    invitation: ["点出亮着的灯", "照着你的游戏点，该按哪些灯会立刻标出。"],
    dialInvitation: ["调成现在的样子", "逐个点到与游戏一致，答案会立刻出现。"],
    alreadySolved: ["已经解开", "这些灯与目标一致。"],
    solving: "正在求解…",
    presses: (count) => `${withThousands(count)} 步`,
    proven: "已是最少",
    atLeast: (count) => `未证明最少：至少 ${withThousands(count)} 步`,
    fewestAre: (count) => `最少 ${withThousands(count)} 步`,
    another: "换一种",
    rank: (rank, count) => `第 ${withThousands(rank)} / ${withThousands(count)} 种解法`,
    oneSolution: "唯一解",
    count: (count, rounded) => (rounded ? `约 ${roundedForReading(count)}` : withThousands(count)),
    solutions: " 种解法",
    searchLonger: "继续搜索",
    searching: "正在搜索更少的步数",
    round: (round, rounds) => `搜索中，第 ${round} / ${rounds} 轮`,
    stop: "停止",
    noSolution: "无解",
    whyNoSolution: "每按一下，带标记的灯总有偶数盏切换，而其中需要改变的却是奇数盏。",
    whyNoSolutionInColours: (colours, start, goal) =>
      `把带标记的灯各乘以标记再相加：除以 ${colours} 余 ${start}，目标却余 ${goal}，而怎么按都不会改变这个余数。`,
    whyNoSolutionInGeneral: (colours) =>
      `把带标记的灯各乘以标记再相加：除以 ${colours} 的余数怎么按都不变，目标的余数却不同。`,
    tooLarge: "超出这种规则的上限",
    mostCells: (cells) =>
      `这种规则下，本页最多支持 ${withThousands(cells)} 格。更大的棋盘请用命令“gridlight solve”。`,

    stepControls: "分步操作",
    back: "上一步",
    next: "下一步",
    pressesMade: "已按步数",
    pressOf: (press, presses) => `第 ${withThousands(press)} / ${withThousands(presses)} 步`,
    pressAt: (place) => `按下${/^\w/.test(place) ? " " : ""}${place}。`,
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
