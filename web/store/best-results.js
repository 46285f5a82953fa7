/** A stored table that keeps the better of two entries. Every change starts from the store, so tabs add to each other. */
import { askToPersist, read, write } from "./local.js";

/** @param {any} value */
export const isPlainObject = (value) => value instanceof Object && !Array.isArray(value);

/** @template Entry */
export class BestResults {
  #isEntry;
  #beats;

  /**
   * @param {string} name of its document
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

  /** @param {string} prefix of the wanted keys, which come without it */
  withPrefix(prefix) {
    const entries = Object.entries(this.document.best).filter(([key]) => key.startsWith(prefix));
    return new Map(entries.map(([key, entry]) => [key.slice(prefix.length), entry]));
  }

  /** @param {Record<string, Entry>} entries are stored where they are new or better; says how many were */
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
