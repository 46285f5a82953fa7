/** The background music, "Lanterns on the Water": five tunes, their chords, and the order they come in. */

/** @typedef {[chord: keyof typeof CHORDS, melody: string][]} Tune  Bars of eight steps (see notation.js). */
/**
 * @typedef {object} Section
 * @property {Tune} tune
 * @property {number} tempo beats a minute, two steps to the beat
 * @property {keyof typeof FIGURES} figure
 */

/** Five tones each, from the bass up. */
export const CHORDS = {
  D: "1, 5, 1 2 3",
  "D/F#": "3, 5, 1 3 5",
  Em: "2, 6, 1 2 5",
  G: "4,, 1, 6, 1 3",
  A: "5,, 2, 5, 6, 2",
  Bm: "6,, 3, 6, 1 3",
};

/** Harp figures for odd and even bars: which tone of the chord each step plucks, if any. */
export const FIGURES = {
  still: ["0...2...", "0.....3."],
  rocking: ["0.1.3.2.", "0.1.24.."],
  flowing: ["01234321", "012.4.32"],
  dancing: ["0.31.24.", "0.31.3.2"],
};

/** @type {Tune} */
const lanterns = [
  ["D", "3 - 5 6 1' - - 6"],
  ["Bm", "5 - 6 5 3 - - -"],
  ["G", "6 - 1' 2' 3' - 2' 1'"],
  ["A", "2' - - 6 5 - - -"],
  ["D", "3 - 5 6 1' - - 2'"],
  ["Bm", "3' - 2' 1' 6 - - 5"],
  ["A", "6 - 5 3 2 - 3 5"],
  ["D", "1 - - - - - 0 0"],
];

/** @type {Tune} */
const river = [
  ["Bm", "0 6 3' - 2' 3' 1' -"],
  ["G", "6 - - 5 6 - - -"],
  ["D", "0 5 1' - 6 1' 5 -"],
  ["A", "2 - - 3 5 - - -"],
  ["Bm", "0 6 3' - 5' 3' 2' -"],
  ["G", "1' - 2' 3' 6 - - -"],
  ["Em", "2' - 1' 6 5 - 3 5"],
  ["Bm", "6 - - - - - 0 0"],
];

/** @type {Tune} */
const market = [
  ["D", "5 5 6 5 1' - 5 -"],
  ["D/F#", "3 5 6 5 3 - 0 0"],
  ["G", "6 6 1' 6 2' - 1' 6"],
  ["A", "5 - 2 3 5 - 0 0"],
  ["D", "5 5 6 5 3' - 2' -"],
  ["Bm", "1' 2' 3' 1' 6 - 0 5"],
  ["Em", "6 1' 2' - 1' 6 5 6"],
  ["A", "5 - - - 0 0 0 0"],
];

/** @type {Tune} */
const moonrise = [
  ["G", "3' - - - - - 2' 1'"],
  ["A", "2' - - - 5 - - -"],
  ["D/F#", "5' - - - 3' - 2' 3'"],
  ["Bm", "1' - - - 6 - - -"],
  ["G", "0 0 6 1' 3' - 5' -"],
  ["A", "6' - - 5' 2' - - 3'"],
  ["D", "1' - - - - - - -"],
  ["D", "0 0 5 - 3 - 2 -"],
];

/**
 * A short, sparse interlude between the tunes.
 * @type {Tune}
 */
const ripples = [
  ["D", "0 0 5 - 1' - - -"],
  ["G", "0 0 0 0 6 - - -"],
  ["Em", "0 0 6 - 2' - - -"],
  ["A", "0 0 0 0 5 - 0 0"],
];

/** @type {Section[]} */
export const FORM = [
  { tune: ripples, tempo: 68, figure: "still" },
  { tune: lanterns, tempo: 70, figure: "rocking" },
  { tune: river, tempo: 70, figure: "flowing" },
  { tune: lanterns, tempo: 72, figure: "flowing" },
  { tune: moonrise, tempo: 66, figure: "rocking" },
  { tune: ripples, tempo: 70, figure: "rocking" },
  { tune: market, tempo: 78, figure: "dancing" },
  { tune: market, tempo: 80, figure: "flowing" },
  { tune: river, tempo: 72, figure: "still" },
  { tune: moonrise, tempo: 70, figure: "flowing" },
  { tune: lanterns, tempo: 66, figure: "still" },
];

/**
 * The instrument that plays the melody, section by section. The lengths of this list and of FORM are coprime, so each
 * repetition sounds different until every instrument has played every section.
 * @type {("bell" | "zither" | "flute")[]}
 */
export const LEADS = ["bell", "zither", "zither", "flute", "bell", "zither", "flute"];
