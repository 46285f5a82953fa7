/** The home page: a card for each game, with the game in progress and the record at a glance. */
import { text as atlasText } from "../atlas/text.js";
import { bareFigure, fullFigure } from "../game/figures.js";
import { text as gameText } from "../game/text.js";
import { games } from "../games.js";
import { iconButton } from "../shell/controls.js";
import { html, icon } from "../shell/dom.js";
import { settingsButton } from "../shell/settings-sheet.js";
import { openSheet } from "../shell/sheet.js";
import { text as solverText } from "../solver/text.js";
import { recordsOf } from "../store/records.js";
import { savedGame } from "../store/saves.js";
import { text } from "./text.js";

/** @typedef {import("../modes/placed.js").PlacedGame} AnyGame */

/** Loaded once, so that it shows while the server is away. */
const logo = html("img", { src: "art/logo.svg", alt: "", width: 64, height: 64 });

/** @type {import("../shell/router.js").Page} */
export const home = {
  title: () => text.name,

  open(root) {
    const brand = html("header", {}, logo, html("h1", {}, text.name), html("p", {}, text.motto));
    const corner = html(
      "div",
      { class: "corner" },
      iconButton("trophy", text.records, showRecords),
      settingsButton(),
    );
    const annexes = html(
      "div",
      { class: "annexes" },
      annex("solver", "key", solverText.title),
      annex("atlas", "atlas", atlasText.title),
    );
    root.append(
      html("section", { class: "home" }, brand, html("nav", {}, ...games.map(card), annexes), corner),
    );
  },
};

/** @type {(page: "solver" | "atlas", symbol: string, title: string) => HTMLElement} */
function annex(page, symbol, title) {
  const words = html("span", {}, title, " ", html("small", {}, text[page]));
  return html("a", { class: "button", href: `#/${page}` }, icon(symbol), words);
}

/** @param {AnyGame} game */
function card(game) {
  const saved = savedGame(game.name);
  const variant = game.modes[0].describe(saved?.figure.params ?? game.modes[0].defaultParams);
  const records = recordsOf(game.name);
  const best = records.find(({ params }) => game.modes[0].describe(params) === variant);
  const status = saved?.underway ? `${variant} · ${fullFigure(saved.figure)}` : game.text.tagline;
  const action = html("span", { class: "go" }, icon("play"), saved?.underway ? text.continue : text.play);
  const record =
    best &&
    html(
      "span",
      { class: "best" },
      icon("trophy"),
      html("span", { class: "spoken" }, gameText.best),
      bareFigure(best),
    );
  return html(
    "a",
    { class: "card", href: `#/${game.name}` },
    html("div", { class: "cover" }, game.cover()),
    html(
      "div",
      { class: "about" },
      html("h2", {}, game.text.title),
      html("p", {}, status),
      html("footer", {}, action, record ?? ""),
    ),
  );
}

function showRecords() {
  const tables = games.map((/** @type {AnyGame} */ game) => {
    const rows = recordsOf(game.name).map((figure) => {
      return html("li", {}, game.modes[0].describe(figure.params), html("b", {}, fullFigure(figure)));
    });
    const list = html("ul", {}, ...(rows.length > 0 ? rows : [html("li", {}, text.noRecord)]));
    return html("section", {}, html("h3", {}, game.text.title), list);
  });
  openSheet(text.records, html("div", { class: "records" }, ...tables), html("p", {}, text.recordsWhy));
}
