/** The English and Chinese strings of export and import, and of keeping progress safe. */
import { bilingual, counted } from "../shell/language.js";

/** @typedef {{ records: number, levels: number, dailies: number, ownLevels: number, games: number }} Gains */

/** @type {(separator: string, parts: (string | 0)[]) => string} */
const listed = (separator, parts) => parts.filter(Boolean).join(separator);

export const text = bilingual(
  {
    export: "Export",
    import: "Import",
    why: "Export puts all your data in one file. Import merges one, or opens a saved game.",
    paste: "Paste",
    pasteProgress: "Paste your progress",
    pasteHere: "Paste the text that you copied from Gridlight.",
    onlyHere: "Your progress is stored only in this browser.",
    howToKeep: "How to keep it",
    keepProgress: "Keep your progress",
    copyProgress: "Copy my progress",
    safariDeletes:
      "Safari deletes a site’s data if you browse for seven days without visiting it. So may an app such as WeChat.",
    browserMayDelete:
      "A browser may delete a site’s data to free space, above all inside an app such as WeChat.",
    stepsToHomeScreen: [
      "Copy your progress with the button below.",
      "With this page open in Safari, tap Share, then Add to Home Screen. An app there keeps its data.",
      "Open Gridlight from the Home Screen, and paste your progress when it asks.",
    ],
    stepsToCopy: [
      "Now and then, copy your progress into a note, or export it under Records.",
      "To get it back, or to play in another browser, open Records and tap Paste.",
    ],
    installToKeep: "It is also safer if you add Gridlight to your home screen, from the browser’s menu.",
    playedBefore: "Played in Safari before?",
    startsEmpty:
      "This app starts empty. In Safari, open Records, tap “How to keep it” and copy your progress. Then paste it here, now or later under Records.",
    notNow: "Not now",
    settingsTaken: "The file’s settings now apply.",
    settingsKept: "The file’s settings were skipped, since you have chosen your own here.",
    refused: "This file can’t be imported",
    textRefused: "This text can’t be imported",
    foreign: "It is neither a Gridlight export nor a saved game.",
    newer: "It comes from a newer Gridlight. Update this one, then try again.",
    damaged: "It is damaged or cut short. Export or copy it again.",
    tooLarge: "It is over 32 MB, which no Gridlight export is.",
    unreadable: "The browser could not read it.",
    unchanged: "Nothing here has changed.",
    askOpen: "Open the game in this file?",
    open: "Open",
    cancel: "Cancel",
    conflicts: "Which game do you keep?",
    conflictsWhy: "A game is in progress both here and in the file.",
    inBrowser: "This browser’s",
    inFile: "The file’s",
    imported: "Imported",
    nothingNew: "The file holds no progress that is not here already.",
    notStored: "Imported, but not saved",
    notStoredWhy:
      "This browser’s storage is full or blocked, so this lasts only until the tab is closed. Keep the file.",
    /** @type {(gains: Gains) => string} */
    gained: ({ records, levels, dailies, ownLevels, games }) =>
      `New or better: ${listed(", ", [
        records && counted(records, "record"),
        levels && `stars on ${counted(levels, "level")}`,
        dailies && counted(dailies, "daily puzzle"),
        ownLevels && `${counted(ownLevels, "level")} of your own`,
        games && `${counted(games, "game")} in progress`,
      ])}.`,
    /** @type {(games: number) => string} */
    leftOut: (games) => `Left out as unreadable: ${counted(games, "saved game")}.`,
  },
  {
    export: "导出",
    import: "导入",
    why: "导出：把全部进度存成一个文件。导入：合并这样的文件，或打开单局存档。",
    paste: "粘贴",
    pasteProgress: "粘贴进度",
    pasteHere: "把从格子灯会复制的进度粘贴到这里。",
    onlyHere: "进度只保存在这个浏览器里。",
    howToKeep: "怎样保住进度",
    keepProgress: "保住进度",
    copyProgress: "复制我的进度",
    safariDeletes: "用 Safari 七天都没来玩，它就会清掉进度。微信等应用里也可能这样。",
    browserMayDelete: "浏览器腾空间时可能清掉进度，微信等应用里尤其容易。",
    stepsToHomeScreen: [
      "点下面的按钮复制进度。",
      "用 Safari 打开本页，点“共享”，再点“添加到主屏幕”。主屏幕上的应用会保留数据。",
      "从主屏幕打开格子灯会，按提示粘贴进度。",
    ],
    stepsToCopy: [
      "隔一段时间把进度复制到备忘录，或在“纪录”里导出。",
      "要恢复进度或换浏览器，打开“纪录”，点“粘贴”。",
    ],
    installToKeep: "从浏览器菜单把格子灯会添加到主屏幕，进度也会更安全。",
    playedBefore: "之前在 Safari 里玩过？",
    startsEmpty:
      "刚装好的应用还是空的。请在 Safari 里打开“纪录”，点“怎样保住进度”并复制，再粘贴到这里；以后也可以在“纪录”里粘贴。",
    notNow: "暂不",
    settingsTaken: "已采用文件里的设置。",
    settingsKept: "你在这里改过设置，所以没有采用文件里的设置。",
    refused: "这个文件导不进来",
    textRefused: "这段文本导不进来",
    foreign: "它既不是格子灯会导出的数据，也不是单局存档。",
    newer: "它来自更新的版本，升级后才能导入。",
    damaged: "文件坏了或者不完整，重新导出或复制一次吧。",
    tooLarge: "文件超过 32 MB，不是格子灯会导出的数据。",
    unreadable: "浏览器读不了这个文件。",
    unchanged: "你现在的进度一点没动。",
    askOpen: "打开文件里的这一局？",
    open: "打开",
    cancel: "取消",
    conflicts: "保留哪一局？",
    conflictsWhy: "这里和文件里，各有一局没玩完。",
    inBrowser: "本机的",
    inFile: "文件里的",
    imported: "已导入",
    nothingNew: "文件里的进度这里都已经有了。",
    notStored: "导入了，但没存下来",
    notStoredWhy: "浏览器存不下了，或者不让存，关掉页面就会丢。文件先别删。",
    gained: ({ records, levels, dailies, ownLevels, games }) =>
      `新增或刷新：${listed("、", [
        records && `${records} 项纪录`,
        levels && `${levels} 关的星星`,
        dailies && `${dailies} 次每日挑战`,
        ownLevels && `${ownLevels} 个自制关卡`,
        games && `${games} 局没玩完的游戏`,
      ])}。`,
    leftOut: (games) => `有 ${games} 个存档读不出来，没导入。`,
  },
);
