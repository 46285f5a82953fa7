/** Link Pairs (连连看): Classic, the run of stages, and play against the clock. */
import { clockTime } from "../game/figures.js";
import { gamePage } from "../game/page.js";
import { StarsStat } from "../levels/stars.js";
import { classicMode } from "../modes/registry.js";
import { boardChooser } from "./board-chooser.js";
import { bestComboLine } from "./combo.js";
import { stagesText, timedText } from "./mode-text.js";
import { cover, rules } from "./pictures.js";
import { pairsScene } from "./scene.js";
import { text } from "./text.js";
import { paramsOf, variantName } from "./variants.js";

/** @import { PairsParams } from "../types/PairsParams" */
/** @typedef {import("../game/game.js").Mode<PairsParams, any, import("../types/PairsView").PairsView, any>} PairsMode */

const PHONE = { width: 6, height: 10 };
const TICK_MS = 2000;

/** @type {PairsMode} */
const classic = {
  ...classicMode(text),
  matchesDeal: ({ clock, stage }) => !clock && !stage,
  timed: true,
  countsDown: ({ clock }) => Boolean(clock),
  undoes: true,
  defaultParams: PHONE,
  paramsOf,
  describe: variantName,
  tickAfter: ({ clock }) => Math.min(TICK_MS, clock?.left_ms ?? TICK_MS),
  rules,
  chooser: boardChooser,
  scene: pairsScene,

  ending({ view: { pairs_left, stage, combo }, status, helped, record }) {
    const more = bestComboLine(combo);
    if (status === "over") return { title: text.timeUp, detail: text.pairsToGo(pairs_left), more };
    if (!stage || helped || record.stars === 3) return { more };
    return { detail: stagesText.threeStars(clockTime(stage.three_stars_ms)), more };
  },
};

/** @type {PairsMode} */
const stages = {
  ...classic,
  id: "stages",
  symbol: "map",
  text: stagesText,
  levels: { title: (number) => stagesText.stage(number), next: () => stagesText.next },
  matchesDeal: ({ stage }) => Boolean(stage),
  undoes: ({ clock }) => !clock,
  defaultParams: undefined,
  paramsOf: ({ stage }) => ({ level: stage?.id }),
  describe: () => "",
  scene: (session, signal) => pairsScene(session, signal, { starsStat: new StarsStat(), teaches: true }),
  // A race shows no tutorial: it has its own invitation, and its clock must not stop for a lesson.
  derivedOverrides: {
    scene: (session, signal) => pairsScene(session, signal, { starsStat: new StarsStat() }),
  },
};

/** @type {PairsMode} */
const timed = {
  ...classic,
  id: "timed",
  symbol: "clock",
  text: timedText,
  matchesDeal: ({ clock, stage }) => Boolean(clock) && !stage,
  undoes: false,
  defaultParams: { ...PHONE, timed: true },
};

export const pairs = gamePage({
  name: "pairs",
  text,
  cover,
  modes: [classic, stages, timed],
  raceParams: PHONE,
});
