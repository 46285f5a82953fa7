/** Small helpers for numbers: limiting them, drawing them at random, and formatting them. */
import { language } from "./language.js";

/** @type {(value: number, min: number, max: number) => number} */
export const clamp = (value, min, max) => Math.min(Math.max(value, min), max);

/** @type {(min: number, max: number) => number} */
export const randomBetween = (min, max) => min + Math.random() * (max - min);

/** @param {number} number is grouped in thousands, as both languages do */
export const withThousands = (number) => number.toLocaleString("en");

/** @param {number} number is rounded, as in "726 billion" */
export const roundedForReading = (number) =>
  number.toLocaleString(language(), {
    notation: number < 1e15 ? "compact" : "scientific",
    compactDisplay: "long",
    maximumSignificantDigits: 3,
  });
