/** Puts times, results and places into words. */
import { text } from "./text.js";

/** @typedef {Pick<import("../store/records.js").Figure, "unit" | "value">} Measure */

/** @param {(string | false | undefined)[]} parts as in "5 × 5 · 2 presses" */
export const joinWithDots = (...parts) => parts.filter(Boolean).join(" · ");

/** @param {number} milliseconds as in "12:05" */
export function clockTime(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}

/** @param {Measure} figure as in "15" */
export const formatValue = ({ unit, value }) => (unit === "milliseconds" ? clockTime(value) : `${value}`);

/** @param {Measure} figure as in "15 presses" */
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
