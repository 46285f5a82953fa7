/**
 * The Solver's display for a puzzle that is not a grid: a named dial for each light, and the list of buttons that turn
 * them.
 */
import { GLASS, inkOn } from "../lights/lamp-colours.js";
import { button } from "../shell/controls.js";
import { html, setVariables } from "../shell/dom.js";
import { repeatable } from "../shell/double-tap.js";
import { buttonName, hasButtonList, lightName, turnsOf } from "./sketch.js";
import { text } from "./text.js";

/** @import { Sketch } from "./sketch.js" */

/**
 * @typedef {object} DialFace
 * @property {number} state from 0
 * @property {string} numeral
 * @property {string} spoken
 * @property {{ tone: "press" | "weight", text: string }} [badge]
 * @property {boolean} [isNext]
 */

export class Dials {
  element = html("div", { class: "dials", role: "group", "aria-label": text.board });
  #onTap;

  /** @param {(light: number) => void} onTap */
  constructor(onTap) {
    this.#onTap = onTap;
  }

  /**
   * Shows the dials. Their elements are reused, so that the focus and the scroll position stay.
   * @type {(sketch: Sketch, faces: DialFace[]) => void}
   */
  show(sketch, faces) {
    if (this.element.childElementCount !== faces.length) {
      const dial = (/** @type {unknown} */ _, /** @type {number} */ light) =>
        repeatable(html("button", { type: "button", class: "dial", onclick: () => this.#onTap(light) }));
      this.element.replaceChildren(...faces.map(dial));
    }
    for (const [light, { state, numeral, spoken, badge, isNext }] of faces.entries()) {
      const [dial, name] = [
        /** @type {HTMLElement} */ (this.element.children[light]),
        lightName(sketch, light),
      ];
      const [heart, inner, outer, rim] = GLASS[state];
      const face = html("i", { class: state > 0 ? "lamp lit" : "lamp" }, numeral);
      setVariables(dial, { heart, inner, outer, rim, numeral: inkOn(state), turn: state / sketch.colours });
      dial.classList.toggle("turning", sketch.colours > 2);
      dial.ariaLabel = `${name}: ${spoken}`;
      dial.ariaCurrent = isNext ? "step" : null;
      dial.replaceChildren(
        face,
        html("span", {}, name),
        badge ? html("b", { class: badge.tone }, badge.text) : "",
      );
    }
  }
}

/**
 * Formats a turn, as in "+2", or as in "−1" if that is the shorter way round.
 * @type {(steps: number, colours: number) => string}
 */
export const signedSteps = (steps, colours) => (2 * steps > colours ? `−${colours - steps}` : `+${steps}`);

/** Lists a puzzle's buttons: first those to press, and then the others. */
export class ButtonList {
  #heading = html("h2");
  #list = html("ol");
  #more = html("span", { class: "more", "aria-hidden": "true", hidden: true }, text.moreBelow);
  #onTap;

  /**
   * @param {(button: number) => void} onTap
   * @param {() => void} rename
   */
  constructor(onTap, rename) {
    this.#onTap = onTap;
    const header = html("header", {}, this.#heading, button(text.rename, rename));
    this.element = html("div", { class: "button-list" }, header, this.#list, this.#more);
    this.#list.addEventListener("scroll", () => this.#showMore());
    new ResizeObserver(() => this.#showMore()).observe(this.#list);
  }

  #showMore() {
    const { scrollTop, scrollHeight, clientHeight } = this.#list;
    this.#more.hidden = scrollTop + clientHeight > scrollHeight - 4;
  }

  /** @type {(sketch: Sketch, presses?: Map<number, number>, next?: number) => void} */
  show(sketch, presses = new Map(), next = undefined) {
    const count = hasButtonList(sketch) ? (sketch.buttons?.lights.length ?? 0) : 0;
    const others = Array.from({ length: count }, (_, button) => button).filter((it) => !presses.has(it));
    const items = (count ? [...presses.keys(), ...others] : []).map((button) => {
      const times = presses.get(button) ?? 0;
      const turns = [...turnsOf(sketch, button)].map(
        ([light, steps]) =>
          lightName(sketch, light) + (steps === 1 ? "" : signedSteps(steps, sketch.colours)),
      );
      const chip = html(
        "button",
        { type: "button", class: times > 0 && "to-press", "aria-current": button === next && "step" },
        html("b", {}, buttonName(sketch, button)),
        sketch.colours > 2 && times > 0 ? html("b", { "aria-hidden": "true" }, ` ×${times}`) : "",
        " ",
        html("small", {}, `(${turns.join(", ")})`),
        html("span", { class: "spoken" }, times > 0 ? text.toPress(times) : ""),
      );
      chip.addEventListener("click", () => this.#onTap(button));
      return html("li", {}, chip);
    });
    this.#heading.textContent = count
      ? text.buttonsToPress(next === undefined ? presses.size : 0, count)
      : "";
    this.#list.replaceChildren(...items);
    this.#list.scrollTop = 0;
    this.#showMore();
  }
}
