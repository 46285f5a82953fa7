/** The level map: each pack a winding trail, scrolled to the level to play next. */
import { modeBar } from "../game/header.js";
import { button } from "../shell/controls.js";
import { html, setVariables } from "../shell/dom.js";
import { language } from "../shell/language.js";
import { postNotice } from "../shell/notices.js";
import { reopenPage } from "../shell/router.js";
import { text as shellText } from "../shell/text.js";
import { onChangeElsewhere } from "../store/local.js";
import { savedGame } from "../store/saves.js";
import { stars } from "../store/stars.js";
import { packsOf } from "./packs.js";
import { loadStops, nextStop } from "./progress.js";
import { MOST_STARS, starCount } from "./stars.js";
import { text } from "./text.js";
import { trail } from "./trail.js";

/** Each pack has a colour of its own, this far round the wheel from the last. */
const HUE_STEP = 47;

/** @param {import("./progress.js").Stop[]} stops */
const tally = (stops) =>
  starCount(
    stops.reduce((sum, stop) => sum + stop.stars, 0),
    stops.length * MOST_STARS,
  );

/**
 * @param {import("../modes/placed.js").PlacedMode} mode
 * @param {HTMLElement} root
 * @param {AbortSignal} left
 */
export async function openMap(mode, root, left) {
  const { name } = mode.game;
  const bar = modeBar(mode, "#/");
  const land = html("div", { class: "land" });
  const entries = (mode.levels?.entries?.() ?? []).map(({ symbol, label, use }) =>
    button(label, use, { symbol }),
  );
  const footer = html("footer", { class: "actions", hidden: entries.length === 0 }, ...entries);
  root.append(html("section", { class: "level-map" }, bar.element, land, footer));

  onChangeElsewhere(stars.name, reopenPage, left);

  let withdraw = () => {};
  let stops;
  try {
    stops = await loadStops(name, left, () => {
      withdraw = postNotice("offline", shellText.offline);
    });
  } catch (error) {
    if (left.aborted) return;
    throw error;
  } finally {
    withdraw();
  }

  const saved = savedGame(mode.slot);
  const next = { stop: nextStop(stops.flat(), saved), call: saved?.underway ? text.continue : text.play };
  const packs = packsOf(name).map((pack, index) => {
    const heading = html("header", {}, html("h2", {}, pack.name[language()]), tally(stops[index]));
    const region = html("section", { class: "pack" }, heading, trail(mode, stops[index], next));
    return setVariables(region, { hue: 265 + index * HUE_STEP });
  });
  bar.element.querySelector("h1")?.after(tally(stops.flat()));
  land.append(...packs);
  const current = /** @type {HTMLElement | null} */ (land.querySelector("[aria-current]"));
  current?.scrollIntoView({ block: "center" });
  if (!bar.element.contains(document.activeElement))
    current?.focus({ preventScroll: true, focusVisible: false });
}
