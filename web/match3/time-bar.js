/** Match-3's time bar. Between replies it drains at the rate that the engine gave. */

import { Stat } from "../game/stat.js";
import { text as gameText } from "../game/text.js";
import { TimeBar } from "../game/time-bar.js";
import { every } from "../shell/motion.js";

/**
 * @param {import("./scene.js").Match3Session} session
 * @param {AbortSignal} signal
 */
export function timeBar(session, signal) {
  const gauge = new TimeBar();
  const stat = new Stat(gameText.time);

  function draw() {
    const bar = session.reply?.view.bar;
    if (!bar) return;
    gauge.show(bar.left_ms - (session.clock.elapsed * bar.drain_percent) / 100, bar.full_ms);
    stat.value = gauge.seconds;
  }

  every(100, draw, signal);
  return { element: gauge.element, stat, draw };
}
