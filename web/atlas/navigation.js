/** Pans and zooms the Atlas by touch, mouse, keyboard and buttons. */
import { listenForGestures } from "../board/gestures.js";
import { iconButton } from "../shell/controls.js";
import { html } from "../shell/dom.js";
import { repeatable } from "../shell/double-tap.js";
import { text } from "./text.js";
import { CLOSEST_SPAN, panned, wholeView, zoomed } from "./view.js";

/** @import { Point } from "../board/layout.js" */
/** @import { Explorer } from "./explorer.js" */

const DOUBLE_TAP = { ms: 400, pixels: 32 };

/** How far an arrow key pans, as a fraction of the view's shorter side. */
const ARROW_STEP = 0.25;

/** @param {Explorer} explorer */
export function navigateByPointer(explorer) {
  const { canvas } = explorer;
  const span = () => Math.min(canvas.clientWidth, canvas.clientHeight);
  /** @param {Point} point */
  const fromMiddle = ({ x, y }) => ({
    x: (x - canvas.clientWidth / 2) / span(),
    y: (y - canvas.clientHeight / 2) / span(),
  });
  let last = { x: 0, y: 0, time: -Infinity };

  listenForGestures(canvas, {
    press() {},
    drag: (_start, _now, { x, y }) =>
      explorer.jumpTo(panned(explorer.view, { x: -x / span(), y: -y / span() })),
    pinch: (factor, about) => explorer.jumpTo(zoomed(explorer.view, factor, fromMiddle(about))),
    tap(point) {
      const isNear = Math.hypot(point.x - last.x, point.y - last.y) < DOUBLE_TAP.pixels;
      const isSecond = isNear && performance.now() - last.time < DOUBLE_TAP.ms;
      last = { ...point, time: isSecond ? -Infinity : performance.now() };
      if (isSecond) explorer.glideTo(zoomed(explorer.goal, 4, fromMiddle(point)));
    },
  });
}

/**
 * Returns a key handler: arrows pan, + and − zoom, and 0 shows the whole board.
 * @param {Explorer} explorer
 */
export function atlasKeys(explorer) {
  /** @type {Record<string, (() => import("./view.js").View) | undefined>} */
  const moves = {
    ArrowLeft: () => panned(explorer.goal, { x: -ARROW_STEP, y: 0 }),
    ArrowRight: () => panned(explorer.goal, { x: ARROW_STEP, y: 0 }),
    ArrowUp: () => panned(explorer.goal, { x: 0, y: -ARROW_STEP }),
    ArrowDown: () => panned(explorer.goal, { x: 0, y: ARROW_STEP }),
    "+": () => zoomed(explorer.goal, 2),
    "=": () => zoomed(explorer.goal, 2),
    "-": () => zoomed(explorer.goal, 1 / 2),
    0: () => wholeView(explorer.goal.size),
  };

  return (/** @type {string} */ key) => {
    const move = moves[key];
    if (move) explorer.glideTo(move());
  };
}

/** @param {Explorer} explorer */
export function zoomButtons(explorer) {
  const closer = iconButton("plus", text.zoomIn, () => explorer.glideTo(zoomed(explorer.goal, 2)));
  const farther = iconButton("minus", text.zoomOut, () => explorer.glideTo(zoomed(explorer.goal, 1 / 2)));
  const whole = iconButton("fit", text.whole, () => explorer.glideTo(wholeView(explorer.goal.size)));
  explorer.addEventListener("viewchange", () => {
    const { size, span } = explorer.goal;
    closer.ariaDisabled = `${span <= CLOSEST_SPAN}`;
    farther.ariaDisabled = whole.ariaDisabled = `${span >= wholeView(size).span}`;
  });
  return html("div", { class: "lens" }, repeatable(farther), repeatable(closer), whole);
}
