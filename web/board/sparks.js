/** Sparks that fly from a cell. */
import { html, setVariables } from "../shell/dom.js";
import { animate, prefersReducedMotion } from "../shell/motion.js";
import { randomBetween } from "../shell/numbers.js";
import { CELL } from "./layout.js";

const SPARKS = 6;

/**
 * @param {import("./board.js").Board} board
 * @param {number} cell
 * @param {string} colour
 * @param {number} strength from 0 to 1: a stronger burst has more sparks, which are larger and fly farther
 */
export async function burst(board, cell, colour, strength = 0) {
  if (prefersReducedMotion()) return;
  const origin = setVariables(html("div", { class: "mark" }), { colour });
  origin.style.translate = board.layout.translation(cell);
  board.plane.append(origin);
  const sparks = Math.round(SPARKS * (1 + 1.5 * strength));
  const flights = Array.from({ length: sparks }, (_, index) => {
    const angle = ((index + Math.random()) / sparks) * 2 * Math.PI;
    const reach = randomBetween(0.6, 1.15 + strength) * CELL;
    const translate = ["0 0", `${Math.cos(angle) * reach}px ${Math.sin(angle) * reach}px`];
    const timing = { duration: randomBetween(420, 620), easing: "cubic-bezier(0.15, 0.6, 0.4, 1)" };
    const spark = origin.appendChild(html("i", { class: "spark" }));
    return animate(spark, { translate, scale: [1.4 + 0.5 * strength, 0.2], opacity: [1, 1, 0] }, timing);
  });
  await Promise.all(flights);
  origin.remove();
}
