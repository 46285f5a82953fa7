/** Lights Out (拉灯): Classic, or the puzzle that the address names. */
import { gamePage } from "../game/page.js";
import { linkedId, linkedPuzzle } from "./linked-puzzle.js";
import { classicPictures, cover } from "./pictures.js";
import { lightsScene } from "./scene.js";
import { sizeChooser } from "./size-chooser.js";
import { text } from "./text.js";

/** @type {import("./linked-puzzle.js").LightsGame} */
const classic = {
  name: "lights",
  text,
  timed: false,
  undoes: true,
  defaultParams: { size: 5 },
  paramsOf: (view) => ({ size: view.width }),
  describe: ({ size }) => `${size} × ${size}`,
  tickAfter: () => 5000,
  cover,
  rulePictures: classicPictures,
  chooser: sizeChooser,
  scene: lightsScene,
};

/** @type {typeof classic & import("../shell/router.js").Page} */
export const lights = {
  ...gamePage(classic),
  open: (root, left) => gamePage(linkedId() === undefined ? classic : linkedPuzzle(classic)).open(root, left),
};
