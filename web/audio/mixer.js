/**
 * The AudioContext that the music and the effects share. It is created after the player's first gesture, and suspended
 * while nothing is audible.
 */
import { prepareSamples } from "./timbres.js";

/** @typedef {{ on: boolean, volume: number }} Setting  A switch, and a volume from 0 to 1. */
/** @typedef {{ context: AudioContext, input: GainNode }} Mixer */

const FADE_SECONDS = 0.03;
const SLEEP_DELAY_MS = 300;
/** Creating the context is slow, so it waits until the first tap has been handled. Safari allows up to a second. */
const OPENING_DELAY_MS = 250;
const REVERB_SECONDS = 1.8;
/** Leaves room for the peaks that slip past the limiter. */
const OUTPUT_GAIN = 0.8;

/** @type {Channel[]} */
const channels = [];
/** @type {(Mixer & { output: GainNode }) | undefined} */
let mixer;
let hadGesture = false;
let sleepTimer = 0;

/** A source of sound with its own switch and volume. It is silent until it is set. */
export class Channel {
  #gain = 0;
  /** @type {GainNode | undefined} */
  #fader;
  #onChange;

  /** @param {() => void} [onChange] called whenever `input` may have changed */
  constructor(onChange) {
    this.#onChange = onChange;
    channels.push(this);
  }

  /** @param {Setting} setting */
  set({ on, volume }) {
    // Squared, so that a slider feels even to the ear.
    this.#gain = on && volume > 0 ? Math.min(volume, 1) ** 2 : 0;
    refresh();
  }

  get audible() {
    return this.#gain > 0 && !document.hidden;
  }

  /** The node to connect sounds to, or undefined while the channel is inaudible. */
  get input() {
    return this.audible ? this.#fader : undefined;
  }

  /** @param {Mixer} mixer */
  applyTo({ context, input }) {
    if (!this.#fader) {
      this.#fader = new GainNode(context, { gain: this.#gain });
      this.#fader.connect(input);
    }
    fade(this.#fader, this.#gain);
    this.#onChange?.();
  }
}

/** Brings the context into line with the settings and the tab's visibility. */
function refresh() {
  const audible = hadGesture && channels.some((channel) => channel.audible);
  if (audible) mixer ??= openMixer();
  if (!mixer) return;

  const { context, output } = mixer;
  clearTimeout(sleepTimer);
  fade(output, audible ? OUTPUT_GAIN : 0);
  if (audible) context.resume();
  else sleepTimer = setTimeout(() => context.suspend(), SLEEP_DELAY_MS);
  for (const channel of channels) channel.applyTo(mixer);
}

function openMixer() {
  const context = new AudioContext();
  prepareSamples(context.sampleRate);
  const input = new GainNode(context);
  const limiter = new DynamicsCompressorNode(context, { threshold: -9, knee: 3, ratio: 20, attack: 0.001 });
  const output = new GainNode(context, { gain: OUTPUT_GAIN });
  input.connect(limiter).connect(output).connect(context.destination);
  input
    .connect(new ConvolverNode(context, { buffer: reverbImpulse(context) }))
    .connect(new GainNode(context, { gain: 0.5 }))
    .connect(limiter);
  return { context, input, output };
}

/**
 * An impulse response: noise that darkens as it dies away.
 * @param {AudioContext} context
 */
function reverbImpulse({ sampleRate }) {
  const length = Math.round(REVERB_SECONDS * sampleRate);
  const echo = new AudioBuffer({ length, sampleRate, numberOfChannels: 2 });
  for (const samples of [echo.getChannelData(0), echo.getChannelData(1)]) {
    let smoothed = 0;
    for (let i = 0; i < length; i++) {
      const left = 1 - i / length;
      smoothed += (0.05 + 0.25 * left) * (Math.random() * 2 - 1 - smoothed);
      samples[i] = smoothed * left ** 3;
    }
  }
  return echo;
}

/**
 * @param {GainNode} node
 * @param {number} gain
 */
function fade(node, gain) {
  node.gain.setTargetAtTime(gain, node.context.currentTime, FADE_SECONDS);
}

/** Runs on every gesture, since iOS wants a fresh one after a call has interrupted the sound. */
function wake() {
  if (mixer?.context.state === "running") return;
  // Escape, or a finger that is still down, does not yet permit sound.
  if (!navigator.userActivation.isActive) return;
  if (mixer) return refresh();
  setTimeout(() => {
    hadGesture = true;
    refresh();
  }, OPENING_DELAY_MS);
}

for (const gesture of ["pointerdown", "pointerup", "touchend", "click", "keydown"]) {
  addEventListener(gesture, wake, { capture: true, passive: true });
}
document.addEventListener("visibilitychange", refresh);
