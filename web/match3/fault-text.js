/**
 * Describes what is wrong with a Match-3 level, in the player's language. For a level file, the English is the engine's
 * own message.
 */
import { bilingual, language } from "../shell/language.js";
import { OBSTACLES } from "./obstacles.js";

/** @import { Match3Fault } from "../types/Match3Fault" */
/** @import { Match3Reason } from "../types/Match3Reason" */

/**
 * Each reason in Chinese, given its values and the fault's cell.
 * @type {{ [Type in Match3Reason["type"]]: (reason: Extract<Match3Reason, { type: Type }>, cell: string) => string }}
 */
const CHINESE = {
  file_too_large: ({ most_kib }) => `关卡文件最大为 ${most_kib} KiB`,
  unknown_key: ({ word, keys }) =>
    `没有 \`${word}\` 这一项，可用的有 \`${keys}\`。标题或备注可以用 \`#\` 开头`,
  not_an_entry: () => "这里应写项目名、冒号和值",
  row_outside_board: () => "这像是棋盘的一行，请把它放在 `board:` 下面",
  missing_key: ({ key }) => `关卡缺少 \`${key}:\` 这一行`,
  given_twice: () => "这一项写了两次",
  text_too_long: ({ most }) => `超过了 ${most} 个字符`,
  unknown_version: ({ newest }) => `当前版本只能读取第 1 到第 ${newest} 版`,
  needs_version2: () => "这里用到的内容需要 `version: 2`",
  not_a_number: ({ least, most }) => `应为 ${least} 到 ${most} 之间的整数`,
  not_like: ({ examples }) => `写法应类似 \`${examples.join("`、`")}\``,

  no_rows: () => "后面一行格子也没有",
  empty_field: () => "有一格是空的；任意方块写 `.`，空洞写 `_`",
  unknown_symbol: ({ symbol, symbols }) => `“${symbol}”不是格子，可用的有 \`${symbols}\``,
  uneven_row: ({ cells, first }) => `这一行有 ${cells} 格，而第一行有 ${first} 格`,
  board_too_large: ({ most }) => `棋盘应为矩形，每边 1 到 ${most} 格`,
  no_such_kind: ({ most }, cell) => `${cell}的种类不在 1 到 ${most} 之间`,
  cannot_be_chained: () => "只有方块和彩虹球可以锁上铜钱链",
  line_given: (_, cell) => `从${cell}起已经连成一线`,
  no_move_possible: () => "无路可走：任何位置都换不出一条线",
  no_first_move: () => "按给定的方块，第一步无路可走，或者必然连成一线",
  ice_of_other_size: ({ width, height }) => `冰的大小应与棋盘一样，是 ${width} × ${height}`,
  not_layers: ({ most }, cell) => `${cell}的冰只能是 0 到 ${most} 层`,
  hole: (_, cell) => `${cell}是棋盘上的空洞`,
  off_board: (_, cell) => `${cell}在棋盘之外`,

  portals_share_cell: (_, cell) => `另一道月门的同一端也在${cell}`,
  portal_loop: (_, cell) => `从${cell}落下的方块又会回到这里，永无止境`,
  not_weights: ({ kinds, most }) => `${kinds} 种方块应各有一个 1 到 ${most} 之间的整数`,
  no_such_column: ({ column }) => `棋盘上没有顶端敞开的第 ${column} 列`,
  spawner_of_one_kind: () => "只落一种方块会不停地消除；请加上 `any` 或另一种方块",
  no_parcels: () => "棋盘上没有礼盒，也没有龙头会落下礼盒",
  parcel_on_exit: (_, cell) => `${cell}的礼盒已经在出口上`,
  parcel_cannot_leave: (_, cell) => `${cell}的礼盒到不了任何出口`,
  parcels_without_goal: () => "要有 `3 parcels` 这样的目标，礼盒才会落下",

  too_many_goals: ({ most }) => `一关最多 ${most} 个目标，且不能重复`,
  nothing_to_clear: ({ obstacle }) => `这一关没有${OBSTACLES[obstacle].words.name}可清除`,
  kind_too_rare: ({ kind }) => `第 ${kind} 种方块不会落下，棋盘上的又不够`,
  too_few_parcels: ({ drawn }) => `没有龙头会落下礼盒，棋盘上又只有 ${drawn} 个`,
  seekers_are_off: () => "要写上 `seekers: yes`，田字形才会生成孔明灯",
  never_freed: ({ goal, games }, cell) =>
    `目标 \`${goal}\` 无法达成：电脑试玩了 ${games} 局，都没能清除${cell}`,
  out_of_reach: ({ goal, games, best, wanted }) =>
    `目标 \`${goal}\` 无法达成：电脑试玩了 ${games} 局，最多只完成了 ${wanted} 中的 ${best}`,
  not_stars: ({ moves }) => `应为从小到大的两个数，且都小于步数 ${moves}`,
  guide_clears_nothing: () => "按给定的方块，这次交换不能消除",
};

/**
 * Describes the error in a level file. Quotations from the file are between backticks.
 * @param {{ message: string, fault?: Match3Fault }} refusal
 * @returns {string}
 */
