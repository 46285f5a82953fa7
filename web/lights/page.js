/** Lights Out (拉灯): Classic, levels, endless puzzles, the course, or the puzzle that the address names. */

import { gamePage } from "../game/page.js";
import { captioned } from "../game/rules.js";
import { classicMode } from "../modes/registry.js";
import { currentRoute } from "../shell/router.js";
import { openCourse } from "./course/page.js";
import { COURSE_ADDRESS, nextLesson } from "./course/progress.js";
import { courseText } from "./course/text.js";
import { linkedPuzzle } from "./linked-puzzle.js";
import { endless, levels } from "./par-modes.js";
import { classicPictures, cover } from "./pictures.js";
import { reviewOffer } from "./review.js";
import { lightsScene } from "./scene.js";
import { sizeChooser } from "./size-chooser.js";
import { text } from "./text.js";

/** @type {import("./linked-puzzle.js").LightsMode} */
const classic = {
  ...classicMode(text),
  matchesDeal: (view) => !view.puzzle,
  timed: false,
  undoes: true,
  defaultParams: { size: 5 },
  paramsOf: (view) => ({ size: view.width }),
  describe: ({ size }) => `${size} × ${size}`,
  tickAfter: () => 5000,
  rules: () => captioned(classicPictures(), text.rules),
  chooser: sizeChooser,
  ending: (reply, session) => ({ more: reviewOffer(reply, session) }),
  scene: lightsScene,
};

const game = gamePage({
  name: "lights",
  text,
  cover,
  modes: [classic, levels, endless, linkedPuzzle(classic)],
  raceParams: { difficulty: "medium" },
  nextLesson,
  ownPage: { id: "course", symbol: "book", address: COURSE_ADDRESS, text: courseText },
});

/** @type {typeof game} */
export const lights = {
  ...game,
  open: (root, signal) =>
    currentRoute().part === "course" ? openCourse(game, root, signal) : game.open(root, signal),
};
