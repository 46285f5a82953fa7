/** Keeps JSON documents in localStorage, and loses nothing when that is full, blocked or holds nonsense. */

/** @typedef {{ kind: "unwritable" } | { kind: "unreadable", name: string, text: string }} Trouble */

const PREFIX = "gridlight.";

/** Documents that the store would not take; they last as long as the tab. @type {Map<string, string>} */
const unsaved = new Map();
/** Names whose stored text is unreadable and could not be copied aside. @type {Set<string>} */
const untouchable = new Set();
/** @type {(trouble: Trouble) => void} */
let report = () => {};

/** @param {(trouble: Trouble) => void} listener */
export function onStoreTrouble(listener) {
  report = (trouble) => queueMicrotask(() => listener(trouble));
}

/** Whether all that has been written will outlast the tab. */
export const isAllStored = () => unsaved.size === 0;

/** @param {string} name */
function textOf(name) {
  try {
    return unsaved.get(name) ?? (untouchable.has(name) ? null : localStorage.getItem(PREFIX + name));
  } catch {
    return null; // A blocked store is reported when something is written.
  }
}

/**
 * Reads a document. One that is not JSON, or not of the expected format, is set aside.
 * @template T
 * @param {string} name
 * @param {(document: any) => document is T} hasFormat
 * @returns {T | undefined}
 */
export function read(name, hasFormat) {
  const text = textOf(name);
  if (text === null) return undefined;
  try {
    const document = JSON.parse(text);
    if (hasFormat(document)) return document;
  } catch {
    // Text that is not JSON is as unreadable as JSON of the wrong format.
  }
  setAside(name);
  return undefined;
}

/**
 * @param {string} name
 * @param {{ version: number } & Record<string, unknown>} document
 */
export function write(name, document) {
  const text = JSON.stringify(document);
  if (!untouchable.has(name) && tryToStore(name, text)) {
    unsaved.delete(name);
    return;
  }
  if (unsaved.size === 0) report({ kind: "unwritable" });
  unsaved.set(name, text);
}

/** @param {string} name a document that cannot be read, to be kept under another name and reported */
export function setAside(name) {
  const text = textOf(name);
  if (text === null) return;
  unsaved.delete(name);
  if (tryToStore(`unreadable.${name}.${Date.now()}`, text)) localStorage.removeItem(PREFIX + name);
  else untouchable.add(name);
  report({ kind: "unreadable", name, text });
}

/**
 * @param {string} name
 * @param {string} text
 */
function tryToStore(name, text) {
  try {
    localStorage.setItem(PREFIX + name, text);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} name
 * @param {() => void} listener called when another tab changes the document
 * @param {AbortSignal} [signal] ends the listening
 */
export function onChangeElsewhere(name, listener, signal) {
  addEventListener("storage", ({ key }) => key === PREFIX + name && listener(), { signal });
}
