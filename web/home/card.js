/** A game on the home page: Classic in large, and its other modes in a row below. */
import { streak } from "../daily/standing.js";
import { text as dailyText } from "../daily/text.js";
import { bareFigure } from "../game/figures.js";
import { text as gameText } from "../game/text.js";
import { starCount } from "../levels/stars.js";
import { listedModes } from "../modes/placed.js";
import { standingIn, variantOf } from "../modes/standing.js";
import { html, icon } from "../shell/dom.js";
import { recordsOf } from "../store/records.js";
import { savedGame } from "../store/saves.js";
import { text } from "./text.js";

/** @import { PlacedGame, PlacedMode } from "../modes/placed.js" */

/** @param {PlacedGame} game */
export function card(game) {
  const [classic, ...others] = listedModes(game);
  const { underway, words } = standingIn(classic);
  const action = html("span", { class: "go" }, icon("play"), underway ? text.continue : text.play);
  const face = html(
    "a",
    { class: "face", href: classic.address },
    html("div", { class: "cover" }, game.cover()),
    html(
      "div",
      { class: "about" },
      html("h2", {}, game.text.title),
      html("p", { class: underway && "standing" }, words),
      html("footer", {}, action, bestOf(classic)),
    ),
  );
  const ways = html(
    "div",
    { class: "ways", role: "group", "aria-label": game.text.title },
    ...others.map(way),
  );
  return html("article", { class: "card" }, face, ways);
}

/** @param {PlacedMode} mode whose record is shown for the board that was last played */
function bestOf(mode) {
  const variant = variantOf(mode, savedGame(mode.slot)?.figure.params ?? mode.defaultParams);
  const best = recordsOf(mode.game.name).find((figure) => {
    return (figure.mode ?? mode.id) === mode.id && variantOf(mode, figure.params) === variant;
  });
  if (!best) return "";
  const label = html("span", { class: "spoken" }, gameText.best);
  return html("span", { class: "best" }, icon("trophy"), label, bareFigure(best));
}

/** @param {PlacedMode} mode */
function way(mode) {
  const { address, underway, done, stars, words } = standingIn(mode);
  const days = mode.daily ? streak(mode.game.name) : 0;

  function note() {
    if (underway) return [text.continue];
    if (stars > 0) return [starCount(stars)];
    if (!mode.daily) return [];
    const flame = html(
      "span",
      { class: "tally", role: "img", "aria-label": dailyText.streak(days) },
      icon("flame"),
      `${days}`,
    );
    return [done ? text.done : text.toDo, days > 0 ? flame : ""];
  }

  const state = underway ? "underway" : done ? "done" : mode.daily && "due";
  return html(
    "a",
    { class: "way", "data-state": state, href: address, title: words },
    icon(done && !underway ? "check" : mode.symbol),
    html("span", {}, mode.text.name, " ", html("small", {}, ...note())),
  );
}
