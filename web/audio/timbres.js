/** Synthesises one note of each plucked or struck instrument, as a sum of dying sine waves. */

import { wait } from "../shell/motion.js";
import { hertz } from "./notation.js";

/** @typedef {keyof typeof TIMBRES} Timbre */
/** @typedef {[ratio: number, strength: number, decaySeconds: number]} Overtone */

/** The pitch of every sample. Other pitches play it faster or slower, so high notes decay sooner, as real ones do. */
export const SAMPLED_PITCH = 12;
const PREPARING_GAP_MS = 40;
const ATTACK_SECONDS = 0.003;
/** After this many decay times a wave is 60 dB down. */
const DECAYS_TO_SILENCE = 7;

/** @satisfies {Record<string, Overtone[]>} */
const TIMBRES = {
  // A slightly stiff string plucked near its bridge, with a second one ringing in sympathy.
  zither: [
    [1, 1, 0.5],
    [1.002, 0.2, 0.55],
    [2.001, 0.6, 0.34],
    [3.004, 0.36, 0.22],
    [4.009, 0.2, 0.15],
    [5.017, 0.1, 0.1],
    [6.03, 0.04, 0.07],
    [7.05, 0.07, 0.05],
    [8.07, 0.05, 0.03],
  ],
  harp: [
    [1, 1, 0.3],
    [2, 0.45, 0.18],
    [3, 0.18, 0.1],
    [4.01, 0.08, 0.06],
    [5.02, 0.04, 0.03],
  ],
  bell: [
    [1, 1, 0.75],
    [1.003, 0.3, 0.8],
    [2, 0.22, 0.45],
    [3.01, 0.1, 0.25],
    [5.4, 0.08, 0.07],
  ],
  marimba: [
    [1, 1, 0.11],
    [3.98, 0.25, 0.03],
    [9.1, 0.04, 0.01],
  ],
  woodblock: [
    [1, 1, 0.022],
    [1.6, 0.4, 0.012],
    [2.7, 0.25, 0.007],
  ],
  // Its overtones carry it on a phone's speaker, which cannot play the fundamental.
  drum: [
    [1, 1, 0.016],
    [1.59, 0.6, 0.012],
    [2.3, 0.5, 0.009],
    [3.6, 0.4, 0.006],
    [5.9, 0.3, 0.004],
  ],
  glass: [
    [2, 1, 0.07],
    [4.7, 0.8, 0.05],
    [7.3, 0.6, 0.03],
    [10.9, 0.4, 0.02],
  ],
  // So many unrelated overtones are heard as noise: a hiss when high, a rumble when low.
  rush: Array.from(
    { length: 40 },
    (_, n) => /** @type {Overtone} */ ([1.06 ** n + (Math.sin(n * n) + 1) / 9, 1, 0.045]),
  ),
};

/** @type {Partial<Record<Timbre, AudioBuffer>>} */
const samples = {};

/**
 * @param {Timbre} timbre
 * @param {number} sampleRate
 */
export function sampleOf(timbre, sampleRate) {
  samples[timbre] ??= synthesise(TIMBRES[timbre], sampleRate);
  return samples[timbre];
}

/**
 * Synthesises every sample ahead of time, with pauses between them, so that none is computed during an animation.
 * @param {number} sampleRate
 */
export async function prepareSamples(sampleRate) {
  for (const timbre of /** @type {Timbre[]} */ (Object.keys(TIMBRES))) {
    await wait(PREPARING_GAP_MS);
    sampleOf(timbre, sampleRate);
  }
}

/**
 * @param {Overtone[]} overtones
 * @param {number} sampleRate
 */
function synthesise(overtones, sampleRate) {
  const seconds = DECAYS_TO_SILENCE * Math.max(...overtones.map(([, , decay]) => decay));
  const buffer = new AudioBuffer({ length: Math.ceil(seconds * sampleRate), sampleRate });
  const wave = buffer.getChannelData(0);
  const totalStrength = overtones.reduce((sum, [, strength]) => sum + strength, 0);

  for (const [ratio, strength, decaySeconds] of overtones) {
    // A two-pole resonator rings as a dying sine, at a fraction of the cost of calling sin and exp.
    const turn = (2 * Math.PI * ratio * hertz(SAMPLED_PITCH)) / sampleRate;
    const damping = Math.exp(-1 / (decaySeconds * sampleRate));
    const feedback = 2 * damping * Math.cos(turn);
    const end = Math.min(wave.length, DECAYS_TO_SILENCE * decaySeconds * sampleRate);
    let previous = 0;
    let current = (strength / totalStrength) * Math.sin(turn);
    for (let i = 1; i < end; i++) {
      wave[i] += current;
      const next = feedback * current - damping * damping * previous;
      previous = current;
      current = next;
    }
  }

  const attack = ATTACK_SECONDS * sampleRate;
  for (let i = 0; i < attack; i++) wave[i] *= i / attack;
  return buffer;
}
