/**
 * The level editor's palette: a button for each brush, and the chosen brush's name and layers. On a small screen the
 * rarely used brushes are in a dialog.
 */
import { html, icon } from "../../shell/dom.js";
import { repeatable } from "../../shell/double-tap.js";
import { announce } from "../../shell/notices.js";
import { openSheet } from "../../shell/sheet.js";
import { allBrushes } from "./brushes.js";
import { text } from "./text.js";

/** @import { Brush } from "./brushes.js" */

/** Fires `change` when the brush or `firstEnd` changes. */
export class Palette extends EventTarget {
  isMirrored = false;
  /** @type {number | undefined} */
  #firstEnd;
  #brushes = allBrushes();
  brush = this.#brushes.common[0];
  /** Each button, with the brush that it stands for. @type {Map<HTMLElement, Brush>} */
  #buttons = new Map();
  #words = html("p");
  #layers = html("div", { class: "layers", role: "group", "aria-label": text.layers });
  #more = html("button", {
    ...swatchAttributes(text.moreBrushes, "B"),
    class: "swatch more",
    onclick: () => this.#showRare(),
  });

  constructor() {
    super();
    const { common, rare } = this.#brushes;
    const mirror = html(
      "button",
      { ...swatchAttributes(text.mirror, "M"), class: "swatch mirror" },
      icon("mirror"),
    );
    mirror.ariaPressed = "false";
    mirror.addEventListener("click", () => {
      this.isMirrored = !this.isMirrored;
      mirror.ariaPressed = `${this.isMirrored}`;
      this.#words.replaceChildren(
        html("b", {}, text.mirror),
        " ",
        this.isMirrored ? text.mirrorOn : text.mirrorOff,
      );
    });
    this.element = html(
      "div",
      { class: "brush-box", role: "group", "aria-label": text.brushesLabel },
      ...common.map((brush, index) => this.#button(brush, `${index + 1}`)),
      html("div", { class: "rare" }, ...rare.map((brush) => this.#button(brush))),
      html("div", { class: "chosen" }, this.#words, this.#layers),
      repeatable(mirror),
      this.#more,
    );
    this.#choose(this.brush);
  }

  /** The first cell of a portal or of the guide, while its second cell is still to be tapped. */
  get firstEnd() {
    return this.#firstEnd;
  }

  set firstEnd(cell) {
    this.#firstEnd = cell;
    const { id, name, hint = "" } = this.brush;
    const next = cell === undefined ? hint : id === "portal" ? text.hints.outlet : text.hints.neighbour;
    this.#words.replaceChildren(html("b", {}, name), " ", next);
    if (cell !== undefined) announce(next);
    this.dispatchEvent(new Event("change"));
  }

  /**
   * A brush's button. Pressing it again cycles through the brush's numbers of layers.
   * @type {(brush: Brush, key?: string) => HTMLElement}
   */
  #button(brush, key) {
    const onclick = () => {
      const { layers = [brush] } = brush;
      this.#choose(layers[(layers.indexOf(this.brush) + 1) % layers.length]);
    };
    const button = html("button", { ...swatchAttributes(brush.name, key), onclick }, brush.picture());
    this.#buttons.set(button, brush);
    return button;
  }

  /** @param {Brush} brush */
  #choose(brush) {
    const hadSameLayers = this.#layers.hasChildNodes() && brush.layers === this.brush.layers;
    this.brush = brush;
    for (const [button, own] of this.#buttons)
      button.ariaPressed = `${(own.layers ?? [own]).includes(brush)}`;
    // The buttons are kept if they can be, since one of them may have the focus.
    if (!hadSameLayers)
      this.#layers.replaceChildren(
        ...(brush.layers ?? []).map((it, index) => this.#layerButton(it, index + 1)),
      );
    for (const [index, button] of [...this.#layers.children].entries())
      button.ariaPressed = `${brush.layers?.[index] === brush}`;
    const isRare = this.#brushes.rare.includes(brush);
    this.#more.replaceChildren(isRare ? brush.picture() : icon("more"));
    this.#more.classList.toggle("holds-brush", isRare);
    this.firstEnd = undefined;
  }

  /** @type {(brush: Brush, layers: number) => HTMLElement} */
  #layerButton(brush, layers) {
    const attributes = { ...swatchAttributes(text.layerCount(layers)), onclick: () => this.#choose(brush) };
    return html("button", attributes, brush.picture(), html("small", {}, `${layers}`));
  }

  #showRare() {
    const buttons = this.#brushes.rare.map((brush) =>
      option(brush.picture(), brush.name, () => {
        sheet.close();
        this.#choose(brush);
      }),
    );
    const sheet = openSheet(text.moreBrushes, html("div", { class: "options" }, ...buttons));
  }
}

/** @type {(label: string, key?: string) => import("../../shell/dom.js").Attributes} */
const swatchAttributes = (label, key) => ({
  type: "button",
  class: "swatch",
  "aria-label": label,
  "aria-keyshortcuts": key,
  title: key ? `${label} (${key})` : label,
});

/**
 * A button with a picture and a label, for a grid of choices in a dialog.
 * @type {(picture: Element, label: string, onclick: () => unknown) => HTMLElement}
 */
export const option = (picture, label, onclick) =>
  html(
    "button",
    { type: "button", onclick },
    html("span", { class: "swatch" }, picture),
    html("span", {}, label),
  );
