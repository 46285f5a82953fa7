/** The level editor's dialog for a level's number of moves and its stars' thresholds. */
import { counter } from "../../../shell/counter.js";
import { html } from "../../../shell/dom.js";
import { askInSheet } from "../../../shell/sheet.js";
import { withMoves } from "../draft.js";
import { text } from "../text.js";

/**
 * @param {import("../open-level.js").OpenLevel} openLevel
 * @param {import("../playtest.js").Playtest} playtest gives the default thresholds, for a draft that sets none
 */
export function showMoves(openLevel, playtest) {
  const step = openLevel.beginStep();
  /** The thresholds that the designer chose, before they are lowered to fit the number of moves. */
  let chosenStars = openLevel.draft.stars;
  const starsNow = () => openLevel.draft.stars ?? playtest.check?.stars ?? [0, 0];
  /** @param {number} moves */
  const setMoves = (moves) => step.set(withMoves({ ...openLevel.draft, stars: chosenStars }, moves));

  const stars = text.movesLeftFor.map((label, index) =>
    counter(label, { min: 0, max: openLevel.limits.moves - 1 }, starsNow()[index], (left) => {
      const [two, three] = starsNow();
      chosenStars = index === 0 ? [left, Math.max(left, three)] : [Math.min(two, left), left];
      setMoves(openLevel.draft.moves);
      showStars();
    }),
  );
  function showStars() {
    for (const [index, left] of starsNow().entries())
      if (left !== stars[index].value()) stars[index].show(left);
  }

  const moves = counter(text.moves, { min: 1, max: openLevel.limits.moves }, openLevel.draft.moves, setMoves);
  const fields = html(
    "div",
    { class: "editor-fields" },
    moves.element,
    ...stars.map(({ element }) => element),
  );
  const sheet = askInSheet(
    text.movesAndStars,
    [fields, html("p", { class: "aside" }, text.movesWhy)],
    [text.done],
  );
  playtest.addEventListener("change", showStars);
  sheet.addEventListener("close", () => playtest.removeEventListener("change", showStars));
}
