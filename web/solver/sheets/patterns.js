/** Pictures of press patterns (which lights a press changes), and the Solver's dialog for drawing a custom one. */
import { diagram } from "../../board/diagram.js";
import { text as gameText } from "../../game/text.js";
import { ANY_PATTERN } from "../../lights/pictures.js";
import { button } from "../../shell/controls.js";
import { html, setVariables } from "../../shell/dom.js";
import { openSheet } from "../../shell/sheet.js";
import { text } from "../text.js";

const DRAWN_SIDE = 7;

/**
 * A picture of a press pattern. Without a stencil it is the icon for a custom pattern.
 * @param {string} [stencil]
 */
export function patternPicture(stencil = ANY_PATTERN) {
  const picture = diagram(stencil, (digit) => html("i", { class: digit === "1" && "reached" }));
  return html("span", { class: "pattern" }, picture);
}

/**
 * @param {string} pattern the stencil to start from
 * @param {(stencil: string) => void} onChange
 */
export function drawPattern(pattern, onChange) {
  const rows = pattern.split("/");
  const side = Math.max(DRAWN_SIDE, rows.length, rows[0].length);
  const [top, left] = [rows.length, rows[0].length].map((length) => (side - length) / 2);
  const places = Array.from({ length: side }, (_, place) => place);
  const boxes = places.map((row) =>
    places.map((column) => {
      const isMiddle = row === column && 2 * row + 1 === side;
      const label = isMiddle ? text.pressedLight : gameText.place(row + 1, column + 1);
      const checked = rows[row - top]?.[column - left] === "1";
      return html("input", {
        type: "checkbox",
        class: isMiddle && "middle",
        "aria-label": label,
        checked,
        onclick,
      });
    }),
  );
  const stencil = () => boxes.map((row) => row.map((box) => Number(box.checked)).join("")).join("/");

  /**
   * Handles a click on a box. It is cancelled if it would leave a press that changes nothing.
   * @param {Event} event
   */
  function onclick(event) {
    if (stencil().includes("1")) onChange(stencil());
    else event.preventDefault();
  }

  const grid = html("div", { class: "stencil", role: "group", "aria-label": text.pattern }, ...boxes.flat());
  const sheet = openSheet(
    text.customPattern,
    html("p", {}, text.drawPattern),
    setVariables(grid, { side }),
    button(text.done, () => sheet.close(), { primary: true }),
  );
  return sheet;
}
