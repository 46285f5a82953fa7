/** The words of export and import. */
import { bilingual, counted } from "../shell/language.js";

/** @typedef {{ records: number, levels: number, dailies: number, games: number }} Gains */

/** @type {(separator: string, parts: (string | 0)[]) => string} */
const listed = (separator, parts) => parts.filter(Boolean).join(separator);

export const text = bilingual(
  {
    export: "Export",
    import: "Import",
    why: "Export puts all your data in one file. Import merges one, or opens a saved game.",
    refused: "This file can’t be imported",
    foreign: "It is neither a Gridlight export nor a saved game.",
    newer: "It comes from a newer Gridlight. Update this one, then try again.",
    damaged: "It is damaged or cut short. Export or copy it again.",
    tooLarge: "It is over 32 MB, which no Gridlight export is.",
    unreadable: "The browser could not read it.",
    unchanged: "Nothing here has changed.",
    askOpen: "Open the game in this file?",
    open: "Open",
    cancel: "Cancel",
    rivals: "Which game do you keep?",
    rivalsWhy: "A game is in progress both here and in the file.",
    here: "This browser’s",
    inFile: "The file’s",
    imported: "Imported",
    nothingNew: "The file holds no progress that is not here already.",
    notStored: "Imported, but not saved",
    notStoredWhy:
      "This browser’s storage is full or blocked, so this lasts only until the tab is closed. Keep the file.",
    /** @type {(gains: Gains) => string} */
    gained: ({ records, levels, dailies, games }) =>
      `New or better: ${listed(", ", [
        records && counted(records, "record"),
        levels && `stars on ${counted(levels, "level")}`,
        dailies && counted(dailies, "daily puzzle"),
        games && `${counted(games, "game")} in progress`,
      ])}.`,
    /** @type {(games: number) => string} */
    leftOut: (games) => `Left out as unreadable: ${counted(games, "saved game")}.`,
  },
  {
    export: "导出",
    import: "导入",
    why: "导出会把全部数据存成一个文件；导入可合并这样的文件，或打开单局存档。",
    refused: "无法导入这个文件",
    foreign: "它既不是 Gridlight 导出的数据，也不是单局存档。",
    newer: "它来自更新的版本，请先升级 Gridlight。",
    damaged: "文件已损坏或不完整，请重新导出或复制。",
    tooLarge: "文件超过 32 MB，不是 Gridlight 导出的数据。",
    unreadable: "浏览器无法读取这个文件。",
    unchanged: "现有数据没有任何改动。",
    askOpen: "打开文件里的这一局？",
    open: "打开",
    cancel: "取消",
    rivals: "保留哪一局？",
    rivalsWhy: "这里和文件里都有未完成的对局。",
    here: "本机的",
    inFile: "文件里的",
    imported: "已导入",
    nothingNew: "文件里的进度这里都已经有了。",
    notStored: "已导入，但未能保存",
    notStoredWhy: "浏览器存储已满或被禁用，关闭标签页后这些数据就会消失。请保留好文件。",
    gained: ({ records, levels, dailies, games }) =>
      `新增或刷新：${listed("、", [
        records && `${records} 项纪录`,
        levels && `${levels} 关的星星`,
        dailies && `${dailies} 道每日一题`,
        games && `${games} 局未完成的对局`,
      ])}。`,
    leftOut: (games) => `有 ${games} 个存档无法读取，未导入。`,
  },
);
