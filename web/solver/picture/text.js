/** The English and Chinese strings for opening a picture and placing its board. */
import { bilingual } from "../../shell/language.js";

export const text = bilingual(
  {
    fromPicture: "From a picture",
    invitation: "A screenshot of any Lights Out, Link Pairs or Match-3. It stays with you.",
    gone: "Pictures are not kept. Pick it again to go on.",
    controls: "Picture controls",
    another: "Picture",
    reading: ["Reading the picture…", "Looking for the board and its tiles."],
    failed: ["The reading failed", "Try again, or crop the picture to its board."],
    faults: {
      no_picture: ["This file is no picture", "Pick a screenshot or a photo: PNG, JPEG or WebP."],
      damaged: ["This picture won’t open", "It is damaged, or of a kind that this browser can’t show."],
      no_board: ["No board found", "Drag the four corners to the board’s own, then tap Read."],
      bad_corners: ["The corners cross", "Put each on its own corner of the board."],
      outside_picture: ["The cells are too small", "Spread the corners, or take fewer columns and rows."],
    },
    headlineEnd: ". ",
    /** @type {(size: { width: number, height: number }, most: number) => string[]} */
    tooManyPixels: ({ width, height }, most) => [
      "This picture is too large",
      `It is ${width} × ${height}, and the limit is ${most / 1e6} million pixels.`,
    ],

    adjusting: ["Where is the board?", "Drag the corners until the lines fit the cells."],
    corners: ["Top left corner", "Top right corner", "Bottom right corner", "Bottom left corner"],
    cornersByKeys: "The board’s corners. The arrows move one, and with Shift further.",
    /** @type {(across: number, down: number) => string} */
    cornerAt: (across, down) => `${across}% across, ${down}% down`,
    columns: "Columns",
    rows: "Rows",
    countForMe: "Count the cells for me",
    closer: "Closer",
    whole: "Whole",
    cancel: "Cancel",
    read: "Read",
  },
  {
    fromPicture: "看图求解",
    invitation: "拉灯、连连看、对对碰，截个图就行。图片不外传。",
    gone: "图片不会保存，再选一次就能继续。",
    controls: "图片操作",
    another: "换图",
    reading: ["正在看图…", "找找棋盘和方块在哪儿。"],
    failed: ["没能读完", "再试一次，或把图片裁到只剩棋盘。"],
    faults: {
      no_picture: ["这不是图片", "请选一张截图或照片。"],
      damaged: ["图片打不开", "文件坏了，或者浏览器不认这种格式。"],
      no_board: ["没找到棋盘", "把四个角拖到棋盘的角上，再点“识别”。"],
      bad_corners: ["四个角交叉了", "把每个角放回棋盘对应的角上。"],
      outside_picture: ["格子太小了", "把四个角拉开些，或减少行数和列数。"],
    },
    headlineEnd: "。",
    tooManyPixels: ({ width, height }, most) => [
      "图片太大了",
      `它有 ${width} × ${height}，上限是 ${most / 1e4} 万像素。`,
    ],

    adjusting: ["棋盘在哪儿？", "拖动四个角，让线正好落在格子之间。"],
    corners: ["左上角", "右上角", "右下角", "左下角"],
    cornersByKeys: "棋盘的四个角。用方向键移动，按住上档键移得更快。",
    cornerAt: (across, down) => `横向 ${across}%，纵向 ${down}%`,
    columns: "列数",
    rows: "行数",
    countForMe: "帮我数格子",
    closer: "放大",
    whole: "全图",
    cancel: "取消",
    read: "识别",
  },
);
