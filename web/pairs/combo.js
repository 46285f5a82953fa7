/**
 * Shows Link Pairs' combo (pairs linked in quick succession): its count, the time left to extend it, praise at
 * milestones, and a glow round the board.
 */
import { playEffect } from "../audio/effects.js";
import { html, icon, setVariables } from "../shell/dom.js";
import { animate, every } from "../shell/motion.js";
import { text } from "./text.js";

/** A pair on its own is no combo. */
const MIN_SHOWN = 2;
/** The counts that earn each word of praise. The last word comes again at each multiple of its count. */
const MILESTONES = [3, 5, 8, 12, 20];
const LAST_MILESTONE = MILESTONES[MILESTONES.length - 1];
const BRIGHTEST_COUNT = 12;

/**
 * How brightly a pair shines at this combo count, from 0 to 1.
 * @param {number} count
 */
export const brightnessOf = (count) => Math.min(1, Math.max(0, count - 1) / (BRIGHTEST_COUNT - 1));

/** @param {number} count */
const isMilestone = (count) => MILESTONES.includes(count) || (count > 0 && count % LAST_MILESTONE === 0);

/**
 * The number of milestones that a combo count has reached.
 * @param {number} count
 */
const rankOf = (count) => MILESTONES.filter((milestone) => milestone <= count).length;

/**
 * The line about a finished game's best combo, for the result dialog.
 * @param {import("../types/PairsCombo").PairsCombo} combo
 */
export function bestComboLine({ best }) {
  if (best < MIN_SHOWN) return undefined;
  return html("p", { class: "best-combo" }, icon("flame"), text.bestCombo(best));
}

export class ComboMeter {
  #count = html("b");
  #praise = html("em");
  /** Hidden from screen readers, which are told of milestones instead. */
  element = html(
    "div",
    { class: "combo", "aria-hidden": "true" },
    this.#count,
    html("span", {}, text.combo),
    this.#praise,
    html("div", { class: "combo-time" }, html("i")),
  );
  #glow = html("div", { class: "combo-glow" });
  #linkedAt = -Infinity;
  #session;

  /**
   * @param {import("./scene.js").PairsSession} session
   * @param {import("../board/board.js").Board} board
   * @param {AbortSignal} signal
   */
  constructor(session, board, signal) {
    this.#session = session;
    board.frame.prepend(this.#glow);
    every(100, () => this.draw(), signal);
  }

  /** The pairs in the combo as of the last reply. */
  get count() {
    const { reply, save } = this.#session;
    // A replay has no log, so it cannot tell a helped rival's own pairs from those that Auto linked.
    const mayBeAuto = reply?.helped && save?.log.length === 0;
    return mayBeAuto ? 0 : (reply?.view.combo.count ?? 0);
  }

  /** Draws the meter. Between replies, the page counts the time down itself. */
  draw() {
    const { reply, clock, playing } = this.#session;
    if (!reply) return;
    const { count } = this;
    const { left_ms, full_ms } = reply.view.combo;
    // A finished game's clock stands still, but its combo should still make way for the title.
    const waited = playing ? clock.elapsed : performance.now() - this.#linkedAt;
    const isLive = count >= MIN_SHOWN && waited < left_ms;
    this.element.classList.toggle("live", isLive);
    setVariables(this.#glow, { brightness: isLive ? brightnessOf(count) : 0 });
    if (!isLive) return;
    setVariables(this.element, { share: (left_ms - waited) / full_ms });
    this.#count.textContent = `${count}`;
    this.#praise.textContent = text.praise[rankOf(count) - 1] ?? "";
  }

  /**
   * Celebrates the pair just linked. Returns a sentence for a screen reader at a milestone, and otherwise undefined.
   * @returns {string | undefined}
   */
  celebratePair() {
    const { count } = this;
    this.#linkedAt = performance.now();
    this.draw();
    playEffect("link", Math.max(0, count - 1));
    animate(this.#count, { scale: [1.45, 1] }, { duration: 240, easing: "ease-out" });
    if (!isMilestone(count)) return;
    playEffect("milestone", rankOf(count));
    animate(
      this.#praise,
      { scale: [0.4, 1.25, 1], opacity: [0, 1, 1] },
      { duration: 380, easing: "ease-out" },
    );
    return text.comboAloud(count, text.praise[rankOf(count) - 1]);
  }
}
