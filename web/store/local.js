/** Keeps JSON documents in localStorage, and loses nothing when that is full, blocked or holds unreadable text. */

/** @typedef {{ kind: "unwritable" } | { kind: "unreadable", name: string, text: string }} StoreProblem */

/** @typedef {{ version: number } & Record<string, unknown>} VersionedDocument */

const PREFIX = "gridlight.";

/** Documents that the store would not take; they last as long as the tab. @type {Map<string, string>} */
const unsaved = new Map();
/** Names whose stored text is unreadable and could not be copied aside. @type {Set<string>} */
const protectedNames = new Set();
/** @typedef {(problem: StoreProblem) => void} Listener */

/** @type {(listener: Listener) => void} */
export let onStoreProblem;
/**
 * Reports wait for their listener to be set, since a module may read the store as it loads.
 * @type {Promise<Listener>}
 */
const listening = new Promise((resolve) => {
  onStoreProblem = resolve;
});

/** @param {StoreProblem} problem */
const report = (problem) => listening.then((listener) => listener(problem));

let hasAskedToPersist = false;

/** Asks the browser, once a visit, not to delete the store by itself. Firefox passes the question on to the player. */
export function askToPersist() {
  // Over plain HTTP there is no `storage`.
  if (!hasAskedToPersist) navigator.storage?.persist().catch(() => {});
  hasAskedToPersist = true;
}

/** Whether all that has been written will outlast the tab. */
export const isAllStored = () => unsaved.size === 0;

/** A random ID. */
export const newId = () => Math.random().toString(36).slice(2, 10);

/**
 * Whether a document must be left as it is in the store, because it is unreadable and could not be copied.
 * @param {string} name
 */
export const isProtected = (name) => protectedNames.has(name);

/**
 * A document's text, or null if there is no such document.
 * @param {string} name
 */
export function storedText(name) {
  try {
    return unsaved.get(name) ?? (protectedNames.has(name) ? null : localStorage.getItem(PREFIX + name));
  } catch {
    return null; // A blocked store is reported when something is written.
  }
}

/**
 * Reads a document. One that is not JSON, or not of the expected format, is set aside.
 * @template T
 * @param {string} name
 * @param {(document: any) => document is T} hasFormat
 * @param {() => void} onUnreadable sets the document aside
 * @returns {T | undefined}
 */
export function read(name, hasFormat, onUnreadable = () => setAside(name)) {
  const text = storedText(name);
  if (text === null) return undefined;
  try {
    const document = JSON.parse(text);
    if (hasFormat(document)) return document;
  } catch {
    // Text that is not JSON is as unreadable as JSON of the wrong format.
  }
  onUnreadable();
  return undefined;
}

/**
 * Writes a document, and any earlier ones that the store has room for by now. A document that does not fit is kept in
 * memory, and the player is told.
 * @param {string} name
 * @param {VersionedDocument} document
 */
export function write(name, document) {
  const wasAllStored = isAllStored();
  unsaved.set(name, JSON.stringify(document));
  for (const [name, text] of unsaved)
    if (!protectedNames.has(name) && tryToStore(name, text)) unsaved.delete(name);
  if (wasAllStored && !isAllStored()) report({ kind: "unwritable" });
}

/**
 * Writes a document only if the store takes it now, and returns whether it did.
 * @type {(name: string, document: VersionedDocument) => boolean}
 */
export function tryToWrite(name, document) {
  const isStored = tryToStore(name, JSON.stringify(document));
  if (isStored) unsaved.delete(name);
  return isStored;
}

/** @param {string} name */
export function remove(name) {
  unsaved.delete(name);
  localStorage.removeItem(PREFIX + name);
}

/**
 * The names of the stored documents that begin with `prefix`.
 * @param {string} prefix
 */
export function namesStartingWith(prefix) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + prefix));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return []; // The store is blocked.
  }
}

/**
 * Moves an unreadable document to another name, and reports it.
 * @param {string} name
 * @param {string | null} text what to keep, if not just the document's own text
 */
export function setAside(name, text = storedText(name)) {
  if (text === null) return;
  unsaved.delete(name);
  if (tryToStore(`unreadable.${name}.${Date.now()}`, text)) localStorage.removeItem(PREFIX + name);
  else protectedNames.add(name);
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
 * Listens for another tab's changes to a document.
 * @param {string} name
 * @param {() => void} listener called when another tab changes the document, or may have
 * @param {AbortSignal} [signal] ends the listening
 */
export function onChangeElsewhere(name, listener, signal) {
  addEventListener("storage", ({ key }) => key === PREFIX + name && listener(), { signal });
  // A page in the back/forward cache misses storage events, so assume a change when it is restored.
  addEventListener("pageshow", ({ persisted }) => persisted && listener(), { signal });
}

// Once another tab has stored a document, this tab's unsaved copy must not overwrite it later.
addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && unsaved.delete(key.slice(PREFIX.length)));
