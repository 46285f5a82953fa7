/**
 * A stored table that keeps the best entry for each key. Every change rereads the store, so tabs do not overwrite each
 * other's entries.
 */
import { askToPersist, read, write } from "./local.js";

/** @param {any} value */
export const isPlainObject = (value) => value instanceof Object && !Array.isArray(value);

/** @template Entry */
export class BestResults {
  #isEntry;
  #beats;

  /**
   * @param {string} name the name of its stored document
   * @param {(entry: any) => boolean} isEntry
   * @param {(entry: Entry, other: Entry) => boolean} beats
   */
  constructor(name, isEntry, beats) {
    this.name = name;
    this.#isEntry = isEntry;
    this.#beats = beats;
  }

  /**
   * @param {any} document
   * @returns {document is { version: 1, best: Record<string, Entry> }}
   */
  hasFormat(document) {
    return (
      document?.version === 1 &&
      isPlainObject(document.best) &&
      Object.values(document.best).every(this.#isEntry)
    );
  }

  get document() {
    return read(this.name, (document) => this.hasFormat(document)) ?? { version: 1, best: {} };
  }

  /**
   * The entries whose keys begin with `prefix`, which is removed from the keys.
   * @param {string} prefix
   */
  withPrefix(prefix) {
    const entries = Object.entries(this.document.best).filter(([key]) => key.startsWith(prefix));
    return new Map(entries.map(([key, entry]) => [key.slice(prefix.length), entry]));
  }

  /**
   * Stores the entries that are new or better, and returns how many were.
   * @param {Record<string, Entry>} entries
   */
  offer(entries) {
    const { best } = this.document;
    const improved = Object.entries(entries).filter(([key, entry]) => {
      return !Object.hasOwn(best, key) || this.#beats(entry, best[key]);
    });
    if (improved.length === 0) return 0;
    write(this.name, { version: 1, best: { ...best, ...Object.fromEntries(improved) } });
    askToPersist();
    return improved.length;
  }
}
