/**
 * The level map. Each pack of levels has a picture (its "scene") above a winding trail of levels. The map opens
 * scrolled to the level to play next.
 */
import { withConnectionNotice } from "../engine/connection-notice.js";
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
import { loadMapLevels, nextMapLevel } from "./progress.js";
import { MAX_STARS, starCount } from "./stars.js";
import { text } from "./text.js";
import { Trail } from "./trail.js";

/** @import { RegisteredMode } from "../modes/registry.js" */
/** @import { MapLevel } from "./progress.js" */

/** The room that a level needs under its marker for its sign, in heights of the marker. */
const SIGN_ROOM = 1.2;
/** A map that has not scrolled for this long is at rest. */
const REST_MS = 200;

/** @param {MapLevel[]} mapLevels */
const sumOfStars = (mapLevels) => mapLevels.reduce((sum, mapLevel) => sum + mapLevel.stars, 0);

/** @param {MapLevel[]} mapLevels */
const starTotal = (mapLevels) => starCount(sumOfStars(mapLevels), mapLevels.length * MAX_STARS);

/**
 * @param {RegisteredMode} mode
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export async function openMap(mode, root, signal) {
  const { name } = mode.game;
  const bar = modeBar(mode, "#/");
  const scroller = html("div", { class: "land", "data-game": name });
  const entries = (mode.levels?.entries?.() ?? []).map(({ symbol, label, use }) =>
    button(label, use, { symbol }),
  );
  const footer = html("footer", { class: "actions", hidden: entries.length === 0 }, ...entries);
  root.append(html("section", { class: "level-map" }, bar.element, scroller, footer));

  onChangeElsewhere(stars.name, reopenPage, signal);

  let mapLevels;
  try {
    mapLevels = await withConnectionNotice((warn) => loadMapLevels(name, signal, warn));
  } catch (error) {
    if (signal.aborted) return;
    throw error;
  }

  const saved = saveSummary(mode.slot);
  const next = {
    mapLevel: nextMapLevel(mapLevels.flat(), saved),
    buttonLabel: saved?.underway ? text.continue : text.play,
  };
  const packs = packsOf(name).map(
    (pack, index) => new PackView(mode, pack.name[language()], mapLevels[index], next),
  );
  bar.element.querySelector("h1")?.after(starTotal(mapLevels.flat()));
  scroller.append(...packs.map(({ element }) => element));
  fitTrails(scroller, packs, signal);
  showSceneryNearby(scroller, packs, signal);
  animateSceneryAtRest(scroller);

  const current = /** @type {HTMLElement | null} */ (scroller.querySelector("[aria-current]"));
  if (!current) return;
  scrollToLevel(scroller, current);
  if (!bar.element.contains(document.activeElement))
    current.focus({ preventScroll: true, focusVisible: false });
}

/** One pack on the map. Space for its scene is reserved, so that nothing moves when the scene loads. */
class PackView {
  #lighting;
  #frame;
  #isNearby = false;

  /**
   * @param {RegisteredMode} mode
   * @param {string} name
   * @param {MapLevel[]} mapLevels
   * @param {import("./trail.js").Next} next
   */
  constructor(mode, name, mapLevels, next) {
    this.#lighting = lightingOf(mode.game.name, mapLevels, sumOfStars(mapLevels));
    const { landmark, isLandmarkLit, stars, all } = this.#lighting;
    const label = worldText.picture(landmark, isLandmarkLit, stars, all);
    this.#frame = html("div", { class: "scenery", role: "img", "aria-label": label });
    this.trail = new Trail(mode, mapLevels, next);
    const goal = html("p", {}, nextToLight(this.#lighting));
    const heading = html("header", {}, html("h2", {}, name), starTotal(mapLevels), goal);
    this.element = html("section", { class: "pack" }, heading, this.#frame, this.trail.element);
  }

  /**
   * Draws the scene while the pack is visible or nearly so, and removes it otherwise.
   * @param {boolean} isNearby
   */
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

/**
 * Fits the trails to the map's width, now and whenever that changes.
 * @type {(scroller: HTMLElement, packs: PackView[], signal: AbortSignal) => void}
 */
function fitTrails(scroller, packs, signal) {
  let width = 0;
  // The map's height changes with its width, so the scroll position is kept as a fraction of the height.
  let place = 0;
  function fit() {
    if (scroller.clientWidth === width) return;
    width = scroller.clientWidth;
    for (const { trail } of packs) trail.fit(width);
    scroller.scrollTop = place * scroller.scrollHeight - scroller.clientHeight / 2;
  }
  function notePlace() {
    if (scroller.clientWidth === width)
      place = (scroller.scrollTop + scroller.clientHeight / 2) / scroller.scrollHeight;
  }
  fit();
  scroller.addEventListener("scroll", notePlace);
  const observer = new ResizeObserver(fit);
  observer.observe(scroller);
  signal.addEventListener("abort", () => observer.disconnect());
}

/** @type {(scroller: HTMLElement, packs: PackView[], signal: AbortSignal) => void} */
function showSceneryNearby(scroller, packs, signal) {
  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries)
        packs.find(({ element }) => element === target)?.setNearby(isIntersecting);
    },
    { root: scroller, rootMargin: "100% 0px" },
  );
  for (const { element } of packs) observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
}

/**
 * Updates which scenes are animated whenever scrolling stops. Animating all of them would double the cost of scrolling.
 * @param {HTMLElement} scroller
 */
function animateSceneryAtRest(scroller) {
  function update() {
    const view = scroller.getBoundingClientRect();
    for (const scene of scroller.querySelectorAll(".scenery")) {
      const { top, bottom } = scene.getBoundingClientRect();
      scene.classList.toggle("moving", bottom > view.top && top < view.bottom);
    }
  }
  let timer = setTimeout(update, REST_MS);
  scroller.addEventListener("scroll", () => {
    clearTimeout(timer);
    timer = setTimeout(update, REST_MS);
  });
}

/**
 * Scrolls to a level, and shows as much of its pack's scene as fits above it.
 * @type {(scroller: HTMLElement, level: HTMLElement) => void}
 */
function scrollToLevel(scroller, level) {
  level.closest(".pack")?.scrollIntoView({ block: "start" });
  const { bottom, height } = level.getBoundingClientRect();
  scroller.scrollTop += Math.max(0, bottom + height * SIGN_ROOM - scroller.getBoundingClientRect().bottom);
}
