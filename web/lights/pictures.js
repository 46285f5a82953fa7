/** Still pictures of lamps, for the cover and the rules. */
import { diagram, fingertip } from "../board/diagram.js";
import { html, setVariables } from "../shell/dom.js";
import { GLASS, inkOn } from "./lamp-colours.js";
import { puzzleText } from "./puzzle-text.js";
import { text } from "./text.js";

/** @import { LightsPuzzle } from "../types/LightsPuzzle" */

export const ANY_PATTERN = "110/011/010";

/** @param {string} digit */
export function lamp(digit) {
  const [heart, inner, outer, rim] = GLASS[Number(digit)];
  return setVariables(html("i", { class: digit === "0" ? "lamp" : "lamp lit" }), {
    heart,
    inner,
    outer,
    rim,
  });
}

/** @param {string} digit */
function numberedLamp(digit) {
  const numbered = setVariables(lamp(digit), { numeral: inkOn(Number(digit)) });
  numbered.append(digit);
  return numbered;
}

export const cover = () => diagram("010/111/010", lamp);

export const classicPictures = () => [
  diagram("010/111/010", lamp, fingertip(1, 1)),
  diagram("011/100/011", lamp, fingertip(2, 1)),
  diagram("111/111/111", lamp),
];

/**
 * A picture of a press pattern, centred on a square of dark lamps, with a fingertip on the middle one.
 * @param {string} stencil
 */
function pressed(stencil) {
  const rows = stencil.split("/");
  const side = Math.max(3, rows.length, rows[0].length);
  const margin = "0".repeat((side - rows[0].length) / 2);
  const blank = Array((side - rows.length) / 2).fill("0".repeat(side));
  const square = [...blank, ...rows.map((row) => margin + row + margin), ...blank];
  return diagram(square.join("/"), lamp, fingertip((side - 1) / 2, (side - 1) / 2));
}

/**
 * @param {LightsPuzzle | undefined} puzzle
 * @returns {{ picture: Element, words: string }[]}
 */
export function puzzleRules(puzzle) {
  const { colours = 2, wrap = false, stencil = "010/111/010", goal = 0, surface, shape } = puzzle ?? {};
  const draw = colours > 2 ? numberedLamp : lamp;
  const cycle = Array.from({ length: 9 }, (_, cell) => cell % colours).join("");
  const goalPicture = typeof goal === "number" ? `${goal}`.repeat(9) : "101010101";
  /** @param {string} digits */
  const threeByThree = (digits) => diagram(digits.replace(/...(?=.)/g, "$&/"), draw);
  return [
    {
      picture: pressed(stencil ?? ANY_PATTERN),
      words:
        (shape ? puzzleText.shapeRule : stencil ? puzzleText.patternRule : puzzleText.ownPatternRule) +
        (wrap || surface ? puzzleText.wrapRule : ""),
    },
    colours > 2
      ? { picture: threeByThree(cycle), words: puzzleText.colourRule(colours - 1) }
      : { picture: threeByThree("100010001"), words: text.rules[1] },
    { picture: threeByThree(goalPicture), words: puzzleText.goal(goal, colours) + puzzleText.goalRule(goal) },
  ];
}
