/** A game's card on the home page: a large button that continues or starts play, and a row of links to its modes. */
import { formatValue, formatWithUnit, joinWithDots } from "../game/figures.js";
import { text as gameText } from "../game/text.js";
import { starCount } from "../levels/stars.js";
import { listedModes } from "../modes/registry.js";
import { modeInProgress, modeSummary, variantOf } from "../modes/summary.js";
import { html, icon } from "../shell/dom.js";
import { recordsOf } from "../store/records.js";
import { saveSummary } from "../store/saves.js";
import { starsOf } from "../store/stars.js";
import { text } from "./text.js";

/** @import { RegisteredGame, RegisteredMode } from "../modes/registry.js" */

/** @param {RegisteredGame} game */
export function card(game) {
  const inProgress = modeInProgress(game);
  const { address, words, isNew } = inProgress ? gameInProgress(inProgress) : nextStep(game);
  const mainLink = html(
    "a",
    { class: "face", href: address },
    html("div", { class: "cover" }, game.cover()),
    html(
      "div",
      { class: "about" },
      html("h2", {}, game.text.title),
      html("p", { class: !isNew && "standing" }, words),
    ),
    html("span", { class: "go" }, icon("play"), inProgress ? text.continue : text.play),
  );
  // The daily puzzles have their own banner, and the large button already leads to an unlisted mode in progress.
  const others = listedModes(game).filter((mode) => !mode.daily && !(mode.unlisted && mode === inProgress));
  const modeLinks = html(
    "div",
    { class: "ways", role: "group", "aria-label": game.text.title },
    ...others.map(modeLink),
  );
  return html("article", { class: "card" }, mainLink, modeLinks);
}

/** @typedef {{ address: string, words: string, isNew?: boolean }} MainAction */

/** @type {(mode: RegisteredMode) => MainAction} */
function gameInProgress(mode) {
  const figure = saveSummary(mode.slot)?.figure;
  return {
    address: modeSummary(mode).gameAddress,
    words: joinWithDots(mode.text.name, figure && formatWithUnit(figure)),
  };
}

/**
 * Where the large button leads when no game is in progress: the next lesson, or else the next level.
 * @type {(game: RegisteredGame) => MainAction}
 */
function nextStep(game) {
  const levels = game.modes.find((mode) => mode.levels) ?? game.modes[0];
  const isNew = starsOf(game.name).size === 0;
  const words = isNew ? game.text.tagline : (levels.levels?.next?.() ?? gameText.nextLevel);
  return { isNew, ...(game.nextLesson?.() ?? { address: `${levels.address}?next`, words }) };
}

/**
 * The personal best in a mode, on the board size that was last played.
 * @param {RegisteredMode} mode
 */
function bestOf(mode) {
  const variant = variantOf(mode, saveSummary(mode.slot)?.figure.params ?? mode.defaultParams);
  const best = recordsOf(mode.game.name).find((figure) => {
    return (figure.mode ?? mode.game.modes[0].id) === mode.id && variantOf(mode, figure.params) === variant;
  });
  if (!best) return "";
  const label = html("span", { class: "spoken" }, gameText.best);
  return html("span", { class: "tally best" }, icon("trophy"), label, formatValue(best));
}

/** @param {RegisteredMode} mode */
function modeLink(mode) {
  const { address, underway, stars, words } = modeSummary(mode);
  const note = underway ? text.continue : stars > 0 ? starCount(stars) : bestOf(mode);
  return html(
    "a",
    { class: "way", "data-state": underway && "underway", href: address, title: words },
    html("span", {}, icon(mode.symbol), mode.text.name),
    " ",
    html("small", {}, note),
  );
}
