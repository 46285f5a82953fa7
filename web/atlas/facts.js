/** The Atlas's facts about one board size: its numbers of solutions and of presses, each with a note. */
import { html } from "../shell/dom.js";
import { roundedForReading, withThousands } from "../shell/numbers.js";
import { text } from "./text.js";

/** @import { Child } from "../shell/dom.js" */
/** @import { Facts } from "../types/Facts" */

/** A number of solutions up to 2 to this power is written out in full. A larger one is written as a power. */
const MAX_WRITTEN_NULLITY = 20;

/**
 * @param {number} size
 * @param {Facts} [facts] undefined while the board is being solved
 */
export function factRows(size, facts) {
  if (!facts) return [text.solutions, text.presses].map((name) => row(name, ["–"], ""));
  const { nullity, presses } = facts;
  const power = ["2", html("span", { class: "spoken" }, "^"), html("sup", {}, withThousands(nullity))];
  return [
    row(
      text.solutions,
      nullity > MAX_WRITTEN_NULLITY ? power : [withThousands(2 ** nullity)],
      nullity ? text.oneDrawn : text.only,
    ),
    presses === null
      ? row(text.cells, [roundedForReading(size ** 2)], text.uncounted)
      : row(text.presses, [withThousands(presses)], fewestNote(facts)),
  ];
}

/** @param {Facts} facts */
function fewestNote({ presses, fewest }) {
  if (fewest === null) return text.unproven;
  return presses === fewest ? text.fewest : text.fewestIs(withThousands(fewest));
}

/** @type {(name: string, value: Child[], note: string) => HTMLElement} */
const row = (name, value, note) =>
  html("div", {}, html("dt", {}, name), html("dd", {}, ...value), html("dd", { class: "note" }, note));
