/** Lights Out (拉灯). */
import { diagram, fingertip } from "../board/diagram.js";
import { gamePage } from "../game/page.js";
import { html } from "../shell/dom.js";
import { lightsScene } from "./scene.js";
import { sizeChooser } from "./size-chooser.js";
import { text } from "./text.js";

/** @param {string} digit */
const lamp = (digit) => html("i", { class: digit === "1" ? "lamp lit" : "lamp" });

export const lights = gamePage({
  name: "lights",
  text,
  timed: false,
  undoes: true,
  defaultParams: { size: 5 },
  paramsOf: (view) => ({ size: view.width }),
  describe: ({ size }) => `${size} × ${size}`,
  tickAfter: () => 5000,
  cover: () => diagram("010/111/010", lamp),
  rulePictures: () => [
    diagram("010/111/010", lamp, fingertip(1, 1)),
    diagram("011/100/011", lamp, fingertip(2, 1)),
    diagram("111/111/111", lamp),
  ],
  chooser: sizeChooser,
  scene: lightsScene,
});
