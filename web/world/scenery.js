/**
 * Fetches and draws the picture (the "scene") of a pack of levels. Nothing waits for it, so the map works without.
 *
 * art/scenery-GAME.svg has a scene for each pack. art/scenery-common.svg has the shared drawings ("props") and a
 * default scene, and the comment at its top tells how to draw one.
 */
import { addressOfArt } from "../art/sprites.js";
import { setVariables, svg } from "../shell/dom.js";

/** @import { Lighting } from "./lighting.js" */

/**
 * @typedef {object} Scene
 * @property {Element} drawing its setting and its landmark
 * @property {{ horizon: string, ground: string }} colours
 * @property {string[]} roadside the IDs of the props that stand along its road
 */

/**
 * How a game's lamps are spread across its scenes, in hundredths of a scene's height.
 * @typedef {object} Lamps
 * @property {string} prop
 * @property {number} size
 * @property {(across: number, index: number) => number} top the y coordinate of the lamp that is this fraction of the
 *   way across
 * @property {boolean} [isStrung]
 */

/**
 * How far a string of lamps sags at a point: from 0 where it is tied to 1 where it hangs lowest.
 * @type {(across: number, swags: number) => number}
 */
const sag = (across, swags) => 1 - (2 * ((across * swags) % 1) - 1) ** 2;

/** @type {Record<string, Lamps>} */
const LAMPS = {
  lights: { prop: "bulb", size: 6.5, top: (across) => 88 + 6 * sag(across, 4), isStrung: true },
  match3: { prop: "lantern", size: 6.5, top: (across) => 0.5 + 6 * sag(across, 3), isStrung: true },
  pairs: { prop: "river-lamp", size: 8, top: (_, index) => [93, 98, 95][index % 3] },
};
const STRING_POINTS = 96;

/** A narrow frame shows the middle. The ground is at y = 0. */
const VIEW = { viewBox: "-500 -210 1000 240", preserveAspectRatio: "xMidYMax slice" };

/** @type {Map<string, Promise<Element>>} */
const files = new Map();

/**
 * Fetches a scenery file once, or again after a failure.
 * @param {string} name
 */
function loadFile(name) {
  const file = files.get(name) ?? fetchFile(name);
  files.set(name, file);
  file.catch(() => files.delete(name));
  return file;
}

/**
 * Fetches a scenery file, and adds its props to the document with a prefix: `pine` becomes `#scenery-pine`.
 * @param {string} name
 */
async function fetchFile(name) {
  const response = await fetch(addressOfArt(`scenery-${name}`));
  if (!response.ok) throw new Error(`scenery-${name}: status ${response.status}`);
  const source = (await response.text()).replace(/ id="|href="#|url\(#/g, "$&scenery-");
  const file = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
  const props = file.children[0];
  document.body.append(svg("svg", { class: "scenery-props", "aria-hidden": "true" }, props));
  return file;
}

/**
 * Loads a pack's scene. Returns undefined if it cannot be fetched.
 * @type {(lighting: Lighting) => Promise<Scene | undefined>}
 */
export async function loadScene({ game, pack }) {
  const [common, own] = await Promise.all(["common", game].map((name) => loadFile(name).catch(() => {})));
  if (!common || !own) return undefined;
  const scenes = /** @type {SVGElement[]} */ ([...own.children]);
  const drawing = scenes.find(({ dataset }) => dataset.pack === pack) ?? common.children[0];
  const { horizon = "", ground = "", roadside = "" } = /** @type {SVGElement} */ (drawing).dataset;
  const props = roadside.split(" ").map((prop) => `scenery-${prop}`);
  return { drawing, colours: { horizon, ground }, roadside: props };
}

/** @type {(frame: HTMLElement, scene: Scene, lighting: Lighting) => void} */
export function drawScene(frame, { drawing, colours }, lighting) {
  const { stars, all, isLandmarkLit, hasFireworks } = lighting;
  const [setting, landmark] = [...drawing.children].map((layer) => layer.cloneNode(true));
  const sky = [svg("use", { href: "#scenery-stars" }), ...(hasFireworks ? fireworks() : [])];
  frame.classList.toggle("alight", isLandmarkLit);
  setVariables(frame, { ...colours, share: stars / all }).replaceChildren(
    svg("svg", VIEW, ...sky, setting),
    svg("svg", { ...VIEW, class: "landmark-layer" }, landmark),
    lamps(lighting),
  );
}

function fireworks() {
  const bursts = [
    [-150, -150, "#ffd05a"],
    [150, -140, "#ff8fbf"],
    [-300, -130, "#6fe6ff"],
    [310, -155, "#ffd05a"],
    [-425, -160, "#ff8fbf"],
    [85, -170, "#6fe6ff"],
  ];
  return bursts.map(([x, y, color], index) => {
    const burst = svg("g", { class: "burst" }, svg("use", { href: "#scenery-firework" }));
    return svg("g", { transform: `translate(${x} ${y})`, color }, setVariables(burst, { index }));
  });
}

/**
 * Draws a lamp for each of the pack's stars, spread over the frame's width so that none is cropped.
 * @param {Lighting} lighting
 */
function lamps({ game, stars, all }) {
  const { prop, size, top, isStrung } = LAMPS[game] ?? LAMPS.lights;
  const row = Array.from({ length: all }, (_, index) => {
    const across = (index + 1) / (all + 1);
    const place = { x: `${100 * across}%`, y: `${top(across, index)}%`, height: `${size}%` };
    const box = { ...place, viewBox: "0 0 20 20", preserveAspectRatio: "xMinYMin" };
    const lamp = svg("use", { href: `#scenery-${prop}` });
    return svg("svg", { ...box, class: index < stars ? "star-lamp alight" : "star-lamp" }, lamp);
  });
  const points = Array.from({ length: STRING_POINTS + 1 }, (_, at) => `${at},${top(at / STRING_POINTS, 0)}`);
  const stretched = { viewBox: `0 0 ${STRING_POINTS} 100`, preserveAspectRatio: "none" };
  const string = isStrung ? svg("svg", stretched, svg("polyline", { points: points.join(" ") })) : "";
  return svg("svg", { class: "star-lamps" }, string, ...row);
}
