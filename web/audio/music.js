/** Plays the background music, handing each bar to the audio clock just before it is due. */

import { performBars } from "./arrangement.js";
import { play } from "./instruments.js";
import { Channel } from "./mixer.js";

const LOOKAHEAD_SECONDS = 1.2;
const LEAD_IN_SECONDS = 0.1;
const POLL_MS = 400;

const channel = new Channel(scheduleBar);
const bars = performBars();
let nextBarTime = 0;
let timer = 0;

/** @param {import("./mixer.js").Setting} setting */
export function setMusic(setting) {
  channel.set(setting);
}

function scheduleBar() {
  clearTimeout(timer);
  const { input } = channel;
  if (!input) return;

  const now = input.context.currentTime;
  if (nextBarTime < now + LOOKAHEAD_SECONDS) {
    // After a pause the piece goes on from its next bar rather than rushing to catch up.
    const start = Math.max(nextBarTime, now + LEAD_IN_SECONDS);
    const { seconds, sounds } = bars.next().value;
    for (const sound of sounds) play(input, start, sound);
    nextBarTime = start + seconds;
  }
  timer = setTimeout(scheduleBar, POLL_MS);
}
