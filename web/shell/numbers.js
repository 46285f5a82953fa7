/** Writes large numbers. */
import { language } from "./language.js";

/** @param {number} number is grouped in thousands, as both languages do */
export const grouped = (number) => number.toLocaleString("en");

/** @param {number} number is rounded, as in "726 billion" */
export const roughly = (number) =>
  number.toLocaleString(language(), {
    notation: number < 1e15 ? "compact" : "scientific",
    compactDisplay: "long",
    maximumSignificantDigits: 3,
  });
