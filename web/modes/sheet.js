/** The dialog that lists a game's modes. */
import { text as dailyText } from "../daily/text.js";
import { html, icon } from "../shell/dom.js";
import { openSheet } from "../shell/sheet.js";
import { listedModes } from "./registry.js";
import { modeSummary } from "./summary.js";
import { text } from "./text.js";

/** @param {import("./registry.js").RegisteredMode} current */
export function showModes(current) {
  const { game } = current;
  const rows = listedModes(game).map((mode) => {
    const { address, underway, done, words } = modeSummary(mode);
    const badge = underway && mode.id !== current.id ? text.continue : done ? dailyText.done : "";
    return row(mode, address, words, badge);
  });
  const { ownPage } = game;
  if (ownPage) rows.push(row(ownPage, ownPage.address, ownPage.text.tagline));

  /** @type {(mode: { id: string, symbol: string, text: { name: string } }, address: string, words: string, badge?: string) => HTMLElement} */
  function row(mode, address, words, badge) {
    return html(
      "a",
      { href: address, "aria-current": mode.id === current.id && "page", onclick: follow },
      html("span", { class: "emblem" }, icon(mode.symbol)),
      html("span", {}, html("b", {}, mode.text.name), " ", html("small", {}, words)),
      badge ? html("em", {}, badge) : icon("chevron-right"),
    );
  }

  /** @param {Event} event */
  function follow(event) {
    sheet.close();
    // Following a link to the current page would only erase the state of its history entry.
    if (/** @type {HTMLAnchorElement} */ (event.currentTarget).href === location.href) event.preventDefault();
  }

  const sheet = openSheet(
    game.text.title,
    html("nav", { class: "mode-list", "aria-label": text.modes }, ...rows),
  );
}
