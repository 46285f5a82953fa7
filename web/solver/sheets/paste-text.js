/** The English and Chinese strings of the sheet for pasted text. */
import { bilingual, counted, language } from "../../shell/language.js";
import { hasButtonList } from "../sketch.js";

/** @import { Note } from "../../types/Note" */
/** @import { Reason } from "../../types/Reason" */
/** @typedef {(number: number) => string} Phrase */
/** @typedef {(symbol: string) => string} SymbolPhrase */

export const text = bilingual(
  {
    title: "Paste a puzzle",
    field: "The puzzle as text",
    readAs: "Read as",
    asBoard: "Board or list",
    asGraph: "Graph",
    orTiles: "Or is it a board of tiles?",
    asMatrix: "Matrix",
    forms: {
      board:
        "Rows of digits or symbols, an array, a button list such as (A,B) (B,C), a Flip game ID or a link.",
      graph: "Two labels a line for each edge. Also DIMACS, graph6 or an adjacency matrix.",
      matrix: "A row for each button, with its steps on each light.",
    },
    byColumns: "Solve with a column for each button",
    solve: "Solve",
    /** @type {(line: number, column: number) => string} */
    place: (line, column) => `Line ${line}, column ${column}: `,
    /**
     * Notes on how the text was read. The page asks about the other kinds of note, or ignores them.
     * @type {Partial<Record<Note["kind"], (note: Note) => string>>}
     */
    notes: {
      skipped: ({ line, text }) => `Skipped line ${line}: “${text}”.`,
      row_numbers: () => "The first column was read as row numbers.",
      counting_cells: ({ line }) => `The numbers that count up from line ${line} were read as lights.`,
      row_like_header: ({ line }) => `Line ${line} was read as a row, and not as a size.`,
      empty_column: () => "An empty column at the edge was left out.",
      named_twice: ({ text }) =>
        `Light ${text} is named twice, but turns once. For two steps write ${text}:2.`,
      counted_from_one: () => "The lights were counted from 1.",
      counted_from_zero: () => "The lights were counted from 0.",
      graph_header: ({ line }) => `Line ${line} was read as the numbers of vertices and edges.`,
      separate_part: ({ line }) => `Line ${line} was read as a part of the graph.`,
    },
    /** @type {Phrase} */
    moreNotes: (count) => `And ${counted(count, "more line")}.`,
    states: "States",
    howManyStates: "How many states does each light have?",
    goalOrStart: "What is the pattern in brackets?",
    isStart: "What I have now",
    isGoal: "The goal",
    /** @type {Phrase} */
    rowOrSquare: (cells) => `Are these ${cells} lights one row, or a square?`,
    oneRow: "One row",
    /** @type {Phrase} */
    useStates: (last) => `States 1 to ${last}`,
    whichIsLit: "Which symbol is a lit light?",
    /** @type {SymbolPhrase} */
    isLit: (symbol) => `${symbol} is lit`,
    /** @type {Phrase} */
    needsColours: (colours) =>
      `This board needs ${colours} colours. If that digit numbers a row or column, take those numbers out.`,
    /** @type {Phrase} */
    useColours: (colours) => `Use ${colours} colours`,
    /** @type {Phrase} */
    whichPuzzle: (count) => `There are ${count} puzzles. Which one?`,
    /** @type {(number: number, sketch: import("../../types/Sketch").Sketch) => string} */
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
    readAs: "读取方式",
    asBoard: "棋盘或列表",
    asGraph: "图",
    orTiles: "还是说，这是一盘方块？",
    asMatrix: "矩阵",
    forms: {
      board: "每行一排数字或符号，也可以是数组、(A,B) (B,C) 这样的按钮列表、Flip 游戏 ID 或链接。",
      graph: "每行两个名称表示一条边。也支持 DIMACS、graph6 和邻接矩阵。",
      matrix: "每个按钮一行，写出它让每盏灯转几格。",
    },
    byColumns: "按每个按钮一列求解",
    solve: "求解",
    place: (line, column) => `第 ${line} 行第 ${column} 列：`,
    notes: {
      skipped: ({ line, text }) => `已跳过第 ${line} 行：“${text}”。`,
      row_numbers: () => "第一列已当作行号。",
      counting_cells: ({ line }) => `从第 ${line} 行起递增的数字已当作灯。`,
      row_like_header: ({ line }) => `第 ${line} 行已当作一排，而不是大小。`,
      empty_column: () => "边上全空的一列已略去。",
      named_twice: ({ text }) => `灯 ${text} 写了两次，但只转一格。要转两格请写 ${text}:2。`,
      counted_from_one: () => "灯从 1 开始编号。",
      counted_from_zero: () => "灯从 0 开始编号。",
      graph_header: ({ line }) => `第 ${line} 行已当作顶点数和边数。`,
      separate_part: ({ line }) => `第 ${line} 行已当作图的一部分。`,
    },
    moreNotes: (count) => `另有 ${count} 行。`,
    states: "状态数",
    howManyStates: "每盏灯有几种状态？",
    goalOrStart: "方括号里的图案是什么？",
    isStart: "现在的样子",
    isGoal: "目标",
    rowOrSquare: (cells) => `这 ${cells} 盏灯是一排，还是方阵？`,
    oneRow: "一排",
    useStates: (last) => `状态为 1 到 ${last}`,
    whichIsLit: "哪个符号表示亮着的灯？",
    isLit: (symbol) => `${symbol} 是亮的`,
    needsColours: (colours) => `这个棋盘需要 ${colours} 种颜色。若该数字是行号或列号，请删去这些编号。`,
    useColours: (colours) => `改用 ${colours} 种颜色`,
    whichPuzzle: (count) => `共有 ${count} 道谜题，要解哪一道？`,
    entry: (number, sketch) =>
      `${number}：${hasButtonList(sketch) ? `${sketch.start.length} 盏灯` : `${sketch.width} × ${sketch.height}`}`,
    tooLarge: "超出本页的上限：",
    refused: "这段文本没读懂。",
    tooLong: "文本最多 1 MiB。",
    tooMany: (most) => `一次最多 ${most} 道谜题。`,
    tooWide: ({ number, width, height, most }) =>
      `第 ${number} 道谜题为 ${width} × ${height}，上限是 ${most} × ${most}。更大的棋盘请用命令“gridlight solve”。`,
    tooManyCells: ({ number, most_cells }) =>
      `第 ${number} 道谜题的灯或按钮超过 ${most_cells} 个。更大的谜题请用命令“gridlight solve”。`,
  },
);

