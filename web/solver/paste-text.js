/** The words of the sheet for pasted text. */
import { bilingual, counted } from "../shell/language.js";
import { hasButtonList } from "./sketch.js";

/** @typedef {(number: number) => string} Phrase */
/** @typedef {(symbol: string) => string} SymbolPhrase */

export const text = bilingual(
  {
    title: "Paste a puzzle",
    field: "The puzzle as text",
    forms:
      "Rows of digits or symbols, with _ for a hole. Also JSON, plain PBM, a Flip game ID or a button list.",
    solve: "Solve",
    /** @type {(line: number, column: number) => string} */
    place: (line, column) => `Line ${line}, column ${column}: `,
    faults: {
      no_board: "There is no board here.",
      uneven_rows: "This row is not as long as the first.",
      one_or_several:
        "This could be one board or several. Put a title such as “Level 2” above each board, and nothing between the rows of one.",
      row_or_header:
        "This line could be a row or the board’s size. If it is the size, take it out; if not, take out its spaces.",
      too_large: "This is too large.",
      malformed: "The text breaks the rules of its form here.",
    },
    /** @type {SymbolPhrase} */
    unknownSymbol: (symbol) => `“${symbol}” is no cell of this board.`,
    whichIsLit: "Which symbol is a lit light?",
    /** @type {SymbolPhrase} */
    isLit: (symbol) => `${symbol} is lit`,
    /** @type {Phrase} */
    needsColours: (colours) => `This board needs ${colours} colours.`,
    /** @type {Phrase} */
    useColours: (colours) => `Use ${colours} colours`,
    /** @type {Phrase} */
    whichPuzzle: (count) => `There are ${count} puzzles. Which one?`,
    /** @type {(number: number, sketch: import("../types/Sketch").Sketch) => string} */
    entry: (number, sketch) =>
      `${number}: ${hasButtonList(sketch) ? counted(sketch.start.length, "light") : `${sketch.width} × ${sketch.height}`}`,
    tooLarge: "Too large for this page: ",
    refused: "This text could not be read.",
    tooLong: "It takes up to 1 MiB of text.",
    /** @type {Phrase} */
    tooMany: (most) => `It takes up to ${most} puzzles at a time.`,
    /** @type {(facts: { number: number, width: number, height: number, most: number }) => string} */
    tooWide: ({ number, width, height, most }) =>
      `Puzzle ${number} is ${width} × ${height}, and the limit is ${most} × ${most}. The command “gridlight solve” takes more.`,
    /** @type {(facts: { number: number, most_cells: number }) => string} */
    tooManyCells: ({ number, most_cells }) =>
      `Puzzle ${number} has more than ${most_cells} lights or buttons. The command “gridlight solve” takes more.`,
  },
  {
    title: "粘贴谜题",
    field: "谜题的文本",
    forms: "每行一排数字或符号，_ 表示空洞。也支持 JSON、文本 PBM、Flip 游戏 ID 和按钮列表。",
    solve: "求解",
    place: (line, column) => `第 ${line} 行第 ${column} 列：`,
    faults: {
      no_board: "这里没有棋盘。",
      uneven_rows: "这一行与第一行不一样长。",
      one_or_several:
        "这可能是一个棋盘，也可能是几个。请在每个棋盘上方加上“关卡 2”这样的标题，同一棋盘的各行之间不要留其他内容。",
      row_or_header: "这一行可能是一排灯，也可能是棋盘大小。若是大小，请删去它；否则请删去其中的空格。",
      too_large: "内容太大。",
      malformed: "这里不符合该格式的写法。",
    },
    unknownSymbol: (symbol) => `“${symbol}”不是这个棋盘的格子。`,
    whichIsLit: "哪个符号表示亮着的灯？",
    isLit: (symbol) => `${symbol} 是亮的`,
    needsColours: (colours) => `这个棋盘需要 ${colours} 种颜色。`,
    useColours: (colours) => `改用 ${colours} 种颜色`,
    whichPuzzle: (count) => `共有 ${count} 道谜题，要解哪一道？`,
    entry: (number, sketch) =>
      `${number}：${hasButtonList(sketch) ? `${sketch.start.length} 盏灯` : `${sketch.width} × ${sketch.height}`}`,
    tooLarge: "超出本页的上限：",
    refused: "未能读取这段文本。",
    tooLong: "文本最多 1 MiB。",
    tooMany: (most) => `一次最多 ${most} 道谜题。`,
    tooWide: ({ number, width, height, most }) =>
      `第 ${number} 道谜题为 ${width} × ${height}，上限是 ${most} × ${most}。更大的棋盘请用命令“gridlight solve”。`,
    tooManyCells: ({ number, most_cells }) =>
      `第 ${number} 道谜题的灯或按钮超过 ${most_cells} 个。更大的谜题请用命令“gridlight solve”。`,
  },
);
