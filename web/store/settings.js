/** The player's settings, shared by all open tabs. */
import { onChangeElsewhere, read, write } from "./local.js";

/**
 * @typedef {{ on: boolean, volume: number }} Channel
 * @typedef {object} Settings
 * @property {1} version
 * @property {"auto" | "en" | "zh"} language
 * @property {"auto" | "light" | "dark"} theme
 * @property {Channel} music
 * @property {Channel} effects
 * @property {boolean} [haptics] off if left out
 * @property {boolean} [pressMarks] whether Lights Out marks the lamps pressed an odd number of times; off if left out
 * @property {string} [name] the name that the player last put in a race link
 */

/** @type {Settings} */
const DEFAULTS = {
  version: 1,
  language: "auto",
  theme: "auto",
  music: { on: true, volume: 0.5 },
  effects: { on: true, volume: 0.8 },
};

/** @type {Settings | undefined} */
let current;
/** @type {(() => void)[]} */
const listeners = [];

/** @param {Channel} channel */
const isChannel = (channel) => typeof channel?.on === "boolean" && channel.volume >= 0 && channel.volume <= 1;

/**
 * @param {any} document
 * @returns {document is Settings}
 */
export const isSettings = (document) =>
  document?.version === 1 &&
  ["auto", "en", "zh"].includes(document.language) &&
  ["auto", "light", "dark"].includes(document.theme) &&
  [document.haptics, document.pressMarks].every((on) => [undefined, true, false].includes(on)) &&
  ["undefined", "string"].includes(typeof document.name) &&
  [document.music, document.effects].every(isChannel);

/** The stored settings, or undefined if the player has never changed one. */
export const chosenSettings = () => read("settings", isSettings);

export function settings() {
  current ??= chosenSettings() ?? DEFAULTS;
  return current;
}

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  write("settings", { ...settings(), ...changes });
  reload();
}

/**
 * Calls `listener` now, and after every change to the settings.
 * @param {() => void} listener
 */
export function followSettings(listener) {
  listeners.push(listener);
  listener();
}

function reload() {
  current = undefined;
  for (const listener of listeners) listener();
}

onChangeElsewhere("settings", reload);