/** @typedef {{ [Kind in Reason["type"]]: (reason: Extract<Reason, { type: Kind }>) => string }} ReasonWords */

/** The engine gives each reason in English. Its type makes a missing translation an error. @type {ReasonWords} */
const CHINESE_REASONS = {
  no_board: () => "这里没有棋盘，请一行一行地写出格子。",
  too_few_boards: ({ found, expected }) => `应有 ${expected} 个棋盘，却只有 ${found} 个。`,
  too_many_boards: ({ expected }) => `应只有 ${expected} 个棋盘，后面却还有内容。`,
  wrong_count: ({ found, expected }) => `这一行说有 ${expected} 个棋盘，实际却有 ${found} 个。`,
  whole_puzzle: () => "这里应是棋盘，却是一道完整的谜题。",
  one_or_several: () =>
    "这可能是一个棋盘，也可能是几个。请在每个棋盘上方加上“关卡 2”这样的标题，同一棋盘的各行之间不要留空行。",
  one_row_or_several: ({ rows }) => `这可能是一排，也可能是 ${rows} 排。请每排写一行，或把格子均匀隔开。`,
  row_or_header: () => "这一行可能是一排灯，也可能是棋盘大小。若是大小，请删去它；否则请删去其中的空格。",
  wrong_header: ({ rows, width }) =>
    `这一行既不像大小也不像一排灯，与下面 ${rows} 行、每行 ${width} 格对不上。`,
  wrong_size: ({ cells, rows, board }) => `这 ${rows} 行共 ${cells} 格，拼不成 ${board}。`,
  uneven_rows: ({ found, expected }) => `这一行与第一行不一样长：它有 ${found} 格，第一行有 ${expected} 格。`,
  empty_cell: () => "这里有一个空格子，灭的灯请写 0。",
  mixed_delimiters: () => "同一行里既有逗号又有分号。请用换行或 / 结束每一排。",
  bars: () => "| 表示一排结束，格子之间请用空格或逗号。",
  row_in_title: () => "这像是一排灯，请让它单独成行。若是标题，请改写或删去。",
  bad_row: ({ symbol }) => `这一行像是一排灯，但“${symbol}”不是格子。若是标题，请改写或删去。`,
  bad_array: () => "数组里的每一排都要放在括号里，且至少有一格。",
  unclosed: ({ bracket }) => `这个 ${bracket} 没有闭合。`,
  unknown_symbol: ({ symbol }) => `“${symbol}”不是这个棋盘的格子。`,
  dashes: () => "这些短横若是格子，请改成点；否则请删去。",
  spaces_for_off: () => "这些空格可能是灭的灯，也可能只是间隔。请把灭的灯写成 .，或删去所有空格。",
  which_is_lit: ({ symbols }) => `${symbols.join(" 和 ")} 都可能表示亮着的灯。`,
  needs_colours: ({ digit, colours }) => `只有 ${colours} 种颜色，数字 ${digit} 太大了。`,
  no_such_state: ({ first, last }) => `没有这种状态：状态从 ${first} 到 ${last}。`,
  not_one_cell: () => "一格只能是一个数字或符号，或 true、false、null。",
  no_buttons: () => "图案后面没有 (0,2) 这样的按钮。",
  bad_button: () => "按钮应写成 (0,2)、(A,C) 或 (0:2,1:-1)。",
  no_such_light: ({ first, last }) => `没有这盏灯：灯的编号从 ${first} 到 ${last}。`,
  unnamed_lights: () => "灯要按 A、B、C… 或数字的顺序命名，但这一盏前面有遗漏。",
  rows_as_buttons: () => "这像是一排排的格子或转动格数，而按钮列出的是灯的编号。请改写成棋盘或矩阵。",
  steps_differ: () => "这盏灯写了两次，转动的格数却不同。",
  flip_length: ({ found, needed }) => `Flip 游戏 ID 的这一部分应有 ${needed} 位，却有 ${found} 位。`,
  flip_seed: () => "这是 Flip 的随机种子，只有 Flip 自己能展开。请改为复制游戏 ID。",
  flip_save: () => "这不是完整的 Flip 存档。",
  bad_id: () => "这个谜题 ID 已损坏或不完整，也可能来自更新的版本。",
  pbm_header: () => "PBM 图像的开头应是 P1、宽度和高度，后两者为正整数。",
  pbm_short: ({ row, size }) => `图像应有 ${size} 格，却在第 ${row} 行就结束了。`,
  pbm_long: ({ size }) => `图像应只有 ${size} 格，后面却还有内容。`,
  no_tile: ({ word }) => `“${word}”不是方块。`,
  joined_digits: () => "请用空格隔开同一排的格子。",
  no_steps: ({ word }) => `“${word}”不是整数。`,
  right_hand_side: () => "这是方程组，每行对应一盏灯。请把右边一列设为目标，其余部分按列读取。",
  bad_edge: () => "一条边是两个名称，不带权重和方向。",
  no_edges: () => "这里没有边。请每行写两个名称，或使用 DIMACS、graph6、邻接矩阵。",
  wrong_graph_header: ({ vertices, edges }) =>
    `这一行说有 ${vertices} 个顶点和 ${edges} 条边，与下文不符。若它是一条边，请把它移到下面。`,
  title_or_edge: () => "这一行可能是标题，也可能是图的一部分。请在标题前加 #，或把它移到下面。",
  not_symmetric: () => "这个邻接矩阵不对称，请改按“矩阵”读取。",
  too_many: ({ most }) => `数量超过了上限 ${most}。`,
  too_wide: ({ most }) => `棋盘超过了上限 ${most}。`,
  too_large: () => "这道谜题太大了。",
  bad_puzzle: () => "这些内容拼不成一道谜题。",
};

/** @type {(reason: Reason, cause: string) => string} */
export function reasonInWords(reason, cause) {
  if (language() === "zh")
    return /** @type {(reason: Reason) => string} */ (CHINESE_REASONS[reason.type])(reason);
  if (reason.type === "unknown_symbol") return `“${reason.symbol}” is no cell of this board.`;
  return `${cause[0].toUpperCase()}${cause.slice(1)}.`;
}
