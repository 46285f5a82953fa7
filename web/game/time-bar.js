/** A bar of the time that is left, which warns when it runs low. */
import { playEffect } from "../audio/effects.js";
import { html } from "../shell/dom.js";
import { animate } from "../shell/motion.js";
import { announce } from "../shell/notices.js";
import { text } from "./text.js";

const LOW_SECONDS = 10;

export class TimeBar {
  #fill = html("i");
  element = html("div", { class: "time-bar", role: "meter", "aria-label": text.timeLeft }, this.#fill);
  /** Whole seconds left, rounded up. */
  seconds = 0;

  /**
   * @param {number} leftMs
   * @param {number} fullMs
   */
  show(leftMs, fullMs) {
    const remaining = Math.max(0, leftMs);
    const seconds = Math.ceil(remaining / 1000);
    const translate = [this.#fill.style.translate, `${(remaining / fullMs - 1) * 100}%`];
    this.#fill.style.translate = translate[1];
    // Animate only gains. Animating the slow drain would keep the page repainting all the time.
    if (translate[0] && seconds > this.seconds) animate(this.#fill, { translate }, { duration: 120 });
    this.element.classList.toggle("low", seconds <= LOW_SECONDS);
    this.element.ariaValueMax = `${fullMs / 1000}`;
    this.element.ariaValueNow = `${seconds}`;
    if (seconds < this.seconds && seconds <= LOW_SECONDS && seconds > 0) playEffect("warning");
    if (seconds < this.seconds && seconds === LOW_SECONDS) announce(text.hurry);
    this.seconds = seconds;
  }
}
