/** Shows the time left. Between replies it drains at the rate that the engine gave. */
import { playEffect } from "../audio/effects.js";
import { text as gameText } from "../game/text.js";
import { Stat } from "../game/tools.js";
import { html } from "../shell/dom.js";
import { every } from "../shell/motion.js";
import { announce } from "../shell/notices.js";
import { text } from "./text.js";

const LOW_SECONDS = 10;

/**
 * @param {import("./scene.js").Match3Session} session
 * @param {AbortSignal} left
 */
export function timeBar(session, left) {
  const fill = html("i");
  const element = html("div", { class: "time-bar", role: "meter", "aria-label": text.timeLeft }, fill);
  const stat = new Stat(gameText.time);
  let shown = 0;

  function draw() {
    if (!session.reply) return;
    const { left_ms, full_ms, drain_percent } = session.reply.view.bar;
    const remaining = Math.max(0, left_ms - (session.clock.elapsed * drain_percent) / 100);
    const seconds = Math.ceil(remaining / 1000);
    fill.style.translate = `${(remaining / full_ms - 1) * 100}%`;
    element.classList.toggle("low", seconds <= LOW_SECONDS);
    element.ariaValueMax = `${full_ms / 1000}`;
    element.ariaValueNow = `${seconds}`;
    stat.value = seconds;
    if (seconds < shown && seconds <= LOW_SECONDS && seconds > 0) playEffect("warning");
    if (seconds < shown && seconds === LOW_SECONDS) announce(text.hurry);
    shown = seconds;
  }

  every(100, draw, left);
  return { element, stat, draw };
}
