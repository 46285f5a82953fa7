/** The Atlas's colour palettes. Shared links contain their names, so those must not change. */

/**
 * @typedef {object} Palette
 * @property {string} ground
 * @property {string} weave the colour of pressed cells in an area with the plain repeating pattern
 * @property {string[]} tones the colours of other pressed cells, from those with no pressed neighbour to those with
 *   eight
 * @property {string[]} [glass] a lamp's colours from its centre to its edge; by default those of the game
 * @property {string} [glow] the colour of the glow around a lamp, if it has one
 */

/** @satisfies {Record<string, Palette>} */
export const palettes = {
  lamplight: {
    ground: "#0a102c",
    weave: "#7a3a4c",
    tones: ["#c2552e", "#f0862a", "#ffc447", "#ffe796", "#fffbe8"],
    glow: "#ff962e",
  },
  aurora: {
    ground: "#04141f",
    weave: "#34358a",
    tones: ["#2a66c9", "#18a9bd", "#4fe8b4", "#c2ffc9", "#ffffff"],
    glass: ["#f0fff6", "#a4ffd6", "#3fe0b4", "#14a0b8"],
    glow: "#1fd6b0",
  },
  orchid: {
    ground: "#170a26",
    weave: "#4a2d8c",
    tones: ["#8340cf", "#d84bb4", "#ff86ab", "#ffcfb8", "#fff8ee"],
    glass: ["#fff3f0", "#ffbfcd", "#ff7aae", "#cf45b5"],
    glow: "#f055b0",
  },
  frost: {
    ground: "#060b1c",
    weave: "#24407a",
    tones: ["#3560b8", "#5f97e8", "#a5d2ff", "#e0f2ff", "#ffffff"],
    glass: ["#ffffff", "#dcf0ff", "#a5d2ff", "#5f97e8"],
    glow: "#5f97e8",
  },
  porcelain: {
    ground: "#f7f4ea",
    weave: "#a9c1e6",
    tones: ["#6f9be0", "#3a6cc9", "#1c43a0", "#122a73", "#0b1747"],
    glass: ["#3f70cf", "#2a55b5", "#1c43a0", "#122a73"],
  },
  ink: {
    ground: "#ffffff",
    weave: "#000000",
    tones: ["#000000"],
    glass: ["#000000", "#000000"],
  },
};

/** @typedef {keyof typeof palettes} PaletteName */

export const paletteNames = /** @type {PaletteName[]} */ (Object.keys(palettes));
