/** What the screen does when a game is won, or a record is beaten. */
import { between } from "../board/sparks.js";
import { html, setVariables } from "../shell/dom.js";
import { animate, prefersStillness } from "../shell/motion.js";

const CONFETTI = 70;
const CONFETTI_COLOURS = ["#ffd05a", "#ffa62e", "#fff1c2", "#ff7468", "#6fe6ff"];

/**
 * @typedef {object} Win
 * @property {string} game its name
 * @property {HTMLElement} page takes the celebration with it when it is left
 * @property {import("../board/board.js").Board} board
 * @property {import("../types/Reply").Reply<unknown, unknown>} reply the one that ended the game
 * @property {boolean} isRecord whether it has beaten the player's best
 */

/** @param {Win} win */
export async function celebrate({ page }) {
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
