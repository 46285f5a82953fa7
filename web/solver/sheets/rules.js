/** The Solver's dialog for a puzzle's rules: the goal, the press pattern, the colours, and how the edges are joined. */
import { button, choices, switchField } from "../../shell/controls.js";
import { counter } from "../../shell/counter.js";
import { html } from "../../shell/dom.js";
import { askInSheet, fillSheet, openSheet } from "../../shell/sheet.js";
import { goalCells, goalKind, hasDials, withColours } from "../sketch.js";
import { text } from "../text.js";
import { drawPattern, patternPicture } from "./patterns.js";

/** @import { Engine } from "../screen.js" */
/** @import { Sketch } from "../sketch.js" */
/** @typedef {(rules: Partial<Sketch>) => void} RuleChange */

/**
 * A goal's name. Dials with more than two states have no on and off, so their goal is named by a number.
 * @type {(sketch: Sketch, kind: keyof typeof text.goals, names: typeof text.goals) => string}
 */
function goalName(sketch, kind, names) {
  const isNumbered = hasDials(sketch) && sketch.colours > 2 && (kind === "off" || kind === "on");
  return isNumbered ? text.allAt((sketch.firstState ?? 0) + Number(kind === "on")) : names[kind];
}

/**
 * Summarizes a puzzle's rules, as in "Plus · 3 colours · All off".
 * @param {Sketch} sketch
 */
export function rulesSummary(sketch) {
  const { buttons, pattern, colours, wrap, surface, shape } = sketch;
  const parts = [
    buttons
      ? text.ownButtons
      : shape
        ? pattern !== "plus" && text.patterns[pattern]
        : (text.patterns[pattern] ?? text.custom),
    colours > 2 && (hasDials(sketch) ? text.stateCount : text.colourCount)(colours),
    wrap ? text.wrapped : surface && text.surfaces[surface],
    goalName(sketch, goalKind(sketch), text.goalSummary),
  ];
  return parts.filter(Boolean).join("\u00a0· ");
}

/**
 * The row of goals to choose from. Choosing a drawn goal starts from `drawn`.
 * @type {(sketch: Sketch, drawn: string, change: RuleChange) => HTMLElement}
 */
export function goalChoice(sketch, drawn, change) {
  const kinds = /** @type {const} */ (["off", "on", "same", "drawn"]);
  const options = kinds.map(
    (kind) => /** @type {[typeof kind, string]} */ ([kind, goalName(sketch, kind, text.goals)]),
  );
  return choices(text.goal, options, goalKind(sketch), (kind) =>
    change({ goal: kind === "drawn" ? { drawn } : kind }),
  );
}

/**
 * The switch for counting states from 1. It is left out with two colours, where lights show no numbers.
 * @type {(sketch: Sketch, change: RuleChange) => HTMLElement[]}
 */
export const firstStateSwitch = ({ colours, firstState }, change) =>
  colours > 2
    ? [
        switchField([html("span", {}, text.fromOne)], firstState === 1, (isOn) =>
          change({ firstState: Number(isOn) }),
        ),
      ]
    : [];

/**
 * @param {Sketch} sketch
 * @param {(sketch: Sketch) => void} onChange
 * @param {Engine} engine
 */
export function chooseRules(sketch, onChange, { catalogue }) {
  const stencils = new Map(catalogue.patterns);
  const [numbering, surfaces] = [html("div"), html("div")];
  const goal = html("div");
  const drawn = goalCells(sketch);
  const sheet = openSheet(text.rules, ...content());
  return sheet;

  /**
   * Changes the rules. The lights keep their original colours here, so that trying fewer colours loses nothing.
   * @type {RuleChange}
   */
  function change(rules) {
    sketch = { ...sketch, ...rules };
    onChange(withColours(sketch, sketch.colours));
  }

  /**
   * Calls `choose`, after asking if it would replace the puzzle's own buttons.
   * @param {() => void} choose
   */
  function replaceButtons(choose) {
    if (!sketch.buttons) return choose();
    const warning = html("p", {}, text.losesButtons);
    askInSheet(text.replaceButtons, [warning], [text.replace, choose], [text.keepButtons]).onclose = refill;
  }

  function patternChoice() {
    if (sketch.shape)
      return choices(text.pattern, Object.entries(text.shapePatterns), sketch.pattern, (pattern) =>
        change({ pattern }),
      );
    const names = [...stencils.keys(), "custom"];
    /** @type {[string, Node, string][]} */
    const options = names.map((name) => [
      name,
      patternPicture(stencils.get(name)),
      text.patterns[name] ?? text.custom,
    ]);
    const chosen = sketch.buttons ? "" : stencils.has(sketch.pattern) ? sketch.pattern : "custom";
    const row = choices(text.pattern, options, chosen, (pattern) => {
      if (pattern !== "custom") replaceButtons(() => change({ pattern, buttons: null }));
    });
    row.classList.add("patterns");
    const draw = () => {
      const stencil = stencils.get(sketch.pattern) ?? sketch.pattern;
      drawPattern(stencil, (pattern) => change({ pattern, buttons: null })).onclose = refill;
    };
    // A click, unlike a change, also comes when the choice was made already.
    row.lastElementChild?.querySelector("input")?.addEventListener("click", () => replaceButtons(draw));
    return row;
  }

  /** @param {string} [surface] */
  function join(surface) {
    change({ wrap: surface === "torus", surface: surface === "torus" ? undefined : surface });
  }

  function showSurfaces() {
    const options = catalogue.surfaces.map(
      (name) => /** @type {[string, string]} */ ([name, text.surfaces[name]]),
    );
    const chosen = sketch.wrap ? "torus" : sketch.surface;
    surfaces.replaceChildren(chosen ? choices(text.surface, options, chosen, join) : "");
  }

  function refill() {
    fillSheet(sheet, text.rules, ...content());
    /** @type {HTMLElement} */ (sheet.querySelector(".patterns :checked") ?? sheet).focus();
  }

  /** @returns {HTMLElement[]} */
  function content() {
    const [min, max] = catalogue.colours;
    const showGoals = () => goal.replaceChildren(goalChoice(sketch, drawn, change));
    function showNumbering() {
      numbering.replaceChildren(
        ...firstStateSwitch(sketch, (rules) => {
          change(rules);
          showGoals();
        }),
      );
      showGoals();
    }
    const colours = counter(text.colours, { min, max }, sketch.colours, (colours) => {
      change({ colours });
      showNumbering();
    });
    const wrap = switchField(
      [html("span", {}, text.wrap, html("small", {}, text.wrapWhy))],
      sketch.wrap || Boolean(sketch.surface),
      (isOn) => {
        join(isOn ? "torus" : undefined);
        showSurfaces();
      },
    );
    showNumbering();
    showSurfaces();
    const edges = sketch.buttons || sketch.shape ? [] : [wrap, surfaces];
    const fields = html(
      "div",
      { class: "solver-fields solver-rules" },
      html("div", {}, html("h3", {}, text.pattern), patternChoice(), ...edges),
      html("div", {}, html("h3", {}, text.goal), goal, numbering, colours.element),
      button(text.done, () => sheet.close(), { primary: true }),
    );
    return [fields];
  }
}
