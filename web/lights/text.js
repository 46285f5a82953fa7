/** The English and Chinese strings of Lights Out. */
import { bilingual, counted } from "../shell/language.js";

export const text = bilingual(
  {
    title: "Lights Out",
    tagline: "Press one, switch five",
    classicTagline: "Light every lamp",
    ending: "All lit!",
    rules: [
      "Press a lamp. It and its four neighbours switch.",
      "Dark lamps light up, and lit ones go dark again.",
      "Light them all, in as few presses as you can.",
    ],
    pressRule: "A press switches its neighbours too.",
    method: "How to solve 5 × 5",
    pressMarks: "Mark pressed lamps",
    pressMarksWhy: "In Lights Out. It doesn’t count as help.",
    wasPressed: ", pressed",
    /** @type {(times: number) => string} */
    pressedTimes: (times) => `, ${counted(times, "press", "presses")}`,
    presses: "Presses",
    litCount: "Lit",
    lit: "lit",
    dark: "dark",
    size: "Board size",
    smaller: "Smaller",
    larger: "Larger",
    usualSizes: "Usual sizes",
    takeOver: "Press any lamp to take over.",
    /** @type {(presses: number, fewest: boolean) => string} */
    toGo: (presses, fewest) =>
      `${counted(presses, "press", "presses")} to go${fewest ? ", the fewest possible" : ""}.`,
    /** @type {(place: string, lit: number, all: number) => string} */
    pressed: (place, lit, all) => `Pressed ${place}. ${lit} of ${all} lit.`,
  },
  {
    title: "拉灯",
    tagline: "按一盏，变五盏",
    classicTagline: "点亮每一盏灯",
    ending: "全部点亮！",
    rules: [
      "按下一盏灯，它和上下左右的灯会一起切换。",
      "灭的会亮起，亮的会熄灭。",
      "点亮所有的灯就赢了，步数越少越好。",
    ],
    pressRule: "每按一下，相邻的灯也会切换。",
    method: "5 × 5 秘籍",
    pressMarks: "标出按过的灯",
    pressMarksWhy: "用于拉灯，不算用了提示。",
    wasPressed: "，按过",
    pressedTimes: (times) => `，按过 ${times} 下`,
    presses: "步数",
    litCount: "已点亮",
    lit: "亮",
    dark: "灭",
    size: "棋盘大小",
    smaller: "减小",
    larger: "增大",
    usualSizes: "常用大小",
    takeOver: "按任意一盏灯即可接手。",
    toGo: (presses, fewest) => (fewest ? `最少还需 ${presses} 步。` : `还需 ${presses} 步。`),
    pressed: (place, lit, all) => `按下${place}。${all} 盏灯中已点亮 ${lit} 盏。`,
  },
);
