/** Cuts a board out of its picture, as if seen from straight above. */

import { html } from "../../shell/dom.js";
import { wait } from "../../shell/motion.js";
import { clamp } from "../../shell/numbers.js";
import { distance, homography } from "./perspective.js";

/** @import { Corners } from "./perspective.js" */

const MAX_PIXELS = 2_000_000;
const MAX_CELL_PIXELS = 200;

/**
 * Returns an image of the board with a margin of one cell all round. The caller must revoke its URL.
 * @param {HTMLCanvasElement} picture
 * @param {{ corners: Corners, width: number, height: number }} board
 * @returns {Promise<{ url: string, aspect: number }>} `aspect` is a cell's height over its width
 */
export async function straighten(picture, { corners, width, height }) {
  const [top, right, bottom, left] = corners.map((corner, index) =>
    distance(corner, corners[(index + 1) % 4]),
  );
  const pitch = (top + bottom) / 2 / width;
  const aspect = clamp(Math.round((20 * (left + right)) / 2 / height / pitch) / 20, 0.5, 2);
  const affordable = Math.sqrt(MAX_PIXELS / ((width + 2) * (height + 2) * aspect));
  const cellWidth = Math.ceil(Math.min(pitch, affordable, MAX_CELL_PIXELS));
  const cellHeight = Math.ceil(cellWidth * aspect);
  const canvas = html("canvas", { width: (width + 2) * cellWidth, height: (height + 2) * cellHeight });
  const context = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  const project = homography(corners);

  // A canvas has no perspective, but within one cell an affine map is near enough.
  for (let row = -1; row <= height; row++) {
    for (let column = -1; column <= width; column++) {
      /** @type {(across: number, down: number) => number[]} */
      const at = (across, down) => project((column + across) / width, (row + down) / height);
      const [middle, west, east, north, south] = [
        at(0.5, 0.5),
        at(0, 0.5),
        at(1, 0.5),
        at(0.5, 0),
        at(0.5, 1),
      ];
      const across = [east[0] - west[0], east[1] - west[1]];
      const down = [south[0] - north[0], south[1] - north[1]];
      context.save();
      context.setTransform(cellWidth, 0, 0, cellHeight, (column + 1.5) * cellWidth, (row + 1.5) * cellHeight);
      context.beginPath();
      context.rect(-0.5, -0.5, 1, 1);
      context.clip();
      const { a, b, c, d, e, f } = new DOMMatrix([...across, ...down, ...middle]).inverse();
      context.transform(a, b, c, d, e, f);
      context.drawImage(picture, 0, 0);
      context.restore();
    }
  }

  // Chromium runs `toBlob` only in idle time, for which a busy phone may wait seconds.
  await wait(0);
  const jpeg = atob(canvas.toDataURL("image/jpeg", 0.92).split(",")[1]);
  const bytes = new Uint8Array(jpeg.length).map((_, index) => jpeg.charCodeAt(index));
  const url = URL.createObjectURL(new Blob([bytes], { type: "image/jpeg" }));
  await Object.assign(new Image(), { src: url }).decode();
  return { url, aspect };
}
