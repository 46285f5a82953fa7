/**
 * The animation after a Match-3 level is won, in which the remaining specials and the unused moves explode. It is only
 * for show, and a tap or a key skips it.
 */
import { playEffect } from "../../audio/effects.js";
import { ignoreSecondTap } from "../../shell/double-tap.js";
import { prefersReducedMotion } from "../../shell/motion.js";
import { isSheetOpen } from "../../shell/sheet.js";
import { LightEffects } from "../canvas/light-effects.js";
import { pulse } from "../canvas/motions.js";
import { text } from "../text.js";
import { showClearing } from "../view/clearing.js";
import { showFall } from "../view/falling.js";
import { ofType, roundOf, stepsOf } from "../view/steps.js";

/** @import { EventOf } from "../view/clearing.js" */
/** @import { Step } from "../view/steps.js" */
/** @import { BoardView } from "../view/board-view.js" */
/** @import { LevelPanel } from "./panel.js" */

/** The finale is sped up to take about AIM_MS, and is cut short at LIMIT_MS. */
const [AIM_MS, LIMIT_MS] = [3400, 4000];
const MIN_SPEED = 1.15;
const OPENING_MS = 400;
/** The interval between unused moves leaving their counter, and the most time that all of them may take. */
const [SPEND_MS, SPENDING_MS] = [110, 1200];
const FLIGHT_MS = 380;

/** @type {import("../view/board-view.js").ScoreListener} */
const IGNORE_SCORE = { score() {}, collect() {} };

/**
 * @param {BoardView} boardView
 * @param {LevelPanel} panel
 * @param {EventOf<"finale">} finale
 * @param {AbortSignal} signal
 * @returns {Promise<boolean>} whether there was a show
 */
export async function playFinale(boardView, panel, finale, signal) {
  const steps = stepsOf(finale.events);
  if (steps.length === 0 || prefersReducedMotion() || isSheetOpen() || document.hidden || signal.aborted)
    return false;
  const ending = new AbortController();
  const end = () => ending.abort();
  const limit = setTimeout(end, LIMIT_MS);
  signal.addEventListener("abort", end, { signal: ending.signal });
  onTapOrKey(end, ending.signal);
  panel.showSkipHint(true);
  const cutShort = new Promise((resolve) => ending.signal.addEventListener("abort", () => resolve(true)));

  const isCutShort = await Promise.race([cutShort, show(boardView, panel, steps, ending.signal)]);
  end();
  clearTimeout(limit);
  panel.showSkipHint(false);
  boardView.animator.speed = 1;
  if (isCutShort) {
    boardView.jumpTo(finale);
    panel.landFlights();
  }
  if (steps.some(({ phase }) => phase === "spending")) panel.showSpareMoves(0);
  return true;
}

/** @type {(boardView: BoardView, panel: LevelPanel, steps: Step[], signal: AbortSignal) => Promise<void>} */
async function show(boardView, panel, steps, signal) {
  const { animator, praise } = boardView;
  const deadline = performance.now() + AIM_MS;
  playEffect("finale");
  praise.say(text.finale, 3);
  await animator.after(OPENING_MS, () => {});
  for (const [index, { phase, events }] of steps.entries()) {
    if (signal.aborted) return;
    const rest = steps.slice(index).reduce((sum, step) => sum + usualMs(step), 0);
    animator.speed = Math.max(MIN_SPEED, rest / Math.max(100, deadline - performance.now()));
    if (phase === "clearing") await showClearing(boardView, roundOf(events)).shown;
    else if (phase === "falling") await showFall(boardView, events, IGNORE_SCORE);
    else if (phase === "spending") await spend(boardView, panel, ofType(events, "spent"), signal);
  }
}

/**
 * About how long a step takes at normal speed.
 * @param {Step} step
 */
function usualMs({ phase, events }) {
  if (phase === "spending") return Math.min(SPENDING_MS, events.length * SPEND_MS) + FLIGHT_MS;
  if (phase === "falling") return 380;
  const fired = ofType(events, "fired");
  const waves = new Set(fired.map(({ wave }) => wave)).size;
  return 220 + 230 * waves + Math.min(700, 50 * fired.length);
}

/** @type {(boardView: BoardView, panel: LevelPanel, spent: EventOf<"spent">[], signal: AbortSignal) => Promise<unknown>} */
function spend({ animator, pieces }, panel, spent, signal) {
  const gap = Math.min(SPEND_MS, SPENDING_MS / spent.length);
  const arrivals = spent.map(async ({ cell, special, moves_left }, index) => {
    const piece = pieces.at(cell);
    await animator.after(index * gap, () => panel.showSpareMoves(moves_left));
    if (!piece) return;
    await panel.flyFromMoves({ kind: piece.kind, special }, cell, FLIGHT_MS);
    if (signal.aborted) return;
    piece.special = special;
    playEffect("spend", Math.floor((8 * index) / spent.length));
    new LightEffects(animator, "#ffd05a", 0).ring(piece, { to: 0.9, width: 0.16, duration: 240 });
    pulse(animator, piece);
  });
  return Promise.all(arrivals);
}

/**
 * Calls `then` on the next tap or key, and consumes that input so that it activates nothing else.
 * @param {() => void} then
 * @param {AbortSignal} signal
 */
function onTapOrKey(then, signal) {
  /** @param {Event} event */
  function take(event) {
    swallow(event);
    if (event.type === "pointerdown") ignoreSecondTap();
    if (event.type !== "click") swallowRestOfPress();
    then();
  }
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || /^F\d/.test(event.key)) then();
    // The key that made the winning move may still be down.
    else if (event.repeat) swallow(event);
    else take(event);
  }
  addEventListener("pointerdown", take, { capture: true, signal });
  addEventListener("keydown", onKey, { capture: true, signal });
  // A screen reader clicks without a press.
  addEventListener("click", (event) => event.detail === 0 && take(event), { capture: true, signal });
}

/** Drops the click, the repeats and the release that belong to the press now being handled. */
function swallowRestOfPress() {
  const press = new AbortController();
  const options = { capture: true, signal: press.signal };
  addEventListener("click", (event) => event.detail > 0 && swallow(event), options);
  addEventListener("keyup", swallow, options);
  addEventListener("keydown", (event) => (event.repeat ? swallow(event) : press.abort()), options);
  addEventListener("pointerdown", () => press.abort(), options);
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}
