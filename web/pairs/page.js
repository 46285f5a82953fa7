/** Link Pairs (连连看). */
import { diagram, line } from "../board/diagram.js";
import { tilePicture } from "../board/tiles.js";
import { gamePage } from "../game/page.js";
import { captioned } from "../game/rules.js";
import { classicMode } from "../modes/classic.js";
import { boardChooser, sizeName } from "./board-chooser.js";
import { pairsScene } from "./scene.js";
import { text } from "./text.js";

/** @param {string} digit */
const tile = (digit) => tilePicture("pairs", Number(digit));

const classicPictures = () => [
  diagram("473/1.1/285", tile, line("M0.5 1H1.5")),
  diagram("5.3/7.4/2.5", tile, line("M0.5 0H1V2H1.5")),
  diagram(".../737/485", tile, line("M0 0.5V0.05H2V0.5")),
];

/** @type {import("../game/game.js").Mode<import("./board-chooser.js").Params, any, import("../types/PairsView").PairsView, any>} */
const classic = {
  ...classicMode(text),
  holds: () => true,
  timed: true,
  undoes: true,
  defaultParams: { width: 6, height: 10, inside_only: false },
  paramsOf: ({ width, height, inside_only }) => ({ width, height, inside_only }),
  describe: (params) => sizeName(params) + (params.inside_only ? ` · ${text.insideOnly}` : ""),
  tickAfter: () => 2000,
  rules: () => captioned(classicPictures(), text.rules),
  chooser: boardChooser,
  scene: pairsScene,
};

export const pairs = gamePage({
  name: "pairs",
  text,
  cover: () => diagram("1.5/7.4/3.1", tile, line("M0.5 0H1V2H1.5")),
  modes: [classic],
  daily: { like: "classic", params: () => ({ width: 6, height: 10, inside_only: false }) },
});
