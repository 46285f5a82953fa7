/**
 * Stores the older part of a long game's log in chunks, so that saving a move does not rewrite the whole log.
 *
 * Each chunk is a document named `log.SLOT.ID`, with a random ID. It holds a run of entries and the ID of the chunk
 * before it, so the chunks form a linked list, which a save refers to by the ID of its last chunk. A chunk never
 * changes, so two tabs that play the same game cannot overwrite each other's entries.
 */
import { namesStartingWith, newId, remove, storedText, tryToWrite } from "./local.js";

/** @typedef {import("../types/Save").Save["log"]} Log */
/** @typedef {{ id: string, entries: Log }} Chunk */
/**
 * The part of a log that is stored in chunks.
 * @typedef {object} ChunkedPart
 * @property {string} [lastChunk] the ID of its last chunk, unless it is empty
 * @property {number} length its number of entries
 */

const ENTRIES_PER_CHUNK = 100;

/** @type {(slot: string, id: string) => string} */
const chunkName = (slot, id) => `log.${slot}.${id}`;

/** @param {string} slot */
const allChunkNames = (slot) => namesStartingWith(chunkName(slot, ""));

/** @type {(slot: string, id: string) => boolean} */
export const hasChunk = (slot, id) => storedText(chunkName(slot, id)) !== null;

/**
 * The text of every chunk in the slot, readable or not.
 * @param {string} slot
 */
export const chunkTexts = (slot) => allChunkNames(slot).map(storedText);

/**
 * Reads the list that ends in `lastChunk`, oldest chunk first. Returns undefined if a chunk is missing or damaged.
 * @type {(slot: string, lastChunk: string | undefined) => Chunk[] | undefined}
 */
export function readChunks(slot, lastChunk) {
  /** @type {Map<string, Chunk>} */
  const chunks = new Map();
  for (let id = lastChunk; id !== undefined; ) {
    const chunk = readChunk(slot, id);
    if (!chunk || chunks.has(id)) return undefined;
    chunks.set(id, { id, entries: chunk.entries });
    id = chunk.previous;
  }
  return [...chunks.values()].reverse();
}

/** @type {(slot: string, id: string) => { previous?: string, entries: Log } | undefined} */
function readChunk(slot, id) {
  try {
    const chunk = JSON.parse(storedText(chunkName(slot, id)) ?? "");
    return chunk.version === 1 && Array.isArray(chunk.entries) ? chunk : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Splits stored chunks into those that `log` begins with, which it can reuse, and the rest.
 * @type {(chunks: Chunk[], log: Log) => { reused: ChunkedPart, unused: Chunk[] }}
 */
export function matchChunks(chunks, log) {
  /** @type {ChunkedPart} */
  let reused = { length: 0 };
  for (const [index, { id, entries }] of chunks.entries()) {
    const length = reused.length + entries.length;
    if (JSON.stringify(entries) !== JSON.stringify(log.slice(reused.length, length)))
      return { reused, unused: chunks.slice(index) };
    reused = { lastChunk: id, length };
  }
  return { reused, unused: [] };
}

/**
 * Stores as many more whole chunks of `log` as it has and the store has room for. Returns the longer part.
 * @type {(slot: string, log: Log, part: ChunkedPart) => ChunkedPart}
 */
export function appendChunks(slot, log, part) {
  let { lastChunk, length } = part;
  while (log.length - length >= ENTRIES_PER_CHUNK) {
    const id = newId();
    const entries = log.slice(length, length + ENTRIES_PER_CHUNK);
    if (!tryToWrite(chunkName(slot, id), { version: 1, previous: lastChunk, entries })) break;
    lastChunk = id;
    length += ENTRIES_PER_CHUNK;
  }
  return { lastChunk, length };
}

/** @type {(slot: string, chunks: Chunk[]) => void} */
export function removeChunks(slot, chunks) {
  for (const { id } of chunks) remove(chunkName(slot, id));
}

/** @type {(slot: string, kept: Chunk[]) => void} */
export function removeChunksExcept(slot, kept) {
  const keptNames = new Set(kept.map(({ id }) => chunkName(slot, id)));
  for (const name of allChunkNames(slot)) if (!keptNames.has(name)) remove(name);
}
