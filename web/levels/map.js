/** The level map: each pack a scene above a winding trail, scrolled to the level to play next. */
import { withOfflineNotice } from "../engine/connection-notice.js";
import { modeBar } from "../game/header.js";
import { button } from "../shell/controls.js";
import { html, setVariables } from "../shell/dom.js";
import { language } from "../shell/language.js";
import { reopenPage } from "../shell/router.js";
import { onChangeElsewhere } from "../store/local.js";
import { saveSummary } from "../store/saves.js";
import { stars } from "../store/stars.js";
import { lightingOf, nextToLight } from "../world/lighting.js";
import { drawScene, loadScene } from "../world/scenery.js";
import { text as worldText } from "../world/text.js";
import { packsOf } from "./packs.js";
import { loadStops, nextStop } from "./progress.js";
import { MOST_STARS, starCount } from "./stars.js";
import { text } from "./text.js";
import { Trail } from "./trail.js";

/** @import { PlacedMode } from "../modes/registry.js" */
/** @import { Stop } from "./progress.js" */

/** The room that a level needs under its marker for its sign, in heights of the marker. */
const SIGN_ROOM = 1.2;
/** A map that has not scrolled for this long is at rest. */
const REST_MS = 200;

/** @param {Stop[]} stops */
const sumOfStars = (stops) => stops.reduce((sum, stop) => sum + stop.stars, 0);

/** @param {Stop[]} stops */
const tally = (stops) => starCount(sumOfStars(stops), stops.length * MOST_STARS);

/**
 * @param {PlacedMode} mode
 * @param {HTMLElement} root
 * @param {AbortSignal} left
 */
export async function openMap(mode, root, left) {
  const { name } = mode.game;
  const bar = modeBar(mode, "#/");
  const land = html("div", { class: "land", "data-game": name });
  const entries = (mode.levels?.entries?.() ?? []).map(({ symbol, label, use }) =>
    button(label, use, { symbol }),
  );
  const footer = html("footer", { class: "actions", hidden: entries.length === 0 }, ...entries);
  root.append(html("section", { class: "level-map" }, bar.element, land, footer));

  onChangeElsewhere(stars.name, reopenPage, left);

  let stops;
  try {
    stops = await withOfflineNotice((warn) => loadStops(name, left, warn));
  } catch (error) {
    if (left.aborted) return;
    throw error;
  }

  const saved = saveSummary(mode.slot);
  const next = { stop: nextStop(stops.flat(), saved), call: saved?.underway ? text.continue : text.play };
  const packs = packsOf(name).map(
    (pack, index) => new PackView(mode, pack.name[language()], stops[index], next),
  );
  bar.element.querySelector("h1")?.after(tally(stops.flat()));
  land.append(...packs.map(({ element }) => element));
  fitTrails(land, packs, left);
  showSceneryNearby(land, packs, left);
  animateSceneryAtRest(land);

  const current = /** @type {HTMLElement | null} */ (land.querySelector("[aria-current]"));
  if (!current) return;
  scrollToLevel(land, current);
  if (!bar.element.contains(document.activeElement))
    current.focus({ preventScroll: true, focusVisible: false });
}

/** A pack on the map. Its scene has its room from the start, so nothing moves when it arrives. */
class PackView {
  #lighting;
  #frame;
  #isNearby = false;

  /**
   * @param {PlacedMode} mode
   * @param {string} name
   * @param {Stop[]} stops
   * @param {import("./trail.js").Next} next
   */
  constructor(mode, name, stops, next) {
    this.#lighting = lightingOf(mode.game.name, stops, sumOfStars(stops));
    const { landmark, isLandmarkLit, stars, all } = this.#lighting;
    const label = worldText.picture(landmark, isLandmarkLit, stars, all);
    this.#frame = html("div", { class: "scenery", role: "img", "aria-label": label });
    this.trail = new Trail(mode, stops, next);
    const goal = html("p", {}, nextToLight(this.#lighting));
    const heading = html("header", {}, html("h2", {}, name), tally(stops), goal);
    this.element = html("section", { class: "pack" }, heading, this.#frame, this.trail.element);
  }

  /** @param {boolean} isNearby a scene is drawn only while it is in sight or nearly so */
  async setNearby(isNearby) {
    this.#isNearby = isNearby;
    if (!isNearby) {
      this.#frame.classList.remove("moving");
      return this.#frame.replaceChildren();
    }
    const scene = await loadScene(this.#lighting);
    if (!scene || !this.#isNearby) return;
    setVariables(this.element, scene.colours);
    drawScene(this.#frame, scene, this.#lighting);
    this.trail.decorate(scene.roadside);
  }
}

/** @type {(land: HTMLElement, packs: PackView[], signal: AbortSignal) => void} now, and whenever the width changes */
function fitTrails(land, packs, signal) {
  let width = 0;
  // Another width gives the map another length, so the player's place is kept as a share of it.
  let place = 0;
  function fit() {
    if (land.clientWidth === width) return;
    width = land.clientWidth;
    for (const { trail } of packs) trail.fit(width);
    land.scrollTop = place * land.scrollHeight - land.clientHeight / 2;
  }
  function notePlace() {
    if (land.clientWidth === width) place = (land.scrollTop + land.clientHeight / 2) / land.scrollHeight;
  }
  fit();
  land.addEventListener("scroll", notePlace);
  const observer = new ResizeObserver(fit);
  observer.observe(land);
  signal.addEventListener("abort", () => observer.disconnect());
}

/** @type {(land: HTMLElement, packs: PackView[], signal: AbortSignal) => void} */
function showSceneryNearby(land, packs, signal) {
  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries)
        packs.find(({ element }) => element === target)?.setNearby(isIntersecting);
    },
    { root: land, rootMargin: "100% 0px" },
  );
  for (const { element } of packs) observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
}

/**
 * Lets the scenes in sight move whenever the map comes to rest. Moving parts would double the cost of scrolling past them.
 * @param {HTMLElement} land
 */
function animateSceneryAtRest(land) {
  function update() {
    const view = land.getBoundingClientRect();
    for (const scene of land.querySelectorAll(".scenery")) {
      const { top, bottom } = scene.getBoundingClientRect();
      scene.classList.toggle("moving", bottom > view.top && top < view.bottom);
    }
  }
  let timer = setTimeout(update, REST_MS);
  land.addEventListener("scroll", () => {
    clearTimeout(timer);
    timer = setTimeout(update, REST_MS);
  });
}

/** @type {(land: HTMLElement, level: HTMLElement) => void} and shows as much of its pack's scene as fits above it */
function scrollToLevel(land, level) {
  level.closest(".pack")?.scrollIntoView({ block: "start" });
  const { bottom, height } = level.getBoundingClientRect();
  land.scrollTop += Math.max(0, bottom + height * SIGN_ROOM - land.getBoundingClientRect().bottom);
}
