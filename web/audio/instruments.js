/** Plays one sound with Web Audio nodes, which are disconnected when it has ended. */

import { hertz, OCTAVE } from "./notation.js";
import { SAMPLED_PITCH, sampleOf } from "./timbres.js";

/**
 * @typedef {object} Sound
 * @property {import("./timbres.js").Timbre | "pad" | "flute"} instrument
 * @property {number} pitch
 * @property {number} gain
 * @property {number} [delay] seconds until it starts
 * @property {number} [seconds] how long a pad or a flute holds it
 * @property {number} [slide] semitones from the pitch at which it starts, before gliding home
 * @property {number} [pan] from -1, left, to 1
 */
/** @typedef {{ source: AudioScheduledSourceNode, output: AudioNode }} Voice */

const SLIDE_SECONDS = 0.09;
const SUSTAINED = {
  pad: { harmonics: [0, 1, 0.35, 0.12, 0.05], attack: 1.2, release: 1.6 },
  flute: { harmonics: [0, 1, 0.16, 0.1, 0.02], attack: 0.08, release: 0.18 },
};
/** A vibrato that widens as the note is held, in cents. */
const VIBRATO = Float32Array.from({ length: 97 }, (_, i) => (i / 8) * Math.sin((i * Math.PI) / 4));
const VIBRATO_SECONDS = 2.5;

/** @type {Partial<Record<keyof typeof SUSTAINED, PeriodicWave>>} */
const waves = {};

/**
 * @param {AudioNode} destination
 * @param {number} time on the context's clock
 * @param {Sound} sound
 */
export function play(destination, time, sound) {
  const { context } = destination;
  const { instrument, delay = 0, pan = 0 } = sound;
  const { source, output } =
    instrument === "pad" || instrument === "flute"
      ? sustain(context, time + delay, instrument, sound)
      : strike(context, time + delay, instrument, sound);
  const panner = new StereoPannerNode(context, { pan });
  output.connect(panner).connect(destination);
  source.onended = () => panner.disconnect();
}

/**
 * @param {BaseAudioContext} context
 * @param {number} start
 * @param {import("./timbres.js").Timbre} timbre
 * @param {Sound} sound
 * @returns {Voice}
 */
function strike(context, start, timbre, { pitch, gain, slide = 0 }) {
  const source = new AudioBufferSourceNode(context, { buffer: sampleOf(timbre, context.sampleRate) });
  glide(source.playbackRate, start, hertz(pitch) / hertz(SAMPLED_PITCH), slide);
  source.start(start);
  return { source, output: source.connect(new GainNode(context, { gain })) };
}

/**
 * @param {BaseAudioContext} context
 * @param {number} start
 * @param {keyof typeof SUSTAINED} instrument
 * @param {Sound} sound
 * @returns {Voice}
 */
function sustain(context, start, instrument, { pitch, gain, slide = 0, seconds = 0 }) {
  const { harmonics, attack, release } = SUSTAINED[instrument];
  waves[instrument] ??= new PeriodicWave(context, { imag: harmonics });
  const source = new OscillatorNode(context, { type: "custom", periodicWave: waves[instrument] });
  glide(source.frequency, start, hertz(pitch), slide);
  if (instrument === "flute") source.detune.setValueCurveAtTime(VIBRATO, start, VIBRATO_SECONDS);

  const letGo = start + Math.max(seconds, attack);
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(gain, start + attack)
    .linearRampToValueAtTime(0.7 * gain, letGo + release / 8)
    .linearRampToValueAtTime(0, letGo + release);
  source.start(start);
  source.stop(letGo + release);
  return { source, output: source.connect(envelope) };
}

/**
 * @param {AudioParam} rate a frequency or a playback rate
 * @param {number} start
 * @param {number} target
 * @param {number} slide
 */
function glide(rate, start, target, slide) {
  const first = target * 2 ** (slide / OCTAVE);
  rate.value = first;
  if (slide) rate.setValueAtTime(first, start).exponentialRampToValueAtTime(target, start + SLIDE_SECONDS);
}
