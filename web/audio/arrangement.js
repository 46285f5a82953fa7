/** Turns the music's score into an endless series of bars of notes, with random ornaments, loudness and timing. */

import { OCTAVE, pentatonic, readPhrase } from "./notation.js";
import { CHORDS, FIGURES, FORM, LEADS } from "./score.js";

/** @typedef {import("./instruments.js").Sound} Sound */

const STEPS_PER_BAR = 8;
const LONG_NOTE_STEPS = 3;
const LEAD_GAINS = { zither: 0.45, bell: 0.26, flute: 0.105 };
/** The last bar of a section is played this much slower. */
const CADENCE_STRETCH = 1.08;

/** @returns {Generator<{ seconds: number, sounds: Sound[] }, never>} */
export function* performBars() {
  for (let section = 0; ; section++) {
    const { tune, tempo, figure } = FORM[section % FORM.length];
    const lead = LEADS[section % LEADS.length];
    for (const [bar, [chordName, phrase]] of tune.entries()) {
      const isLast = bar === tune.length - 1;
      const stepSeconds = (30 / tempo) * (isLast ? CADENCE_STRETCH : 1);
      const seconds = STEPS_PER_BAR * stepSeconds;
      const chord = readPhrase(CHORDS[chordName]).map((note) => note.pitch);
      const sounds = [
        ...pad(chord, seconds),
        ...harp(chord, FIGURES[figure][bar % 2], stepSeconds),
        ...melody(lead, phrase, stepSeconds),
        ...(isLast && chance(0.5) ? sweep(seconds) : []),
      ];
      yield { seconds, sounds: sounds.map(humanise) };
    }
  }
}

/**
 * @param {number[]} chord
 * @param {number} seconds
 * @returns {Sound[]}
 */
function pad([bass, fifth, , , top], seconds) {
  return [
    { instrument: "pad", pitch: bass, gain: 0.045, seconds },
    { instrument: "pad", pitch: fifth + OCTAVE, gain: 0.021, seconds, pan: -0.5 },
    { instrument: "pad", pitch: top, gain: 0.021, seconds, pan: 0.5 },
  ];
}

/**
 * @param {number[]} chord
 * @param {string} figure
 * @param {number} stepSeconds
 * @returns {Sound[]}
 */
function harp(chord, figure, stepSeconds) {
  return [...figure].flatMap((tone, step) => {
    if (tone === ".") return [];
    const gain = step === 0 ? 0.165 : 0.11;
    return { instrument: "harp", pitch: chord[Number(tone)], gain, delay: step * stepSeconds, pan: -0.3 };
  });
}

/**
 * A bar's melody. A long note may slide up from a tone below, as on a guzheng, or be echoed by a bell.
 * @param {keyof typeof LEAD_GAINS} instrument
 * @param {string} phrase
 * @param {number} stepSeconds
 * @returns {Sound[]}
 */
function melody(instrument, phrase, stepSeconds) {
  return readPhrase(phrase).flatMap(({ pitch, step, steps }) => {
    const isLong = steps >= LONG_NOTE_STEPS;
    const delay = step * stepSeconds;
    /** @type {Sound} */
    const note = {
      instrument,
      pitch,
      delay,
      gain: LEAD_GAINS[instrument] * (step % 2 === 0 ? 1 : 0.8),
      seconds: (steps - 0.25) * stepSeconds,
      slide: isLong && instrument !== "bell" && chance(0.4) ? -2 : 0,
      pan: 0.15,
    };
    if (!isLong || chance(0.55)) return [note];
    return [
      note,
      { instrument: "bell", pitch: pitch + OCTAVE, gain: 0.065, delay: delay + 2 * stepSeconds, pan: 0.6 },
    ];
  });
}

/**
 * A rising glissando that leads into the next section.
 * @param {number} barSeconds
 * @returns {Sound[]}
 */
function sweep(barSeconds) {
  const strings = 7;
  return Array.from({ length: strings }, (_, string) => ({
    instrument: "zither",
    pitch: pentatonic(string),
    gain: 0.06 + 0.012 * string,
    delay: barSeconds - 0.075 * (strings - string),
    pan: string / strings - 0.5,
  }));
}

/**
 * @param {Sound} sound
 * @returns {Sound}
 */
function humanise(sound) {
  const { gain, delay = 0 } = sound;
  return { ...sound, gain: gain * (0.85 + 0.25 * Math.random()), delay: delay + 0.014 * Math.random() };
}

/** @param {number} probability */
function chance(probability) {
  return Math.random() < probability;
}
