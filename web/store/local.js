/** Keeps JSON documents in localStorage, and loses nothing when that is full, blocked or holds nonsense. */

/** @typedef {{ kind: "unwritable" } | { kind: "unreadable", name: string, text: string }} Trouble */

const PREFIX = "gridlight.";

/** Documents that the store would not take; they last as long as the tab. @type {Map<string, string>} */
const unsaved = new Map();
/** Names whose stored text is unreadable and could not be copied aside. @type {Set<string>} */
const untouchable = new Set();
/** @typedef {(trouble: Trouble) => void} Listener */

/** @type {(listener: Listener) => void} */
export let onStoreTrouble;
/** Trouble waits for its listener, since a module may read the store as it loads. @type {Promise<Listener>} */
const listening = new Promise((resolve) => {
  onStoreTrouble = resolve;
});

/** @param {Trouble} trouble */
const report = (trouble) => listening.then((listener) => listener(trouble));

let hasAskedToPersist = false;

/** Asks the browser, once a visit, not to delete the store by itself. Firefox passes the question on to the player. */
export function askToPersist() {
  // Over plain HTTP there is no `storage`.
  if (!hasAskedToPersist) navigator.storage?.persist().catch(() => {});
  hasAskedToPersist = true;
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
 * Writes a document, and any earlier ones that the store has room for by now.
 * @param {string} name
 * @param {{ version: number } & Record<string, unknown>} document
 */
export function write(name, document) {
  const wasAllStored = isAllStored();
  unsaved.set(name, JSON.stringify(document));
  for (const [name, text] of unsaved)
    if (!untouchable.has(name) && tryToStore(name, text)) unsaved.delete(name);
  if (wasAllStored && !isAllStored()) report({ kind: "unwritable" });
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
 * @param {() => void} listener called when another tab changes the document, or may have
 * @param {AbortSignal} [signal] ends the listening
 */
export function onChangeElsewhere(name, listener, signal) {
  addEventListener("storage", ({ key }) => key === PREFIX + name && listener(), { signal });
  // A page that the browser keeps for Back hears nothing meanwhile.
  addEventListener("pageshow", ({ persisted }) => persisted && listener(), { signal });
}

// What another tab has stored since must not be overwritten by a late write.
addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && unsaved.delete(key.slice(PREFIX.length)));