export function faultInWords({ message, fault }) {
  if (language() === "en" || !fault) return message;
  const { line, key, cell, reason } = fault;
  const place = line === null ? "" : `第 ${line} 行${key ? `的 \`${key}\`` : ""}：`;
  const words = /** @type {(reason: Match3Reason, cell: string) => string} */ (CHINESE[reason.type]);
  return place + words(reason, cell ? `棋盘第 ${cell[0]} 行第 ${cell[1]} 列` : "");
}

/** @typedef {{ [Type in Match3Reason["type"]]?: (reason: Extract<Match3Reason, { type: Type }>) => string }} Wordings */

/** Messages for the errors that a level can have in the editor. It marks their cells, so these name no cell or line. */
export const draftFaults = bilingual(
  /** @type {Wordings & { other: () => string }} */ ({
    missing_key: () => "Paint ice, crates, vines or parcels, or add a goal. Bots will then play your level.",
    text_too_long: ({ most }) => `A name or a tip has at most ${most} characters.`,
    line_given: () => "The tiles that start at the mark already match. Change one of them.",
    no_move_possible: () => "There is no room to swap a tile into a line. Open up the board.",
    no_first_move: () => "What is painted leaves no first move, or forces a line. Free some cells.",
    portal_loop: () => "What falls into the marked gate comes back to it for ever. Move one end.",
    no_such_column: () => "The marked spout needs a column that is open at the top.",
    spawner_of_one_kind: () =>
      "The marked spout drops one kind only, which would match for ever. Add another.",
    no_parcels: () => "The marked exit has no parcel to collect. Paint one.",
    parcel_on_exit: () => "The marked parcel starts on an exit. Move it up.",
    parcel_cannot_leave: () => "A parcel on the marked cell cannot reach any exit.",
    parcels_without_goal: () => "The marked spout drops parcels only for a goal of parcels. Add that goal.",
    nothing_to_clear: ({ obstacle }) =>
      `A goal asks for ${OBSTACLES[obstacle].words.name}, and the board has none.`,
    kind_too_rare: () => "A goal asks for a kind that never drops in. Use more kinds, or change the goal.",
    too_few_parcels: ({ drawn }) => `The goal asks for more parcels than the ${drawn} on the board.`,
    seekers_are_off: () => "A goal asks for sky lanterns. Let squares make them, under Board.",
    never_freed: () =>
      "No bot ever cleared the marked cell. Make it easier to reach, or tap Tune for more moves.",
    out_of_reach: ({ best, wanted }) =>
      `A goal is out of reach: the bots’ best was ${best} of ${wanted}. Tap Tune for more moves.`,
    not_stars: ({ moves }) => `The stars must need fewer than ${moves} moves left.`,
    guide_clears_nothing: () => "The first swap must make a line of tiles that you have painted.",
    other: () => "This level cannot be played as it is. Undo the last change.",
  }),
  {
    missing_key: () => "画上冰、竹箱、紫藤或礼盒，或者添加一个目标，电脑就会开始试玩。",
    text_too_long: ({ most }) => `名字和小贴士最多 ${most} 个字。`,
    line_given: () => "从标出的格子起，方块已经连上了，换掉其中一个吧。",
    no_move_possible: () => "棋盘太挤，哪里都换不出一条线。多留些格子吧。",
    no_first_move: () => "照这样画，第一步没得走，或者一开局就会连上。空出几格吧。",
    portal_loop: () => "落入这道月门的方块会一直绕回来。挪一挪其中一端吧。",
    no_such_column: () => "标出的龙头下面，这一列的顶端得是敞开的。",
    spawner_of_one_kind: () => "标出的龙头只落一种方块，会消个没完。再加一种吧。",
    no_parcels: () => "标出的出口没有礼盒可收，画一个吧。",
    parcel_on_exit: () => "标出的礼盒一开局就在出口上，往上挪一挪吧。",
    parcel_cannot_leave: () => "礼盒从标出的格子到不了任何出口。",
    parcels_without_goal: () => "要有礼盒目标，标出的龙头才会落下礼盒。",
    nothing_to_clear: ({ obstacle }) => `目标里有${OBSTACLES[obstacle].words.name}，棋盘上却没有。`,
    kind_too_rare: () => "目标里的那种方块不会落下。增加种类，或者换个目标吧。",
    too_few_parcels: ({ drawn }) => `棋盘上只有 ${drawn} 个礼盒，不够目标要的。`,
    seekers_are_off: () => "目标要合成孔明灯，请在“棋盘”里打开“田字形出孔明灯”。",
    never_freed: () => "电脑一次也没清掉标出的格子。让它好消一些，或者点“调到”加步数。",
    out_of_reach: ({ best, wanted }) =>
      `有个目标达不到：要 ${wanted}，电脑最多只做到 ${best}。点“调到”可以加步数。`,
    not_stars: ({ moves }) => `星级要求的剩余步数得少于 ${moves}。`,
    guide_clears_nothing: () => "首步引导的这次交换，得让你画的方块连成一线。",
    other: () => "这一关现在玩不了，撤销刚才的改动吧。",
  },
);

/**
 * Describes the error in a draft. `reason` is undefined if the engine refused the whole request.
 * @param {Match3Reason} [reason]
 */
export function faultInEditor(reason) {
  const words = /** @type {((reason: Match3Reason) => string) | undefined} */ (
    reason && draftFaults[reason.type]
  );
  return reason && words ? words(reason) : draftFaults.other();
}
