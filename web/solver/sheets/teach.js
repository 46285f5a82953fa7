/**
 * The Solver's dialog in which the player describes any puzzle: how many lights and states it has, and what each button
 * turns.
 */
import { playEffect } from "../../audio/effects.js";
import { button } from "../../shell/controls.js";
import { counter } from "../../shell/counter.js";
import { html } from "../../shell/dom.js";
import { fillSheet, openSheet } from "../../shell/sheet.js";
import { Dials, signedSteps } from "../dials.js";
import { buttonCount, buttonName, goalCells, turnsOf, withColours, withCounts, withStep } from "../sketch.js";
import { text } from "../text.js";
import { firstStateSwitch, goalChoice } from "./rules.js";

/** @import { Engine } from "../screen.js" */
/** @import { Sketch } from "../sketch.js" */

/**
 * Asks for the counts, then about each button, and then for the goal. The player enters the current states afterwards,
 * on the page, since trying the buttons in their game has changed them.
 * @param {Sketch} sketch
 * @param {(sketch: Sketch) => void} onChange
 * @param {Engine} engine
 * @param {number} [only] the one button to ask about
 */
export function teach(sketch, onChange, { catalogue }, only) {
  const sheet = openSheet(text.yourPuzzle);
  if (only === undefined) askCounts();
  else askButton(only);

  /**
   * Applies a change. The lights keep their original states here, so that trying fewer states loses nothing.
   * @param {Sketch} changed
   */
  function change(changed) {
    sketch = changed;
    onChange(withColours(sketch, sketch.colours));
  }

  /** @type {(title: string, content: Node[], back?: () => void, next?: () => void) => void} */
  function showPage(title, content, back, next) {
    const forward = button(next ? text.next : text.done, next ?? (() => sheet.close()), { primary: true });
    const actions = html("div", { class: "actions" }, back ? button(text.back, back) : "", forward);
    fillSheet(sheet, title, ...content, actions);
    forward.focus();
  }

  function askCounts() {
    const [whole, range] = [sketch, { min: 1, max: catalogue.max_side }];
    let [lights, buttons] = [sketch.start.length, buttonCount(sketch)];
    const recount = () => change(withCounts({ ...whole, colours: sketch.colours }, lights, buttons));
    const buttonCounter = counter(
      text.buttons,
      { min: 1, max: Math.max(range.max, buttons) },
      buttons,
      (count) => {
        buttons = count;
        recount();
      },
    );
    const lightCounter = counter(text.things, range, lights, (count) => {
      // Most puzzles have a button for each thing.
      if (buttons === lights) buttons = count;
      buttonCounter.show(buttons);
      lights = count;
      recount();
    });
    const [min, max] = catalogue.colours;
    const states = counter(text.states, { min, max }, sketch.colours, (colours) =>
      change({ ...sketch, colours }),
    );
    const fields = html(
      "div",
      { class: "solver-fields" },
      lightCounter.element,
      states.element,
      buttonCounter.element,
    );
    showPage(text.yourPuzzle, [html("p", {}, text.countThings), fields], undefined, () => askButton(0));
  }

  /** @param {number} index */
  function askButton(index) {
    const dials = new Dials((light) => {
      change(withStep(sketch, index, light));
      playEffect("tap");
      showTurns();
    });
    function showTurns() {
      const turns = turnsOf(sketch, index);
      const faces = Array.from(sketch.start, (_, light) => {
        const state = (turns.get(light) ?? 0) % sketch.colours;
        const numeral = state > 0 && sketch.colours > 2 ? signedSteps(state, sketch.colours) : "";
        return { state, numeral, spoken: state > 0 ? text.turnsBy(state) : text.stays };
      });
      dials.show(sketch, faces);
    }
    showTurns();
    const [name, count] = [buttonName(sketch, index), buttonCount(sketch)];
    const content = [
      html("p", { class: "instruction" }, text.tryButton(name, sketch.colours > 2)),
      dials.element,
    ];
    if (only !== undefined) return showPage(text.buttonNamed(name), content);
    const back = index > 0 ? () => askButton(index - 1) : askCounts;
    const next = index + 1 < count ? () => askButton(index + 1) : askGoal;
    showPage(text.buttonOf(name, index + 1, count), content, back, next);
  }

  function askGoal() {
    /** @param {Partial<Sketch>} rules */
    const changeRules = (rules) => change({ ...sketch, ...rules });
    const goals = html("div");
    const showGoals = () => goals.replaceChildren(goalChoice(sketch, goalCells(sketch), changeRules));
    showGoals();
    const content = [
      goals,
      ...firstStateSwitch(sketch, (rules) => {
        changeRules(rules);
        showGoals();
      }),
      html("p", {}, text.thenSetStates),
    ];
    showPage(text.goal, content, () => askButton(buttonCount(sketch) - 1));
  }
}
