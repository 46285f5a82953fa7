/** Match-3 (对对碰). */
import { diagram, line } from "../board/diagram.js";
import { tilePicture } from "../board/tiles.js";
import { gamePage } from "../game/page.js";
import { captioned } from "../game/rules.js";
import { classicMode } from "../modes/classic.js";
import { html, svg } from "../shell/dom.js";
import { match3Scene } from "./scene.js";
import { text } from "./text.js";

/** @param {string} digit */
const tile = (digit) => tilePicture("match3", Number(digit));

const swapArrow = () => line("M2 0.25V0.85M1.8 0.65 2 0.87 2.2 0.65");
const lineOfThree = () => svg("rect", { class: "line", x: -0.52, y: 0.5, width: 3.04, height: 1, rx: 0.3 });
const timeBonus = () =>
  html("div", { class: "bonus", "aria-hidden": "true" }, "+2", html("div", { class: "time-bar" }, html("i")));

const classicPictures = () => [
  diagram("341/112/657", tile, swapArrow()),
  diagram("342/111/657", tile, lineOfThree()),
  timeBonus(),
];

/** @type {import("../game/game.js").Mode<{}, any, import("../types/Match3View").Match3View, any>} */
const classic = {
  ...classicMode(text),
  holds: () => true,
  timed: true,
  undoes: false,
  defaultParams: {},
  paramsOf: () => ({}),
  describe: () => "",
  tickAfter: ({ bar }) => Math.min(bar.tick_in_ms, 1000),
  rules: () => captioned(classicPictures(), text.rules),
  scene: match3Scene,
};

export const match3 = gamePage({
  name: "match3",
  text,
  cover: () => diagram("341/222/657", tile),
  modes: [classic],
  daily: { like: "classic", params: () => ({}) },
});
