/** Vibration patterns for the sound effects, played if the device can vibrate and the setting is on. */
import { settings } from "../store/settings.js";

const [TICK, KNOCK, THUD] = [[8], [20], [45]];

/**
 * Each pattern alternates milliseconds of vibration and of pause.
 * @type {Partial<Record<import("./effects.js").EffectName, number[]>>}
 */
const PATTERNS = {
  select: TICK,
  lampOn: TICK,
  lampOff: TICK,
  link: KNOCK,
  milestone: [20, 50, 35],
  clear: KNOCK,
  bomb: THUD,
  big_bomb: THUD,
  wide_cross: THUD,
  two_prisms: THUD,
  splinter: KNOCK,
  jingle: [8, 30, 8],
  snip: TICK,
  grow: [8, 70, 8, 70, 8],
  deliver: [20, 50, 35],
  warp: TICK,
  spout: TICK,
  seeker: TICK,
  two_seekers: THUD,
  carrying_seeker: KNOCK,
  prism_seekers: THUD,
  landing: KNOCK,
  finale: [25, 95, 25, 95, 45],
  refuse: [15, 60, 15],
  win: [25, 70, 25, 70, 70],
  record: [25, 70, 25, 70, 25, 70, 110],
  gameOver: [110],
};

/**
 * Safari lacks `navigator.vibrate`, and desktop browsers have it without a motor, so a touch screen is required too.
 */
export const canVibrate = () => "vibrate" in navigator && matchMedia("(any-pointer: coarse)").matches;

/** @param {import("./effects.js").EffectName} effect */
export function vibrate(effect) {
  const pattern = settings().haptics && PATTERNS[effect];
  if (pattern && canVibrate() && navigator.userActivation.hasBeenActive) navigator.vibrate(pattern);
}
