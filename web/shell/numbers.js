/** Small helpers for numbers: limiting them, drawing them at random, and formatting them. */
import { language } from "./language.js";

/** @type {(value: number, min: number, max: number) => number} */
export const clamp = (value, min, max) => Math.min(Math.max(value, min), max);

/** @type {(min: number, max: number) => number} */
export const randomBetween = (min, max) => min + Math.random() * (max - min);

/**
 * Formats a number with commas between thousands, as both languages do.
 * @param {number} number
 */
export const withThousands = (number) => number.toLocaleString("en");

/**
 * Formats a large number to three digits, as in "726 billion".
 * @param {number} number
 */
export const roundedForReading = (number) =>
  number.toLocaleString(language(), {
    notation: number < 1e15 ? "compact" : "scientific",
    compactDisplay: "long",
    maximumSignificantDigits: 3,
  });
