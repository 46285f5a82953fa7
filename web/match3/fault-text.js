/** What is wrong with a level file, in the player's language. The engine says it in English. */
import { language } from "../shell/language.js";

/**
 * Each phrase of the engine and its Chinese, in which $1 and $2 stand for what the brackets held.
 * @type {[RegExp, string][]}
 */
const PHRASES = [
  [/^line (\d+): ([a-z-]+): /, "第 $1 行的 `$2`："],
  [/^line (\d+): /, "第 $1 行："],
  [/a level file has at most (\d+) KiB/, "关卡文件最大为 $1 KiB"],
  [/unknown key (`.*`); the keys are (.*)/, "没有 $1 这一项，可用的有 `$2`"],
  [/expected a key, a colon and a value/, "这里应写项目名、冒号和值"],
  [/the level has no (`.*`) line/, "关卡缺少 $1 这一行"],
  [/it is given twice/, "这一项写了两次"],
  [/it is longer than (\d+) characters/, "超过了 $1 个字符"],
  [/this Gridlight reads version (\d+) only/, "当前的 Gridlight 只能读取第 $1 版"],
  [/expected a number from (\d+) to (\d+)/, "应为 $1 到 $2 之间的整数"],

  [/no rows follow/, "后面一行格子也没有"],
  [/a cell is empty; write \. for any tile, or _ for a hole/, "有一格是空的；任意图块写 `.`，空洞写 `_`"],
  [/'(.*)' is no cell; the cells are (.*)/, "`$1` 不是格子，可用的有 `$2`"],
  [/this row has (\d+) cells, the first (\d+)/, "这一行有 $1 格，而第一行有 $2 格"],
  [/a board is a rectangle of 1 to (\d+) cells each way/, "棋盘应为矩形，每边 1 到 $1 格"],
  [/ holds no kind from 1 to (\d+)/, "的种类不在 1 到 $1 之间"],
  [/a line starts at (.*)/, "从$1起已经连成一线"],
  [/no move is possible: nowhere can a tile be swapped into a line/, "无路可走：任何位置都换不出一条线"],
  [/the given tiles leave no first move, or force a line/, "按给定的图块，第一步无路可走，或者必然连成一线"],
  [/the ice is not (\d+ × \d+), as the board is/, "冰的大小应与棋盘一样，是 $1"],
  [/ is a hole in the board/, "是棋盘上的空洞"],
  [/ does not hold 0, 1 or 2 layers of ice/, "的冰只能是 0、1 或 2 层"],

  [
    /expected (`.*`) or (`.*`), with N to (\d+) and K to (\d+)/,
    "应为 $1 或 $2，其中 N 最大为 $3，K 最大为 $4",
  ],
  [/a level has up to (\d+), all different/, "一关最多 $1 个目标，且不能重复"],
  [/the level has no ice to break/, "这一关没有冰可破"],
  [/kind (\d+) never drops in, and the board has too few/, "第 $1 种图块不会落下，棋盘上的又不够"],
  [/^goal: (`.*`) is out of reach: of (\d+) games by bots, /, "目标 $1 无法达成：电脑试玩了 $2 局，"],
  [/none freed (.*)/, "都没能破开$1的冰"],
  [/the best came to (\d+) of (\d+)/, "最多只完成了 $2 中的 $1"],
  [/expected two rising numbers below the (\d+) moves/, "应为从小到大的两个数，且都小于步数 $1"],
  [/expected two neighbours, as in (.*)/, "应为相邻的两格，例如 `$1`"],
  [/the given tiles do not make this swap clear/, "按给定的图块，这次交换不能消除"],

  [/cell (\d+),(\d+)/, "第 $1 行第 $2 列"],
];

/** @param {string} fault in the engine's words, with what it quotes from the file between backticks */
export function faultInWords(fault) {
  if (language() === "en") return fault;
  return PHRASES.reduce((words, [english, chinese]) => words.replace(english, chinese), fault);
}
