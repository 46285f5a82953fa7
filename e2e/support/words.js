/** Finds words that are not in the language that they should be in. */

/** Names that Chinese leaves as they are. Single letters, as in "N =", are no words. */
const NAMES = /gridlight( solve)?(-[\w.-]+)?|Safari|JSON|PBM|PNG|Flip|Merlin|DIMACS|graph6|ID|[KM]i?B/gi;

/** @returns those of `texts` that have a word of the other language */
export function foreignWords(texts, language) {
  const foreign = language === "en" ? /\p{Script=Han}/u : /[a-z]{2}/i;
  return [...new Set(texts)].filter((text) => foreign.test(text.replace(NAMES, "")));
}
