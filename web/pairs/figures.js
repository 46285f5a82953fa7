/** The stats beside the Link Pairs board: the time, the pairs left, and a stage's stars. */
import { clockTime } from "../game/figures.js";
import { Stat } from "../game/stat.js";
import { text as gameText } from "../game/text.js";
import { TimeBar } from "../game/time-bar.js";
import { attainableStars } from "../levels/stars.js";
import { every } from "../shell/motion.js";
import { stagesText } from "./mode-text.js";
import { text } from "./text.js";

/**
 * @param {import("./scene.js").PairsSession} session
 * @param {AbortSignal} signal
 * @param {import("../levels/stars.js").StarsStat} [starsStat]
 */
export function pairsFigures(session, signal, starsStat) {
  const time = new Stat(gameText.time);
  const pairsLeft = new Stat(text.pairsLeft, { lead: true });
  const bar = new TimeBar();
  bar.element.hidden = true;

  /** Between replies the page runs the clock itself. */
  function draw() {
    if (!session.reply) return;
    const { view, played_ms, helped } = session.reply;
    const { clock, stage } = view;
    const { elapsed } = session.clock;
    pairsLeft.value = view.pairs_left;
    bar.element.hidden = !clock;
    if (clock) bar.show(clock.left_ms - elapsed, clock.full_ms);
    time.value = clockTime(clock ? bar.seconds * 1000 : played_ms + elapsed);
    if (!stage) return;
    const shownMs = 1000 * Math.floor((played_ms + elapsed) / 1000);
    const limits = [stage.three_stars_ms, stage.two_stars_ms].filter((ms) => shownMs <= ms);
    const stars = attainableStars(1 + limits.length, helped);
    if (stars === 1) return starsStat?.show(stagesText.stars, stars);
    // Beside a clock that counts down, the time for a star counts down too.
    starsStat?.show(
      clock ? stagesText.starTimeLeft(clockTime(limits[0] - shownMs)) : `≤ ${clockTime(limits[0])}`,
      stars,
    );
  }

  every(100, draw, signal);
  return { stats: [time.element, pairsLeft.element, ...(starsStat ? [starsStat.element] : [])], bar, draw };
}
