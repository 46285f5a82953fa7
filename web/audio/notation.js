/**
 * Reads numbered notation (简谱) in D major, the key of all the music and effects.
 *
 * Each word lasts one step: 1 to 7 are the degrees of the scale, `'` raises one by an octave and `,` lowers
 * it, `-` holds the note before and 0 rests. A pitch is a number of semitones above the D next to middle C.
 */

/** @typedef {{ pitch: number, step: number, steps: number }} Note */

export const OCTAVE = 12;
const TONIC_HERTZ = 293.66;
const MAJOR = [0, 2, 4, 5, 7, 9, 11];
const PENTATONIC = [0, 2, 4, 7, 9];

/** @param {string} phrase */
export function readPhrase(phrase) {
  /** @type {Note[]} */
  const notes = [];
  for (const [step, word] of phrase.split(" ").entries()) {
    if (word === "-") notes[notes.length - 1].steps++;
    else if (word !== "0") notes.push({ pitch: readPitch(word), step, steps: 1 });
  }
  return notes;
}

/** @param {string} word */
function readPitch([degree, ...marks]) {
  return marks.reduce((pitch, mark) => pitch + (mark === "'" ? OCTAVE : -OCTAVE), MAJOR[Number(degree) - 1]);
}

/**
 * The pitch that lies `degree` notes up the pentatonic scale from the tonic.
 * @param {number} degree a whole number, 0 or more
 */
export function pentatonic(degree) {
  return OCTAVE * Math.floor(degree / PENTATONIC.length) + PENTATONIC[degree % PENTATONIC.length];
}

/** @param {number} pitch */
export function hertz(pitch) {
  return TONIC_HERTZ * 2 ** (pitch / OCTAVE);
}
