/** The sound effects, all in the key of the music. */

import { vibrate } from "./haptics.js";
import { play } from "./instruments.js";
import { Channel } from "./mixer.js";
import { pentatonic, readPhrase } from "./notation.js";

/**
 * @typedef {"tap" | "select" | "lampOn" | "lampOff" | "swap" | "refuse" | "clear" | "land" | "link"
 *   | "milestone" | "shuffle" | "hint" | "undo" | "warning" | "win" | "record" | "gameOver" | "born" | "crack" | "goal"
 *   | "splinter" | "jingle" | "snip" | "grow" | "deliver" | "warp" | "spout" | "collect" | "praise" | "finale" | "spend"
 *   | import("../types/Match3Power").Match3Power} EffectName
 */
/** @typedef {import("./instruments.js").Sound} Sound */

/** An effect is not repeated within this time. The repeats would merge into one loud sound. */
const REPEAT_SECONDS = 0.05;
/** A sound scheduled in the past would lose its attack and click. */
const LEAD_IN_SECONDS = 0.012;
/** Cascades and combos that climbed higher than this would turn shrill. */
const HIGHEST_LEVEL = 8;

/** @type {Record<EffectName, (level: number) => Sound[]>} */
const EFFECTS = {
  tap: () => phrase("woodblock", "5'", 0.3),
  select: () => phrase("marimba", "5'", 0.3),
  lampOn: () => [...phrase("marimba", "1'", 0.3, 0, -2), ...phrase("harp", "0 5'", 0.24, 0.045)],
  lampOff: () => phrase("marimba", "5", 0.32, 0, 3),
  swap: () => phrase("marimba", "5 1'", 0.22, 0.06, -3),
  refuse: () => phrase("marimba", "3 1", 0.26, 0.1, 1),
  clear: (level) => [...phrase("woodblock", "1'", 0.25, 0, -7), ...sparkle(level)],
  land: () => phrase("woodblock", "1", 0.2, 0, 4),
  link: chime,
  milestone: (rank) => chord(["1 5", "1 3 5", "1, 1 3 5", "1, 5, 3 1'", "1, 5, 3 5 1'"][rank - 1], 0.11),
  shuffle: () => phrase("marimba", "1 5 2 6 3 1' 5 2' 6 3'", 0.17, 0.045),
  hint: () => phrase("bell", "6' 2''", 0.19, 0.12),
  undo: () => phrase("marimba", "2' 6", 0.24, 0.07, 2),
  warning: () => phrase("woodblock", "6' 6'", 0.45, 0.13),
  win: () => [
    ...phrase("zither", "1 2 3 5 6 1' 2' 3'", 0.22, 0.06),
    ...phrase("bell", "0 0 0 0 5' 3' 5' 1''", 0.24, 0.135),
    ...chord("1, 5, 3 1'", 0.945),
  ],
  record: () => [
    ...phrase("zither", "5 5 1' - 6 6 2' - 3' 2' 3' 5' 1'", 0.28, 0.11),
    ...phrase("bell", "0 0 1'' - 0 0 2'' - 0 0 0 0 1'' 5' 3'' 5''", 0.15, 0.11),
    ...chord("1, 5, 3 5", 1.32),
  ],
  gameOver: () => [...phrase("zither", "3' 2' 1' 5 - 6", 0.28, 0.19), ...chord("6,, 3, 1", 0.95)],
  born: () => [...phrase("harp", "1' 3' 5'", 0.2, 0.04, -2), ...phrase("bell", "0 0 0 1''", 0.24, 0.045)],
  crack: () => phrase("glass", "2' 6' 3'", 0.2, 0.025),
  goal: () => phrase("bell", "5' 1'' 3''", 0.2, 0.07),

  // Match-3's obstacles and rewards.
  splinter: () => [...phrase("woodblock", "3 1 5,", 0.5, 0.03, 5), ...phrase("drum", "5", 0.3)],
  jingle: () => phrase("glass", "5 1' 6 2'", 0.17, 0.04),
  snip: () => [...phrase("rush", "1''", 0.35, 0, 6), ...phrase("harp", "0 6", 0.2, 0.03, 3)],
  grow: () => phrase("zither", "6,, 1, 2,", 0.24, 0.09, -3),
  deliver: () => [...phrase("marimba", "1 5", 0.28, 0.07), ...phrase("bell", "0 0 3' 1''", 0.22, 0.07)],
  warp: () => phrase("harp", "5 5'", 0.17, 0.08, -12),
  spout: () => [...phrase("rush", "5", 0.35, 0, -7), ...phrase("marimba", "0 3'", 0.2, 0.05, -5)],
  collect: () => phrase("woodblock", "1''", 0.14),
  praise: (rank) =>
    phrase("zither", ["5 1'", "5 1' 3'", "5 1' 3' 5'", "5 1' 3' 5' 1''"][rank - 1], 0.22, 0.07, -1),
  finale: () => [...phrase("drum", "1, 1, 5,", 0.55, 0.12, 7), ...phrase("bell", "0 0 1' 5'", 0.22, 0.12)],
  spend: (level) => [{ instrument: "marimba", pitch: pentatonic(5 + level), gain: 0.24 }],

  // Match-3's powers, each in step with its animation.
  row: () => [...phrase("rush", "5'", 0.6, 0, -14), ...phrase("zither", "5 1' 5'", 0.2, 0.035, -5)],
  column: () => [...phrase("rush", "1'", 0.6, 0, 14), ...phrase("zither", "5' 1' 5", 0.2, 0.035, 5)],
  bomb: () => [...phrase("marimba", "5 1,", 0.3, 0.11, 7), ...boom("1,", 0.11)],
  prism: () => [
    ...phrase("glass", "1 3 5 6 1' 3' 5' 6'", 0.16, 0.04),
    ...phrase("bell", "1' 0 0 5'", 0.2, 0.11),
  ],
  cross: () => [...phrase("rush", "5' 1'", 0.6, 0.06, -14), ...chord("1 5 1' 5'", 0.06)],
  wide_cross: () => [
    ...phrase("rush", "0 5 1", 0.7, 0.2, -12),
    ...phrase("drum", "0 5,, 1,", 0.6, 0.2, 9),
    ...phrase("zither", "1 5 1'", 0.28, 0.2, -7),
  ],
  big_bomb: () => [...phrase("marimba", "1 2 3 5", 0.2, 0.07, -3), ...boom("5,,", 0.3), ...boom("1,,", 0.42)],
  prism_stripes: () => [...phrase("zither", "1 3 5 1' 3' 5' 1''", 0.2, 0.05, -2), ...chord("1, 5,", 0)],
  prism_bombs: () => [...phrase("marimba", "1 1 3 3 5 5 1'", 0.26, 0.06, 7), ...phrase("drum", "1,", 0.5)],
  seeker: () => [...phrase("rush", "1", 0.4, 0, -9), ...phrase("harp", "0 5 1'", 0.2, 0.08, -4)],
  two_seekers: () => [
    ...phrase("rush", "0 1", 0.5, 0.2, -9),
    ...phrase("harp", "1 3 5 1' 3' 5'", 0.2, 0.07, -4),
  ],
  carrying_seeker: () => [
    ...phrase("rush", "0 5,", 0.5, 0.16, -9),
    ...phrase("harp", "1, 5, 1 5", 0.24, 0.09, -4),
  ],
  prism_seekers: () => [...phrase("harp", "1 2 3 5 6 1' 2'", 0.2, 0.06, -3), ...phrase("bell", "1'", 0.2)],
  landing: () => [...phrase("drum", "5,", 0.5, 0, 9), ...phrase("glass", "1'", 0.16)],
  two_prisms: () => [
    ...phrase("glass", "1 5 2 6 3 1' 5 2'", 0.16, 0.06),
    ...boom("1,,", 0.5),
    ...phrase("bell", "0 0 0 0 0 1' 5' 1'' 3''", 0.22, 0.1),
  ],
};

