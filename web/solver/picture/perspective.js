/** The geometry of a board that is seen at an angle. */

/** @typedef {[x: number, y: number]} Vector */
/** @typedef {[Vector, Vector, Vector, Vector]} Corners clockwise from the top left */

/** @type {(a: Vector, b: Vector) => number} */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/**
 * Heckbert's mapping of the unit square to a quadrilateral.
 * @param {Corners} corners
 * @returns {(across: number, down: number) => Vector}
 */
export function homography([[x0, y0], [x1, y1], [x2, y2], [x3, y3]]) {
  const [sumX, sumY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const determinant = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const g = (sumX * (y3 - y2) - (x3 - x2) * sumY) / determinant;
  const h = ((x1 - x2) * sumY - sumX * (y1 - y2)) / determinant;
  return (across, down) => {
    const w = g * across + h * down + 1;
    return [
      ((x1 - x0 + g * x1) * across + (x3 - x0 + h * x3) * down + x0) / w,
      ((y1 - y0 + g * y1) * across + (y3 - y0 + h * y3) * down + y0) / w,
    ];
  };
}

/**
 * Whether the corners turn clockwise at each one. Otherwise they cannot be a rectangle seen in perspective.
 * @param {Corners} corners
 */
export const isConvex = (corners) =>
  corners.every(([ax, ay], index) => {
    const [[bx, by], [cx, cy]] = [corners[(index + 1) % 4], corners[(index + 2) % 4]];
    return (bx - ax) * (cy - by) - (by - ay) * (cx - bx) > 0;
  });

/** @type {(left: number, top: number, right: number, bottom: number) => Corners} */
export const rectangle = (left, top, right, bottom) => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];
