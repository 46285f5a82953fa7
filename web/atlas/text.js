/** The words of the Atlas. */
import { bilingual, language } from "../shell/language.js";

/** @typedef {(...figures: string[]) => string} Phrase */

const thousands = new Intl.NumberFormat("en");

/** @param {number} number is grouped in thousands, as both languages do */
export const figure = (number) => thousands.format(number);

/** @param {number} number is rounded, as in "726 billion" */
export const roughly = (number) =>
  number.toLocaleString(language(), {
    notation: "compact",
    compactDisplay: "long",
    maximumSignificantDigits: 3,
  });

export const text = bilingual(
  {
    title: "Atlas",
    about: "About the Atlas",
    story: [
      "Press every coloured cell once, and a dark N × N board of Lights Out lights up completely. Each size has its own picture, computed as you look.",
      "Sizes go up to 10,000,000. On a phone, those of several million take a while to solve.",
      "From afar you see only every 2nd, 4th, 8th… row and column. Come closer to see every cell.",
      "Drag to move. Pinch, scroll or double-tap to zoom. On a keyboard, use the arrows, + and −, and 0 for the whole board.",
    ],
    keys: "Arrow keys move, plus and minus zoom, and 0 shows the whole board.",
    controls: "Atlas controls",
    size: "Board size",
    smaller: "Previous size",
    larger: "Next size",
    badSize: "Type a whole number from 1 to 10,000,000.",
    badLink: "Part of this link could not be read.",
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    whole: "Show the whole board",
    solving: "Solving…",
    offline: "Can’t reach the server. The picture goes on when it is back.",
    refused: "This picture could not be drawn.",
    solutions: "Solutions",
    only: "no other exists",
    oneDrawn: "one is drawn",
    presses: "Presses",
    fewest: "the fewest possible",
    unproven: "as drawn; fewer may do",
    cells: "Cells",
    uncounted: "too many to count presses",
    everyCell: "Every cell",
    gallery: "Gallery",
    palette: "Palette",
    link: "Link",
    copied: "Link to this view copied.",
    save: "Save PNG",
    rosettes: { name: "Rosettes", about: "Fractals, with lace within the lace." },
    medallions: { name: "Medallions", about: "Small enough to see every cell at once." },
    kaleidoscopes: { name: "Kaleidoscopes", about: "The very centre of a vast board." },
    first: { name: "The first 35", about: "Boards that you could solve by hand." },
    shading: "A pressed cell takes its tone from the cells around it.",
    palettes: {
      lamplight: "Lamplight",
      aurora: "Aurora",
      orchid: "Orchid",
      frost: "Frost",
      porcelain: "Porcelain",
      ink: "Ink",
    },
    /** @type {Phrase} */
    fewestIs: (count) => `as drawn; the fewest is ${count}`,
    /** @type {Phrase} */
    oneCellIn: (step) => `1 cell in ${step} each way`,
    /** @type {Phrase} */
    centre: (row, column) => `row ${row}, column ${column}`,
    /** @type {Phrase} */
    picture: (size) => `The presses that light a ${size} by ${size} board`,
  },
  {
    title: "图鉴",
    about: "关于图鉴",
    story: [
      "把图中每个着色的格子各按一次，全黑的 N × N 拉灯棋盘就会全部点亮。每种尺寸都有自己的图案，随看随算。",
      "边长最大为 10,000,000。在手机上，边长数百万的棋盘要多算一会儿。",
      "远看时，每 2、4、8……行和列只取一格。放大后就能看到每一格。",
      "拖动可平移；双指捏合、滚轮或双击可缩放。键盘上用方向键、+ 和 −，按 0 查看全图。",
    ],
    keys: "方向键平移，加号和减号缩放，按 0 查看全图。",
    controls: "图鉴操作",
    size: "棋盘边长",
    smaller: "上一个尺寸",
    larger: "下一个尺寸",
    badSize: "请输入 1 到 10,000,000 之间的整数。",
    badLink: "链接中有部分内容无法读取。",
    zoomIn: "放大",
    zoomOut: "缩小",
    whole: "查看全图",
    solving: "正在求解…",
    offline: "连不上服务器。恢复连接后会继续绘制。",
    refused: "未能画出这幅图。",
    solutions: "解的个数",
    only: "唯一解",
    oneDrawn: "图中是其中之一",
    presses: "按键次数",
    fewest: "已是最少",
    unproven: "图中解法，未必最少",
    cells: "格子数",
    uncounted: "太大，未统计按键次数",
    everyCell: "显示每一格",
    gallery: "画廊",
    palette: "配色",
    link: "链接",
    copied: "已复制当前画面的链接。",
    save: "保存图片",
    rosettes: { name: "团花", about: "分形图案，花纹之中还有花纹。" },
    medallions: { name: "纹章", about: "尺寸不大，每一格都尽收眼底。" },
    kaleidoscopes: { name: "万花筒", about: "巨大棋盘的正中心。" },
    first: { name: "1 到 35", about: "可以亲手解开的棋盘。" },
    shading: "按下的格子，深浅取决于它周围的格子。",
    palettes: {
      lamplight: "灯火",
      aurora: "极光",
      orchid: "幽兰",
      frost: "霜华",
      porcelain: "青花",
      ink: "黑白",
    },
    fewestIs: (count) => `图中解法，最少为 ${count}`,
    oneCellIn: (step) => `横竖每 ${step} 格取一格`,
    centre: (row, column) => `第 ${row} 行，第 ${column} 列`,
    picture: (size) => `点亮 ${size} × ${size} 棋盘要按的格子`,
  },
);
