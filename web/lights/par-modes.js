/**
 * The two modes of Lights Out whose puzzles have a par (the fewest presses possible): the levels, and endless random
 * puzzles.
 */
import { StarsStat } from "../levels/stars.js";
import { choices } from "../shell/controls.js";
import { html } from "../shell/dom.js";
import { COURSE_ADDRESS } from "./course/progress.js";
import { courseText } from "./course/text.js";
import { endlessText, levelsText, parText } from "./par-text.js";
import { puzzleRules } from "./pictures.js";
import { reviewOffer } from "./review.js";
import { lightsScene } from "./scene.js";

/** @import { LightsDifficulty } from "../types/LightsDifficulty" */
/** @import { LightsMode } from "./linked-puzzle.js" */

/** @type {LightsDifficulty[]} */
const DIFFICULTIES = ["easy", "medium", "hard", "expert"];

/** @type {Pick<LightsMode, "timed" | "undoes" | "tickAfter" | "rules" | "ending" | "scene">} */
const withPar = {
  timed: false,
  undoes: true,
  tickAfter: () => 5000,
  scene: (session, signal) => lightsScene(session, signal, new StarsStat()),

  rules(view) {
    const rules = puzzleRules(view?.puzzle);
    if (view?.challenge) rules[2].words = parText.starRule(view.challenge.par, view.challenge.two_star_limit);
    return rules;
  },

  ending(reply, session) {
    const { view, helped } = reply;
    const { challenge, presses } = view;
    if (!challenge) return undefined;
    const { par } = challenge;
    if (presses > par)
      return { detail: parText.overPar(presses - par, par), more: reviewOffer(reply, session) };
    return helped ? { detail: parText.par(par) } : { title: parText.perfect, detail: parText.atPar };
  },
};

/** @type {LightsMode} */
export const levels = {
  ...withPar,
  id: "puzzles",
  symbol: "map",
  text: levelsText,
  levels: {
    entries: () => [{ symbol: "book", label: courseText.name, use: () => location.assign(COURSE_ADDRESS) }],
  },
  matchesDeal: ({ challenge }) => Boolean(challenge?.level),
  paramsOf: ({ challenge }) => ({ level: challenge?.level ?? undefined }),
  describe: () => "",
};

/** @type {LightsMode} */
export const endless = {
  ...withPar,
  id: "endless",
  symbol: "infinity",
  text: endlessText,
  defaultParams: { difficulty: "easy" },
  matchesDeal: ({ challenge }) => Boolean(challenge?.difficulty),
  paramsOf: ({ challenge }) => ({ difficulty: challenge?.difficulty ?? undefined }),
  describe: ({ difficulty = "easy" }) => parText.difficulties[difficulty],

  chooser({ difficulty = "easy" }) {
    const description = html(
      "p",
      { class: "promise", "aria-live": "polite" },
      parText.descriptions[difficulty],
    );
    /** @type {[LightsDifficulty, string][]} */
    const options = DIFFICULTIES.map((option) => [option, parText.difficulties[option]]);
    const row = choices(parText.difficulty, options, difficulty, (chosen) => {
      difficulty = chosen;
      description.textContent = parText.descriptions[chosen];
    });
    return { fields: [row, description], chosen: () => ({ difficulty }) };
  },
};
