/** The sheet that picks the goal, the press pattern, the colours and whether the edges are joined. */
import { button, choices, switchField } from "../shell/controls.js";
import { html } from "../shell/dom.js";
import { fillSheet, openSheet } from "../shell/sheet.js";
import { counter } from "./counter.js";
import { drawPattern, kindOf, PATTERN_KINDS, patternPicture } from "./patterns.js";
import { goalCells, goalKind, withColours } from "./sketch.js";
import { text } from "./text.js";

/** @import { Sketch } from "../types/Sketch" */
/** @import { PatternKind } from "./patterns.js" */

const COLOURS = { min: 2, max: 10 };

/** @param {Sketch} sketch as in "Plus · 3 colours · All off" */
export function rulesSummary(sketch) {
  const { buttons, pattern, colours, wrap } = sketch;
  const parts = [
    buttons ? text.ownButtons : text.patterns[kindOf(pattern)],
    colours > 2 && text.colourCount(colours),
    wrap && text.wrapped,
    text.goalSummary[goalKind(sketch)],
  ];
  return parts.filter(Boolean).join("\u00a0· ");
}

/**
 * @param {Sketch} sketch
 * @param {(sketch: Sketch) => void} onChange
 */
export function chooseRules(sketch, onChange) {
  const drawn = { drawn: goalCells(sketch) };
  const sheet = openSheet(text.rules, ...content());

  /** @param {Partial<Sketch>} rules the lights are kept whole, so that trying fewer colours loses nothing */
  function change(rules) {
    sketch = { ...sketch, ...rules };
    onChange(withColours(sketch, sketch.colours));
  }

  function goalChoice() {
    const kinds = /** @type {const} */ (["off", "on", "drawn"]);
    const options = kinds.map((kind) => /** @type {[typeof kind, string]} */ ([kind, text.goals[kind]]));
    return choices(text.goal, options, goalKind(sketch), (kind) =>
      change({ goal: kind === "drawn" ? drawn : kind }),
    );
  }

  function patternChoice() {
    /** @type {[PatternKind, Node, string][]} */
    const options = PATTERN_KINDS.map((kind) => [kind, patternPicture(kind), text.patterns[kind]]);
    const chosen = sketch.buttons ? undefined : kindOf(sketch.pattern);
    const row = choices(text.pattern, options, chosen, (kind) => {
      if (!kind || kind === "custom") return;
      const hadButtons = sketch.buttons !== null;
      change({ pattern: kind, buttons: null });
      if (hadButtons) refill();
    });
    row.classList.add("patterns");
    // A click, unlike a change, also comes when the choice was made already.
    row.lastElementChild?.querySelector("input")?.addEventListener("click", () => {
      drawPattern(sketch.pattern, (pattern) => change({ pattern, buttons: null })).onclose = refill;
    });
    return row;
  }

  function refill() {
    fillSheet(sheet, text.rules, ...content());
    /** @type {HTMLElement} */ (sheet.querySelector(".patterns :checked") ?? sheet).focus();
  }

  /** @returns {HTMLElement[]} */
  function content() {
    const colours = counter(text.colours, COLOURS, sketch.colours, (colours) => change({ colours }));
    const wrapLabel = html("span", {}, text.wrap, html("small", {}, text.wrapWhy));
    const wrap = sketch.buttons ? "" : switchField([wrapLabel], sketch.wrap, (wrap) => change({ wrap }));
    const fields = html(
      "div",
      { class: "solver-fields solver-rules" },
      html("div", {}, html("h3", {}, text.pattern), patternChoice()),
      html("div", {}, html("h3", {}, text.goal), goalChoice(), colours.element, wrap),
    );
    return [fields, button(text.done, () => sheet.close(), { primary: true })];
  }
}
