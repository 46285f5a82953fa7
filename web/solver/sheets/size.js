/** The Solver's dialog for a puzzle's size: a rectangle's width, height and layers, or the size of a shape. */
import { button, choices } from "../../shell/controls.js";
import { counter } from "../../shell/counter.js";
import { html } from "../../shell/dom.js";
import { openSheet } from "../../shell/sheet.js";
import { hasButtonList, resized, withShape } from "../sketch.js";
import { text } from "../text.js";

/** @import { Engine } from "../screen.js" */
/** @import { Sketch } from "../sketch.js" */

const USUAL = [3, 4, 5, 6, 7];

/**
 * Summarizes a puzzle's size, as in "5 × 5" or "Hexagon 3".
 * @param {Sketch} sketch
 */
export function sizeSummary(sketch) {
  const [name, number] = sketch.shape?.split(":") ?? [];
  if (hasButtonList(sketch)) return text.thingCount(sketch.start.length);
  if (name && text.shapes[name]) return `${text.shapes[name]} ${number ?? ""}`.trim();
  return (name?.split("x") ?? [sketch.width, sketch.height]).join(" × ");
}

/**
 * Opens the dialog. Every size is cut from the original sketch, so that trying a smaller one loses nothing.
 * @param {Sketch} sketch
 * @param {(sketch: Sketch) => void} onChange
 * @param {Engine} engine
 */
export function chooseSize(sketch, onChange, { jobs, catalogue, signal }) {
  let asking = new AbortController();

  /**
   * Applies a resized sketch, or has the engine lay out a named shape. Only the latest choice counts.
   * @param {string | Sketch} wanted
   */
  async function choose(wanted) {
    asking.abort();
    asking = new AbortController();
    const own = asking.signal;
    if (typeof wanted !== "string") return onChange(wanted);
    const blank = await jobs.run({ blank: { shape: wanted } }, own).catch(() => undefined);
    if (blank && !signal.aborted) onChange(withShape(sketch, blank));
  }

  const [name, number] = sketch.shape?.split(":") ?? [];
  const fields = number
    ? [
        counter(text.shapeSize[name], { min: 1, max: catalogue.shapes[name] ?? 1 }, Number(number), (size) =>
          choose(`${name}:${size}`),
        ).element,
      ]
    : name === "merlin"
      ? []
      : rectangleFields(sketch, catalogue.max_side, choose);
  const advice = sketch.buttons
    ? text.dropsButtons
    : (text.shapeAdvice[name] ?? text.sizeLimit(catalogue.max_side));
  /** @type {HTMLDialogElement} */
  const sheet = openSheet(
    text.size,
    ...fields,
    html("p", {}, advice),
    button(text.done, () => sheet.close(), { primary: true }),
  );
}

/** @type {(sketch: Sketch, maxSide: number, choose: (wanted: string | Sketch) => void) => HTMLElement[]} */
function rectangleFields(sketch, maxSide, choose) {
  const range = { min: 1, max: maxSide };
  let [width, height, layers = 1] = sketch.shape?.split("x").map(Number) ?? [sketch.width, sketch.height];
  const across = counter(text.width, range, width, (side) => resize(side, height, layers));
  const down = counter(text.height, range, height, (side) => resize(width, side, layers));
  const deep = counter(text.layers, range, layers, (count) => resize(width, height, count));
  const options = USUAL.map((side) => /** @type {[number, string]} */ ([side, `${side}×${side}`]));
  const usual = choices(text.usualSizes, options, width === height ? width : 0, (side) =>
    resize(side, side, layers),
  );

  /** @param {number[]} size */
  function resize(...size) {
    [width, height] = size;
    // The engine lays the layers out one below another.
    layers = Math.min(size[2], Math.floor(maxSide / height));
    across.show(width);
    down.show(height);
    deep.show(layers);
    for (const [index, radio] of usual.querySelectorAll("input").entries())
      radio.checked = width === USUAL[index] && height === USUAL[index];
    choose(
      layers > 1 ? `${width}x${height}x${layers}` : resized({ ...sketch, shape: undefined }, width, height),
    );
  }

  return [usual, html("div", { class: "solver-fields" }, across.element, down.element, deep.element)];
}
