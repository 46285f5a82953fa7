/** Lights Out (拉灯): Classic, levels, endless puzzles, or the puzzle that the address names. */

import { gamePage } from "../game/page.js";
import { captioned } from "../game/rules.js";
import { classicMode } from "../modes/classic.js";
import { linkedPuzzle } from "./linked-puzzle.js";
import { endless, levels } from "./par-modes.js";
import { classicPictures, cover } from "./pictures.js";
import { lightsScene } from "./scene.js";
import { sizeChooser } from "./size-chooser.js";
import { text } from "./text.js";

/** @type {import("./linked-puzzle.js").LightsMode} */
const classic = {
  ...classicMode(text),
  holds: (view) => !view.puzzle,
  timed: false,
  undoes: true,
  defaultParams: { size: 5 },
  paramsOf: (view) => ({ size: view.width }),
  describe: ({ size }) => `${size} × ${size}`,
  tickAfter: () => 5000,
  rules: () => captioned(classicPictures(), text.rules),
  chooser: sizeChooser,
  scene: lightsScene,
};

export const lights = gamePage({
  name: "lights",
  text,
  cover,
  modes: [classic, levels, endless, linkedPuzzle(classic)],
  raceParams: { difficulty: "medium" },
});