const channel = new Channel();
/** @type {Map<EffectName, number>} */
const readyAt = new Map();

/** @param {import("./mixer.js").Setting} setting */
export function setEffects(setting) {
  channel.set(setting);
}

/**
 * @param {EffectName} name
 * @param {number} [level] the depth of a cascade or a combo, from 0; `clear`, `link` and `spend` rise in pitch with it,
 *   and `praise` and `milestone` take a rank
 */
export function playEffect(name, level = 0) {
  vibrate(name);
  const { input } = channel;
  if (!input) return;
  const now = input.context.currentTime;
  if (now < (readyAt.get(name) ?? 0)) return;
  const sounds = EFFECTS[name](Math.min(level, HIGHEST_LEVEL));
  for (const sound of sounds) play(input, now + LEAD_IN_SECONDS, sound);
  // An effect may not restart before its last note has begun, which bounds the voices sounding at once.
  readyAt.set(name, now + Math.max(REPEAT_SECONDS, ...sounds.map(({ delay = 0 }) => delay)));
}

/**
 * @param {Sound["instrument"]} instrument
 * @param {string} notes in numbered notation
 * @param {number} gain
 * @returns {Sound[]}
 */
function phrase(instrument, notes, gain, stepSeconds = 0, slide = 0) {
  return readPhrase(notes).map(({ pitch, step }) => ({
    instrument,
    pitch,
    gain,
    slide,
    delay: step * stepSeconds,
  }));
}

/**
 * @param {string} notes in numbered notation
 * @param {number} delay
 */
function chord(notes, delay) {
  return phrase("harp", notes, 0.13).map((sound) => ({ ...sound, delay }));
}

/**
 * @param {string} note in numbered notation
 * @param {number} delay
 */
function boom(note, delay) {
  const sounds = [...phrase("drum", note, 0.7, 0, 12), ...phrase("rush", note, 0.8, 0, 7)];
  return sounds.map((sound) => ({ ...sound, delay }));
}

/**
 * Two plucked notes and a bell, one degree of the scale higher for each level.
 * @param {number} level
 * @returns {Sound[]}
 */
function chime(level) {
  return [3, 5, 8].map((degree, step) => ({
    instrument: step < 2 ? "zither" : "bell",
    pitch: pentatonic(degree + level),
    gain: step < 2 ? 0.28 : 0.2,
    delay: 0.055 * step,
  }));
}

/**
 * Three rising notes that start one degree of the scale higher for each level.
 * @param {number} level
 * @returns {Sound[]}
 */
function sparkle(level) {
  return [3, 5, 7].map((degree, step) => ({
    instrument: step < 2 ? "marimba" : "bell",
    pitch: pentatonic(degree + level),
    gain: 0.26,
    delay: 0.045 * step,
    pan: 0.25 * (step - 1),
  }));
}
