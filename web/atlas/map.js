/** The Atlas's minimap: a thumbnail of the whole board, which marks the visible part and can be dragged to move it. */
import { listenForGestures } from "../board/gestures.js";
import { html, setVariables } from "../shell/dom.js";
import { clearedContext } from "./painter.js";
import { thumbnail } from "./snapshots.js";
import { clampedView, wholeView, zoomed } from "./view.js";

/** @import { Palette } from "./palettes.js" */

/** The minimap's largest side, in CSS pixels. */
const SIDE = 112;

/** The minimap is shown only while the view spans less than this fraction of the board. */
const NEEDED_BELOW = 0.7;

export class BoardMap {
  #canvas = html("canvas");
  // Hidden from screen readers, since the keyboard reaches every place without it.
  element = html("div", { class: "map", "aria-hidden": "true", hidden: true }, this.#canvas, html("i"));
  /** @type {Awaited<ReturnType<typeof thumbnail>> | undefined} */
  #draw;

  /** @param {import("./explorer.js").Explorer} explorer */
  constructor(explorer) {
    const { element } = this;
    /** @param {import("../board/layout.js").Point} point */
    function visit({ x, y }) {
      const cells = explorer.view.size / element.clientWidth;
      explorer.jumpTo(clampedView({ ...explorer.goal, x: x * cells, y: y * cells }));
    }
    listenForGestures(element, {
      press: visit,
      tap() {},
      drag: (_start, now) => visit(now),
      pinch: (factor) => explorer.jumpTo(zoomed(explorer.view, factor)),
    });
    explorer.addEventListener("viewchange", () => {
      const { size, x, y, span } = explorer.view;
      const { width, height } = explorer.canvas;
      const share = span / size / Math.min(width, height);
      element.hidden = span > NEEDED_BELOW * size;
      setVariables(element, { x: x / size, y: y / size, width: width * share, height: height * share });
    });
  }

  /**
   * @param {import("../engine/jobs.js").Jobs} jobs
   * @param {number} size
   * @param {AbortSignal} signal
   */
  async load(jobs, size, signal) {
    this.#draw = await thumbnail(jobs, { ...wholeView(size), span: size }, SIDE, signal);
  }

  clear() {
    this.#draw = undefined;
    clearedContext(this.#canvas, this.#canvas.width, this.#canvas.height);
  }

  /** @param {Palette} palette */
  paint(palette) {
    this.#draw?.(this.#canvas, palette);
  }
}
