/** Formats times, scores and board positions as text. */
import { text } from "./text.js";

/** @typedef {Pick<import("../store/records.js").Figure, "unit" | "value">} Measure */

/**
 * Joins the parts that are not empty, as in "5 × 5 · 2 presses".
 * @param {(string | false | undefined)[]} parts
 */
export const joinWithDots = (...parts) => parts.filter(Boolean).join(" · ");

/**
 * Formats a duration, as in "12:05".
 * @param {number} milliseconds
 */
export function clockTime(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}

/**
 * Formats a score without its unit, as in "15".
 * @param {Measure} figure
 */
export const formatValue = ({ unit, value }) => (unit === "milliseconds" ? clockTime(value) : `${value}`);

/**
 * Formats a score with its unit, as in "15 presses".
 * @param {Measure} figure
 */
export const formatWithUnit = ({ unit, value }) =>
  unit === "milliseconds" ? clockTime(value) : text[unit](value);

/**
 * @param {import("../board/layout.js").Layout} layout
 * @param {number} cell
 */
export function spokenPlace(layout, cell) {
  const { row, column } = layout.countedPlaceOf(cell);
  return text.place(row + 1, column + 1);
}
