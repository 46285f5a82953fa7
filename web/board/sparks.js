/** Sparks that fly from a cell, and confetti over the whole page. */
import { html, setVariables } from "../shell/dom.js";
import { animate, prefersStillness } from "../shell/motion.js";
import { CELL } from "./layout.js";

const SPARKS = 6;
const CONFETTI = 70;
const CONFETTI_COLOURS = ["#ffd05a", "#ffa62e", "#fff1c2", "#ff7468", "#6fe6ff"];

/** @type {(least: number, most: number) => number} */
const between = (least, most) => least + Math.random() * (most - least);

/**
 * @param {import("./board.js").Board} board
 * @param {number} cell
 * @param {string} colour
 */
export async function burst(board, cell, colour) {
  if (prefersStillness()) return;
  const origin = setVariables(html("div", { class: "mark" }), { colour });
  origin.style.translate = board.layout.translation(cell);
  board.plane.append(origin);
  const flights = Array.from({ length: SPARKS }, (_, index) => {
    const angle = ((index + Math.random()) / SPARKS) * 2 * Math.PI;
    const reach = between(0.6, 1.15) * CELL;
    const translate = ["0 0", `${Math.cos(angle) * reach}px ${Math.sin(angle) * reach}px`];
    const timing = { duration: between(420, 620), easing: "cubic-bezier(0.15, 0.6, 0.4, 1)" };
    const spark = origin.appendChild(html("i", { class: "spark" }));
    return animate(spark, { translate, scale: [1.4, 0.2], opacity: [1, 1, 0] }, timing);
  });
  await Promise.all(flights);
  origin.remove();
}

/** @param {HTMLElement} page takes the confetti with it when it is left */
export async function throwConfetti(page) {
  if (prefersStillness()) return;
  const sky = page.appendChild(html("div", { class: "confetti" }));
  const flights = Array.from({ length: CONFETTI }, (_, index) => {
    const colour = CONFETTI_COLOURS[index % CONFETTI_COLOURS.length];
    const [x, turns] = [between(-55, 55), between(-3, 3)];
    const flight = [
      { translate: "0 0", rotate: "0turn", easing: "cubic-bezier(0.1, 0.7, 0.4, 1)" },
      { translate: `${x * 0.75}vw ${between(-60, -10)}vh`, offset: 0.3, easing: "ease-in" },
      { translate: `${x}vw 50vh`, rotate: `${turns}turn` },
    ];
    const piece = sky.appendChild(setVariables(html("i"), { colour }));
    return animate(piece, flight, { duration: between(1800, 2800), fill: "both" });
  });
  await Promise.all(flights);
  sky.remove();
}
