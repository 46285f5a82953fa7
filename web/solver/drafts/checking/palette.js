/**
 * The Solver's row of buttons for what a cell can hold: nothing, a wall, a new kind, or an existing kind with its
 * count.
 */
import { html, icon } from "../../../shell/dom.js";
import { repeatable } from "../../../shell/double-tap.js";
import { kindCounts, unusedKind } from "../draft.js";
import { drawFace, faceOfContent, labelOf, nameOf } from "../faces.js";
import { text } from "../text.js";

/** @import { Content, Draft } from "../draft.js" */

export class Palette {
  element = html("div", { class: "palette", role: "group", "aria-label": text.palette });
  /**
   * The buttons are reused, so that they keep the focus.
   * @type {Map<Content | "new", HTMLElement>}
   */
  #buttons = new Map();
  #newKind = 1;
  #choose;

  /** @param {(content: Content, byKeys: boolean) => void} choose */
  constructor(choose) {
    this.#choose = choose;
  }

  /**
   * @param {Draft} draft
   * @param {{ cell?: number, kind?: number, oddKinds: number[] }} state the cell to correct, the highlighted kind, and
   *   the kinds with an odd number of tiles
   */
  show(draft, { cell, kind: litKind, oddKinds }) {
    const counts = kindCounts(draft);
    const kinds = [...counts.keys()];
    if (cell !== undefined) sortByLikelihood(kinds, draft, cell, oddKinds);
    const tiles = kinds.map((kind) => {
      const [count, isOdd] = [counts.get(kind) ?? 0, oddKinds.includes(kind)];
      const label = text.kindCount(nameOf(draft, kind), count) + (isOdd ? text.oddMark : "");
      const badge = html("small", { class: isOdd && "odd" }, isOdd ? `${count}!` : `${count}`);
      const face = drawFace(draft, faceOfContent(draft, kind));
      if (draft.scan) face.append(html("b", { class: "tile-label" }, labelOf(draft, kind)));
      const button = this.#button(kind, label, face, badge);
      button.classList.toggle("chosen", kind === litKind);
      return button;
    });
    this.#newKind = unusedKind(draft);
    const others = [
      this.#button(0, nameOf(draft, 0), icon("eraser"), nameOf(draft, 0)),
      this.#button(null, nameOf(draft, null), icon("wall"), nameOf(draft, null)),
      this.#button("new", text.newKind, icon("plus"), text.newKindShort),
    ];
    const buttons = cell !== undefined ? [...others, ...tiles] : tiles;
    const { children } = this.element;
    if (buttons.length === children.length && buttons.every((button, index) => button === children[index]))
      return;
    const focused = buttons.find((button) => button === document.activeElement);
    this.element.replaceChildren(...buttons);
    focused?.focus({ preventScroll: true });
    if (draft.scan) this.element.scrollTo(0, 0);
  }

  /** @type {(content: Content | "new", label: string, ...face: (Node | string)[]) => HTMLElement} */
  #button(content, label, ...face) {
    /**
     * Chooses this content. A click made by a key has a `detail` of 0.
     * @param {Event} event
     */
    const onclick = (event) =>
      this.#choose(
        content === "new" ? this.#newKind : content,
        /** @type {MouseEvent} */ (event).detail === 0,
      );
    const button = this.#buttons.get(content) ?? repeatable(html("button", { type: "button", onclick }));
    this.#buttons.set(content, button);
    button.ariaLabel = label;
    button.replaceChildren(...face);
    return button;
  }
}

/**
 * Sorts kinds by how likely a picture's cell is to be one: its current kind, then those with an odd count, then by
 * nearness in colour.
 * @type {(kinds: number[], draft: Draft, cell: number, oddKinds: number[]) => void}
 */
function sortByLikelihood(kinds, draft, cell, oddKinds) {
  const colours = draft.scan?.colours;
  if (!colours) return;
  /** @param {number} kind */
  const rank = (kind) => (kind === draft.cells[cell] ? 0 : oddKinds.includes(kind) ? 1 : 2);
  /** @param {number} kind */
  const difference = (kind) =>
    Math.hypot(
      ...colours[faceOfContent(draft, kind) - 1].map((value, channel) => value - colours[cell][channel]),
    );
  const differences = new Map(kinds.map((kind) => [kind, difference(kind)]));
  kinds.sort((a, b) => rank(a) - rank(b) || Number(differences.get(a)) - Number(differences.get(b)));
}
