/** The colours of Lights Out's lamps, and of the marks on them. A lamp's state is a digit, where 0 is dark. */

/**
 * For each digit, a lamp's four shades from its centre to its edge. Consecutive digits differ in lightness as well as
 * hue. A lamp too small for a gradient is filled with the third shade.
 */
export const GLASS = [
  ["#04060f", "#04060f", "#04060f", "#04060f"],
  ["#fffbe0", "#ffe57a", "#ffc93c", "#ff9f24"],
  ["#ffd9d2", "#ff9384", "#f7594f", "#d9303f"],
  ["#e6fff0", "#9af5bd", "#4fdc8d", "#1fb573"],
  ["#d9e2ff", "#8fa9ff", "#5c7cfa", "#4356e0"],
  ["#fff0f8", "#ffc4e4", "#ff9bd0", "#f26db5"],
  ["#ffe3c2", "#ffab57", "#f58220", "#d45c0c"],
  ["#ffffff", "#f3f5ff", "#dfe4f7", "#b4bde0"],
  ["#efdcff", "#c896ff", "#a862f5", "#8440d9"],
  ["#fbffdb", "#e2f78a", "#bfe340", "#8fbd1f"],
];

/**
 * The colour of text on a lamp with this digit.
 * @param {number} digit
 */
export const inkOn = (digit) => (digit === 0 ? "#7682bd" : "#1c1230");

/** A hole is crossed out in this colour, which no lamp has. */
export const HOLE_INK = "#6672b8";

/** Dark enough to outline a mark on any lamp. */
export const NIGHT = "#0a102c";

/**
 * The colours of marks: a lamp to press, a lamp in the proof that a puzzle is unsolvable, a lamp that a press would
 * change, and a wasted press.
 */
export const TONES = { press: "#6fe6ff", weight: "#ff8ad8", change: "#ffffff", waste: "#ff7468" };

/** The dot on a lamp that has been pressed. */
export const PRESSED_INK = "#ffffff";
