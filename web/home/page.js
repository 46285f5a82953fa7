/** The home page: a card for each game, and links to the daily puzzles, the Solver and the Atlas. */
import { addressOfArt } from "../art/sprites.js";
import { dailyBanner } from "../daily/banner.js";
import { games } from "../games.js";
import { showRecords } from "../records/sheet.js";
import { text as recordsText } from "../records/text.js";
import { iconButton } from "../shell/controls.js";
import { html, icon } from "../shell/dom.js";
import { every } from "../shell/motion.js";
import { settingsButton } from "../shell/settings-sheet.js";
import { card } from "./card.js";
import { text } from "./text.js";

const REFRESH_MS = 30_000;

/** Created once, so that it still shows while the server is unreachable. */
const logo = html("img", { src: addressOfArt("logo"), alt: "", width: 64, height: 64 });

/** @type {import("../shell/router.js").Page} */
export const home = {
  title: () => text.name,

  open(root, signal) {
    const brand = html("header", {}, logo, html("h1", {}, text.name), html("p", {}, text.motto));
    const corner = html(
      "div",
      { class: "corner" },
      iconButton("trophy", recordsText.records, () => showRecords(signal)),
      settingsButton(),
    );
    let nav = menu();
    root.append(html("section", { class: "home" }, brand, nav, corner));

    /** Redraws the menu if it has changed: a new day may have begun, or another tab may have played. */
    function refresh() {
      const fresh = menu();
      if (fresh.isEqualNode(nav)) return;
      nav.replaceWith(fresh);
      nav = fresh;
    }
    document.addEventListener("visibilitychange", () => document.hidden || refresh(), { signal });
    every(REFRESH_MS, refresh, signal);
  },
};

function menu() {
  const extraPages = [extraPageLink("solver", "key"), extraPageLink("atlas", "atlas")];
  return html("nav", {}, ...games.map(card), dailyBanner(), html("div", { class: "annexes" }, ...extraPages));
}

/** @type {(page: "solver" | "atlas", symbol: string) => HTMLElement} */
function extraPageLink(page, symbol) {
  const words = html("span", {}, text[page].title, " ", html("small", {}, text[page].tagline));
  return html("a", { class: "button", href: `#/${page}` }, icon(symbol), words);
}
