/** What every game's first mode has in common. */
import { text } from "./text.js";

/** @param {{ tagline: string, classicTagline?: string, ending: string }} words the game's own */
export const classicMode = (words) => ({
  id: "classic",
  symbol: "grid",
  text: {
    get name() {
      return text.classic;
    },
    get tagline() {
      return words.classicTagline ?? words.tagline;
    },
    get ending() {
      return words.ending;
    },
  },
});
