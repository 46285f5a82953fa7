/** The English and Chinese strings of the level editor. Those of a level's faults are in `../fault-text.js`. */
import { bilingual, counted } from "../../shell/language.js";
import { withThousands } from "../../shell/numbers.js";

/** @typedef {(count: number) => string} Count */
/** @typedef {(name: string) => string} Named */

export const text = bilingual(
  {
    title: "Level editor",
    away: "Can’t reach the server. Your level is kept, and the bots go on when it is back.",
    about: "How to make a level",
    helpParagraphs: [
      "Pick a brush, then tap or drag on the board. Tap a cell again to take the paint off. A dot is a random tile.",
      "Bots play your level as you draw. Tune sets the moves and stars for the win rate that you want; tap the rates to choose it.",
      "Every change is saved in this browser, and your levels are in the export under Records.",
    ],
    /** @type {(label: string, value: string) => string} */
    labelled: (label, value) => `${label}: ${value}`,

    yourLevels: "Your levels",
    welcome: "Make a level of your own",
    welcomeWhy: "Paint a board, let the bots tune it, and send it to a friend.",
    newLevel: "New level",
    startFrom: "Start from…",
    builtIn: "One of the game’s levels",
    editCopy: "Edit a copy",
    untitled: "Untitled level",
    duplicate: "Duplicate",
    /** @type {Named} */
    copyOf: (name) => `${name} (copy)`,
    /** @type {Named} */
    added: (name) => `Added: ${name}.`,
    delete: "Delete",
    askDelete: "Delete this level?",
    deleteWhy: "This cannot be undone. Links that you have shared will still work.",
    keep: "Keep it",
    /** @type {Named} */
    deleted: (name) => `Deleted: ${name}.`,

    tools: "Editor controls",
    redo: "Redo",
    stepped: { undo: "Undone.", redo: "Redone." },
    play: "Play",
    done: "Done",
    remove: "Remove",
    randomTile: "random tile",
    /** @type {Named} */
    faultHere: (fault) => `. Fault: ${fault}`,

    brushesLabel: "Brushes",
    moreBrushes: "More brushes",
    mirror: "Mirror",
    mirrorOn: "Both halves are painted at once",
    mirrorOff: "Off",
    layers: "Layers",
    /** @type {Count} */
    layerCount: (count) => counted(count, "layer"),
    brushes: {
      ice: "Ice",
      crate: "Crate",
      chain: "Chain",
      vine: "Vine",
      parcel: "Parcel",
      portal: "Moon gate",
      hole: "Hole",
      eraser: "Eraser",
      exit: "Parcel exit",
      spawner: "Dragon spout",
      guide: "First swap",
    },
    hints: {
      portal: "A portal: tap where tiles go in",
      outlet: "Now tap where they come out",
      tile: "It starts here in every game",
      special: "Paint a tile on it to fix its kind",
      exit: "With none, the whole bottom is one",
      spawner: "Tap a column to choose its drops",
      guide: "Tap a tile for the hand to point at",
      neighbour: "Now tap its neighbour",
    },

    nameAndTip: "Name and tip",
    words: { name: "Name", tip: "Tip for the player" },
    otherWords: { name: "Name in Chinese", tip: "Tip in Chinese" },
    wordsWhy: "One language is enough: it stands in for the other.",

    movesAndStars: "Moves and stars",
    moves: "Moves",
    /** @type {Count} */
    movesUnit: (count) => (count === 1 ? "move" : "moves"),
    movesLeftFor: ["Left for two stars", "Left for three stars"],
    movesWhy: "Stars go by the moves left after a win. Tune sets all three for you.",

    goal: "Goal",
    goals: "Goals",
    noGoals: "none",
    addGoal: "Add a goal",
    goalsWhy: "A level needs at least one goal.",
    /** @type {Count} */
    allOf: (count) => `all ${count}`,

    board: "Board",
    columns: "Columns",
    rows: "Rows",
    kinds: "Kinds of tile",
    /** @type {Count} */
    kindCount: (count) => counted(count, "kind"),
    seekers: "Squares make sky lanterns",
    weights: "How often each kind drops",

    /** @type {Count} */
    spawnerOf: (column) => `Spout of column ${column}`,
    dropsParcels: "Drops parcels",
    parcelsAtOnce: "Parcels at once",
    spawnerWhy: "Its other drops, by weight. The first is a random tile.",

    winRates: "Bots’ win rates",
    botsWins: "Bots’ wins",
    bots: { random: "Random", casual: "Casual", greedy: "Greedy", search: "Search" },
    botsWhy: {
      random: "Any swap that clears",
      casual: "Overlooks swaps, as people do",
      greedy: "The best swap in sight",
      search: "Thinks a move ahead",
    },
    /** @type {Count} */
    games: (count) => `${withThousands(count)} ${count === 1 ? "game" : "games"}`,
    stale: ", out of date",
    ratesWhy: "± is the 95% margin. Bots compare levels well, but people may fare differently.",
    wantedRate: "Wanted",
    tuningBot: "Bot to tune for",
    tune: "Tune",
    /** @type {Count} */
    tuneTo: (percent) => `Tune ${percent}%`,
    /** @type {Count} */
    tuning: (percent) => `Looking for the moves that win ${percent}%…`,
    /** @type {(moves: number, games: number) => string} */
    trying: (moves, games) => `Trying ${counted(moves, "move")} on ${withThousands(games)} games…`,
    /** @type {(moves: number, bot: string, percent: number, margin: number) => string} */
    tuned: (moves, bot, percent, margin) =>
      `Set to ${counted(moves, "move")}: ${bot} wins ${percent}%\u00a0±${margin}.`,
    /** @type {(stars: number[]) => string} */
    starsSet: ([two, three]) => ` Two stars with ${two} left, three with ${three}.`,
    /** @type {Count} */
    missed: (wanted) => `No number of moves gives ${wanted}%; this is the nearest. `,
    /** @type {(wanted: number, bot: string, moves: number) => string} */
    neverWon: (wanted, bot, moves) =>
      `No number of moves gives ${wanted}%: ${bot} never won, even with ${moves}. Nothing was changed.`,

    shareLevel: "Share this level",
    link: "Link to this level",
    linkWhy: "The link holds the whole level as it is now. A friend can play it, and edit a copy.",
    saveFile: "Save a level file",
    fileWhy: "Plain text, for the app and for the command line.",
  },
  {
    title: "关卡编辑器",
    away: "连不上服务器。关卡都还在，连上后电脑会接着试玩。",
    about: "怎样做一关",
    helpParagraphs: [
      "选一支画笔，在棋盘上点或拖。再点一下同一格，就能去掉。小圆点代表随机方块。",
      "你一边画，电脑一边试玩。“调到”按你要的胜率定好步数和星级；点胜率那一栏可以改目标。",
      "每次改动都会存在这个浏览器里，“纪录”里的导出也包含你的关卡。",
    ],
    labelled: (label, value) => `${label}：${value}`,

    yourLevels: "我的关卡",
    welcome: "做一关自己的",
    welcomeWhy: "画好棋盘，让电脑调好难度，再发给朋友。",
    newLevel: "新建关卡",
    startFrom: "改编现成的",
    builtIn: "游戏自带的关卡",
    editCopy: "编辑副本",
    untitled: "未命名关卡",
    duplicate: "复制",
    copyOf: (name) => `${name}（副本）`,
    added: (name) => `已添加：${name}。`,
    delete: "删除",
    askDelete: "删除这一关？",
    deleteWhy: "删了就找不回来了。已经分享出去的链接还能用。",
    keep: "留着",
    deleted: (name) => `已删除：${name}。`,

    tools: "编辑工具",
    redo: "重做",
    stepped: { undo: "已撤销。", redo: "已重做。" },
    play: "试玩",
    done: "完成",
    remove: "去掉",
    randomTile: "随机方块",
    faultHere: (fault) => `。有问题：${fault}`,

    brushesLabel: "画笔",
    moreBrushes: "更多画笔",
    mirror: "左右对称",
    mirrorOn: "画一边，另一边跟着画",
    mirrorOff: "已关闭",
    layers: "层数",
    layerCount: (count) => `${count} 层`,
    brushes: {
      ice: "冰",
      crate: "竹箱",
      chain: "铜钱链",
      vine: "紫藤",
      parcel: "礼盒",
      portal: "月门",
      hole: "空洞",
      eraser: "橡皮",
      exit: "礼盒出口",
      spawner: "龙头",
      guide: "首步引导",
    },
    hints: {
      portal: "传送门：先点方块进去的那一格",
      outlet: "再点方块出来的那一格",
      tile: "每局开始时都在这一格",
      special: "在上面画个方块，就能指定种类",
      exit: "不画的话，最底下都是出口",
      spawner: "点一列，选它落下什么",
      guide: "点一个方块，开局时小手会指向它",
      neighbour: "再点和它相邻的方块",
    },

    nameAndTip: "名字和小贴士",
    words: { name: "名字", tip: "给玩家的小贴士" },
    otherWords: { name: "英文名字", tip: "英文小贴士" },
    wordsWhy: "只写一种语言也行，另一种会沿用它。",

    movesAndStars: "步数和星级",
    moves: "步数",
    movesUnit: () => "步",
    movesLeftFor: ["两星要剩几步", "三星要剩几步"],
    movesWhy: "过关时剩的步数决定星级。也可以让电脑一键调好。",

    goal: "目标",
    goals: "目标",
    noGoals: "还没有",
    addGoal: "添加目标",
    goalsWhy: "一关至少要有一个目标。",
    allOf: (count) => `全部 ${count}`,

    board: "棋盘",
    columns: "列数",
    rows: "行数",
    kinds: "方块种类",
    kindCount: (count) => `${count} 种`,
    seekers: "田字形出孔明灯",
    weights: "每种方块落下的比例",

    spawnerOf: (column) => `第 ${column} 列的龙头`,
    dropsParcels: "落下礼盒",
    parcelsAtOnce: "同时最多几个",
    spawnerWhy: "其余按下面的比例落下，第一项是随机方块。",

    winRates: "电脑的胜率",
    botsWins: "电脑胜率",
    bots: { random: "随手", casual: "普通", greedy: "贪心", search: "高手" },
    botsWhy: {
      random: "能消就行",
      casual: "像人一样会看漏",
      greedy: "只挑眼前最好的一步",
      search: "会多想一步",
    },
    games: (count) => `${withThousands(count)} 局`,
    stale: "，已过时",
    ratesWhy: "± 是 95% 置信度下的误差。电脑的胜率适合比较难度，真人玩起来会有出入。",
    wantedRate: "目标胜率",
    tuningBot: "按哪个电脑来调",
    tune: "调好步数",
    tuneTo: (percent) => `调到 ${percent}%`,
    tuning: (percent) => `正在找胜率 ${percent}% 的步数……`,
    trying: (moves, games) => `正在用 ${withThousands(games)} 局试 ${moves} 步……`,
    tuned: (moves, bot, percent, margin) => `已定为 ${moves} 步：“${bot}”胜率 ${percent}%\u00a0±${margin}。`,
    starsSet: ([two, three]) => `剩 ${two} 步得两星，剩 ${three} 步得三星。`,
    missed: (wanted) => `多少步都调不到 ${wanted}%，这是最接近的。`,
    neverWon: (wanted, bot, moves) =>
      `多少步都调不到 ${wanted}%：给“${bot}” ${moves} 步也没赢过。关卡没有改动。`,

    shareLevel: "分享这一关",
    link: "这一关的链接",
    linkWhy: "链接里就是现在这一关的全部内容。朋友能直接玩，也能复制一份来改。",
    saveFile: "保存关卡文件",
    fileWhy: "纯文本，游戏和命令行都能打开。",
  },
);
