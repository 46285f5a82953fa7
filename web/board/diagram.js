/** Small still pictures of boards, for rules and covers. */
import { html, setVariables, svg } from "../shell/dom.js";

/**
 * @param {string} drawing rows separated by `/`, with one character for each cell and `.` for an empty one
 * @param {(character: string) => Element} draw
 * @param {SVGElement[]} notes drawn on top, with cell centres at whole coordinates
 */
export function diagram(drawing, draw, ...notes) {
  const rows = drawing.split("/");
  const columns = rows[0].length;
  const cells = [...rows.join("")].map((character) => (character === "." ? html("i") : draw(character)));
  const overlay = svg("svg", { class: "notes", viewBox: `-0.5 -0.5 ${columns} ${rows.length}` }, ...notes);
  const picture = html("div", { class: "diagram", "aria-hidden": "true" }, ...cells, overlay);
  return setVariables(picture, { columns, rows: rows.length });
}

/** @param {string} d an SVG path */
export const line = (d) => svg("path", { class: "line", d });

/**
 * @param {number} x
 * @param {number} y
 */
export const fingertip = (x, y) => svg("circle", { class: "fingertip", cx: x, cy: y, r: 0.22 });
