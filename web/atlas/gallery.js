/**
 * The Atlas's two dialogs of thumbnails: a gallery of board sizes with attractive solutions, and the colour palettes.
 */
import { html } from "../shell/dom.js";
import { withThousands } from "../shell/numbers.js";
import { openSheet } from "../shell/sheet.js";
import { paletteNames, palettes } from "./palettes.js";
import { thumbnail } from "./snapshots.js";
import { text } from "./text.js";
import { MARGIN, openingView, wholeView } from "./view.js";

/** @import { Child } from "../shell/dom.js" */
/** @import { PaletteName } from "./palettes.js" */
/** @typedef {{ jobs: import("../engine/jobs.js").Jobs, failed: (error: unknown) => void }} JobContext */

/**
 * Pairs of b and k for the sizes b · 2^k − 1. Each has a single solution, which therefore has all of a square's
 * symmetries.
 */
const ROSETTES = [
  [13, 16],
  [1, 20],
  [7, 17],
  [29, 15],
  [19, 12],
  [23, 10],
  [49, 14],
  [53, 8],
  [61, 14],
  [59, 6],
  [41, 4],
  [11, 19],
];
const MEDALLIONS = [36, 38, 40, 42, 58, 63, 68, 78, 90, 108, 112, 120];
const KALEIDOSCOPES = [
  1000, 2026, 10_000, 100_000, 786_430, 786_432, 1_000_000, 1_048_578, 1_234_567, 3_141_592, 7_777_777,
  10_000_000,
];
const FIRST = Array.from({ length: 35 }, (_, index) => index + 1);

/** A thumbnail of a kaleidoscope shows this share of its opening view. */
const CROP = 0.55;

/** The size that palettes are previewed at: 13 · 2^3 − 1, whose picture has both plain and detailed areas. */
const SWATCH_SIZE = 103;

/**
 * @param {JobContext} jobContext
 * @param {{ size: number, palette: PaletteName }} current
 * @param {(size: number) => void} onChoose
 */
export function showGallery(jobContext, current, onChoose) {
  /** @type {(size: number, ...formula: Child[]) => Thumbnail} */
  const item = (size, ...formula) => ({
    size,
    palette: current.palette,
    label: [
      withThousands(size),
      formula.length > 0 ? html("small", { "aria-hidden": "true" }, ...formula) : "",
    ],
    chosen: size === current.size,
    choose: () => onChoose(size),
  });
  const rosettes = ROSETTES.map(([odd, power]) =>
    item(odd * 2 ** power - 1, odd === 1 ? "2" : `${odd} × 2`, html("sup", {}, `${power}`), " − 1"),
  );
  showThumbnailSheet(jobContext, text.gallery, "gallery", [
    { ...text.rosettes, items: rosettes },
    { ...text.medallions, items: MEDALLIONS.map((size) => item(size)) },
    { ...text.kaleidoscopes, items: KALEIDOSCOPES.map((size) => item(size)) },
    { ...text.first, items: FIRST.map((size) => item(size)) },
  ]);
}

/**
 * @param {JobContext} jobContext
 * @param {PaletteName} current
 * @param {(palette: PaletteName) => void} onChoose
 */
export function showPalettes(jobContext, current, onChoose) {
  const items = paletteNames.map((palette) => ({
    size: SWATCH_SIZE,
    palette,
    label: [text.palettes[palette]],
    chosen: palette === current,
    choose: () => onChoose(palette),
  }));
  showThumbnailSheet(jobContext, text.palette, "swatches", [{ about: text.shading, items }]);
}

/** @typedef {{ size: number, palette: PaletteName, label: Child[], chosen: boolean, choose: () => void }} Thumbnail */

/**
 * @param {JobContext} jobContext
 * @param {string} title
 * @param {string} look the sheet's class
 * @param {{ name?: string, about: string, items: Thumbnail[] }[]} groups
 */
function showThumbnailSheet({ jobs, failed }, title, look, groups) {
  const closed = new AbortController();
  /** @type {Map<Element, Thumbnail>} */
  const itemOfCanvas = new Map();

  // A picture is computed when it scrolls into view.
  const observer = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      if (!isIntersecting) continue;
      observer.unobserve(target);
      drawThumbnail(
        /** @type {HTMLCanvasElement} */ (target),
        /** @type {Thumbnail} */ (itemOfCanvas.get(target)),
      ).catch(failed);
    }
  });

  /** @type {(canvas: HTMLCanvasElement, item: Thumbnail) => Promise<void>} */
  async function drawThumbnail(canvas, { size, palette }) {
    const view = openingView(size);
    const span = view.span < wholeView(size).span ? view.span * CROP : size * MARGIN ** 2;
    const draw = await thumbnail(jobs, { ...view, span }, canvas.clientWidth, closed.signal);
    draw(canvas, palettes[palette]);
    canvas.ariaBusy = "false";
  }

  /** @param {Thumbnail} item */
  function thumbnailButton(item) {
    const canvas = html("canvas", { width: 1, height: 1, "aria-busy": "true", "aria-hidden": "true" });
    itemOfCanvas.set(canvas, item);
    observer.observe(canvas);
    const onclick = () => {
      sheet.close();
      item.choose();
    };
    return html(
      "button",
      { type: "button", "aria-current": `${item.chosen}`, onclick },
      canvas,
      ...item.label,
    );
  }

  const sections = groups.map(({ name, about, items }) => {
    const grid = html("div", { class: "exhibits" }, ...items.map(thumbnailButton));
    return html("section", {}, name ? html("h3", {}, name) : "", html("p", {}, about), grid);
  });
  const sheet = openSheet(title, html("div", { class: "rooms" }, ...sections));
  sheet.classList.add(look);
  sheet.addEventListener("close", () => {
    observer.disconnect();
    closed.abort();
  });
}
