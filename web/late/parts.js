/** The parts of the app that a first move does not wait for. Each is loaded when needed, or else in the background. */

/** @type {(() => Promise<unknown>)[]} */
const parts = [];

/**
 * Lists a part to be loaded in the background, so that an open page can do without its host.
 * @template Part
 * @param {() => Promise<Part>} load such as `() => import("./part.js")`
 */
export function latePart(load) {
  parts.push(load);
  return load;
}

export async function prefetchLateParts() {
  for (const load of parts) await load();
}
