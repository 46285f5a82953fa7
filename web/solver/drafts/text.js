/** The English and Chinese strings for a board from a picture, or of tiles. */
import { bilingual, counted } from "../../shell/language.js";

/** @typedef {(number: number) => string} Phrase */
/** @typedef {(one: string, other: string) => string} TwoPlaces */
/** @typedef {(number: number, count: number) => string} Count */
/** @typedef {(count: number, isFewest: boolean) => string} Total */

export const text = bilingual(
  {
    helpParagraphs: [
      "Pick, paste or drop a screenshot of your game, or share it to the installed app. A photo of a screen or a toy works too. The picture is read on this device, or by your own server, and is not kept.",
      "Tiles that were read as alike have the same number, and a “?” marks a cell to check. Tap a cell to correct it. Merge joins two kinds that are really one. If the board is misplaced, Adjust its corners.",
      "Solve draws the moves on your picture. Make each in your game, then tap Next.",
    ],
    allKinds: "All kinds of puzzle",
    game: "Game",
    games: { lights: "Lights Out", pairs: "Link Pairs", match3: "Match-3" },
    solve: "Solve",
    adjust: "Adjust",
    edit: "Correct",
    editor: "Editor",
    cancel: "Cancel",

    empty: "Empty",
    wall: "Wall",
    hole: "Hole",
    /** @type {(label: string) => string} */
    kind: (label) => `Kind ${label}`,
    /** @type {(name: string, count: number) => string} */
    kindCount: (name, count) => `${name}: ${counted(count, "tile")}`,
    newKind: "New kind",
    newKindShort: "New",
    palette: "Kinds of tile",
    doubtMark: ", doubtful",
    oddMark: ", odd count",
    selectedMark: ", selected",
    moveMark: ", next move",

    /** @type {(width: number, height: number, kinds: number) => string} */
    summary: (width, height, kinds) => `${width} × ${height}, ${counted(kinds, "kind")}`,
    /** @type {(width: number, height: number, lit: number) => string} */
    lampSummary: (width, height, lit) => `${width} × ${height}, ${lit} lit`,
    readAdvice: "Alike tiles share a number. Tap any that is wrong.",
    tapAdvice: "Tap a cell to change it.",
    lampAdvice: "A full dot marks a lit lamp. Tap any that is wrong.",
    holeAdvice: "Tap where your game has no lamp.",
    swapLooks: "Swap",
    offAndOn: ["off", "on"],
    allRight: "All right",
    /** @type {(game: string) => string} */
    notThisGame: (game) => `This doesn’t look like ${game}.`,
    /** @type {Phrase} */
    toCheck: (count) => `${counted(count, "cell")} to check`,
    doubtAdvice: "Those marked “?” may be misread.",
    check: "Check",
    /** @type {Phrase} */
    oddKinds: (count) => `${counted(count, "odd kind")}`,
    oddWhy: "A tile has no partner.",
    showMe: "Show",
    pickContent: "Pick what this cell holds.",
    kindAdvice: "Tap any that doesn’t belong.",
    oddAdvice: "An odd count. Tap the stray one, or merge.",
    merge: "Merge",
    mergeWith: "Merge with which?",
    tapTheSame: "Tap another kind that is really the same.",
    textForm: "Rows of numbers, letters, words or emoji, with 0 for an empty cell and # for a wall.",
    eachDigit: "Each digit is a cell",
    take: "Use this board",

    step: "Step",
    aim: "Aim",
    bestSwaps: "Best swaps",
    clearBoard: "Clear the board",
    pairs: {
      /** @type {Count} */
      stepOf: (number, count) => `Pair ${number} of ${count}`,
      /** @type {TwoPlaces} */
      move: (one, other) => `Link ${one} and ${other}.`,
      /** @type {Total} */
      clearedIn: (count) => `That was ${counted(count, "pair")}.`,
      meanwhile: "These pairs link now.",
      movesNow: "These pairs link now. Check the rules, or shuffle in your game.",
      noMoves: "No pair links now. Shuffle in your game.",
    },
    swaps: {
      /** @type {Count} */
      stepOf: (number, count) => `Swap ${number} of ${count}`,
      /** @type {TwoPlaces} */
      move: (one, other) => `Swap ${one} with ${other}.`,
      /** @type {Total} */
      clearedIn: (count, isFewest) =>
        `That was ${counted(count, "swap")}${isFewest ? ", the fewest possible" : ""}.`,
      meanwhile: "These swaps clear most now.",
      movesNow: "This is for games with no new tiles. The best swaps are drawn.",
      noMoves: "No swap makes a line.",
    },
    rimRules: "Some rules depend on where the board ends. ",
    rimAdvice: "If rows at its rim are already cleared, Adjust it to hold them.",
    unsettled: "This board has a line, or tiles still to fall. They go with the first swap.",
    otherAnswer: "This time the search found other moves, so the steps start again.",
    cleared: "Cleared",
    /** @type {Count} */
    swapRank: (rank, tiles) => `${rank === 1 ? "Best swap" : `No. ${rank}`}: ${counted(tiles, "tile")}`,
    noSwap: "No swap makes a line",
    noSwapWhy: "Check the tiles, or shuffle in your game.",
    cannotClear: "It can’t be cleared",
    oddHeadline: "A tile has no partner",
    noAnswerYet: "No answer yet",
    searching: "Searching…",
  },
  {
    helpParagraphs: [
      "选一张游戏截图，粘贴、拖进来，或分享给装好的应用都行，拍屏幕、拍玩具也可以。图片只在本机或你自己的服务器上识别，不会保存。",
      "认作同一种的方块编号相同，标着“?”的格子请看一眼。点格子就能改；两种其实是一种，就点“合并”；棋盘没对准，就“调整”四个角。",
      "点“求解”，走法就画在你的图上。在游戏里照着走一步，再点“下一步”。",
    ],
    allKinds: "全部谜题类型",
    game: "游戏",
    games: { lights: "拉灯", pairs: "连连看", match3: "对对碰" },
    solve: "求解",
    adjust: "调整",
    edit: "修改",
    editor: "编辑器",
    cancel: "取消",

    empty: "空格",
    wall: "墙",
    hole: "空洞",
    kind: (label) => `${label} 号`,
    kindCount: (name, count) => `${name}：${count} 块`,
    newKind: "新的一种",
    newKindShort: "新的",
    palette: "方块种类",
    doubtMark: "，拿不准",
    oddMark: "，落单",
    selectedMark: "，已选中",
    moveMark: "，下一步",

    summary: (width, height, kinds) => `${width} × ${height}，${kinds} 种方块`,
    lampSummary: (width, height, lit) => `${width} × ${height}，亮着 ${lit} 盏`,
    readAdvice: "相同的方块编号相同。哪块不对点哪块。",
    tapAdvice: "点一个格子就能改。",
    lampAdvice: "实心圆点是亮着的灯。哪盏不对点哪盏。",
    holeAdvice: "游戏里哪儿没有灯，就点哪儿。",
    swapLooks: "对调",
    offAndOn: ["关", "开"],
    allRight: "都对",
    notThisGame: (game) => `这张图不像${game}。`,
    toCheck: (count) => `${count} 格拿不准`,
    doubtAdvice: "标着“?”的可能认错了。",
    check: "核对",
    oddKinds: (count) => `${count} 种落了单`,
    oddWhy: "有方块配不成对。",
    showMe: "看看",
    pickContent: "选一下这格是什么。",
    kindAdvice: "哪块不是这种，就点哪块。",
    oddAdvice: "是单数。点认错的那块，或者合并。",
    merge: "合并",
    mergeWith: "和哪种合并？",
    tapTheSame: "点另一种其实一样的方块。",
    textForm: "每行一排数字、字母、词语或表情，0 是空格，# 是墙。",
    eachDigit: "每个数字算一格",
    take: "就用这个棋盘",

    step: "步骤",
    aim: "目标",
    bestSwaps: "最佳交换",
    clearBoard: "全部消完",
    pairs: {
      stepOf: (number, count) => `第 ${number} 对，共 ${count} 对`,
      move: (one, other) => `连${one}和${other}。`,
      clearedIn: (count) => `一共 ${count} 对。`,
      meanwhile: "这些现在能连。",
      movesNow: "这些现在能连。看看规则选对没有，或在游戏里洗牌。",
      noMoves: "一对也连不了，在游戏里洗牌吧。",
    },
    swaps: {
      stepOf: (number, count) => `第 ${number} 步，共 ${count} 步`,
      move: (one, other) => `交换${one}和${other}。`,
      clearedIn: (count, isFewest) => `一共 ${count} 步${isFewest ? "，不能更少了" : ""}。`,
      meanwhile: "眼下这几步消得最多。",
      movesNow: "这适用于不补新方块的玩法。图上是最佳交换。",
      noMoves: "怎么换都连不成线。",
    },
    rimRules: "有些规则要看棋盘边在哪儿。",
    rimAdvice: "最外圈要是已经整排消掉，请“调整”棋盘把它框进来。",
    unsettled: "棋盘上已有连线，或还有方块没落下，会算在第一步里。",
    otherAnswer: "这次找到的走法和上次不同，步骤从头开始。",
    cleared: "全消完了",
    swapRank: (rank, tiles) => `${rank === 1 ? "最佳" : `第 ${rank} 名`}：消 ${tiles} 块`,
    noSwap: "怎么换都连不成线",
    noSwapWhy: "看看方块认对没有，或在游戏里洗牌。",
    cannotClear: "消不完",
    oddHeadline: "有方块落单了",
    noAnswerYet: "还没找到",
    searching: "正在找…",
  },
);
