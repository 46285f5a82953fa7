/** Calls a module of the engine in WebAssembly. `crates/wasm` is the other side. */

/** @typedef {{ request: string, kind: "play" | "job" | "picture", pixels?: Uint8Array, seconds?: number }} Task */
/** @typedef {{ ok: boolean, body: string | Uint8Array }} Result a body that is a string holds JSON */

const [REFUSAL, _JSON, BYTES] = [0, 1, 2];

/**
 * @param {WebAssembly.Module} module
 * @returns {Promise<(task: Task) => Result>} a function that runs a task. After it has thrown, it must not be called
 *   again.
 */
export async function startEngine(module) {
  /** @type {Result} */
  let result;
  let deadline = 0;
  const host = {
    is_search_over: () => performance.now() >= deadline,
    /** @type {(kind: number, start: number, length: number) => void} */
    reply(kind, start, length) {
      const bytes = memory(start, length);
      result = {
        ok: kind !== REFUSAL,
        body: kind === BYTES ? bytes.slice() : new TextDecoder().decode(bytes),
      };
    },
  };
  const engine = /** @type {any} */ ((await WebAssembly.instantiate(module, { host })).exports);

  /**
   * A view of the module's memory. Addresses above 2 GiB arrive as negative numbers, hence the unsigned shift.
   * @type {(start: number, length: number) => Uint8Array}
   */
  const memory = (start, length) => new Uint8Array(engine.memory.buffer, start >>> 0, length);

  return ({ request, kind, pixels = new Uint8Array(), seconds = Number.POSITIVE_INFINITY }) => {
    const bytes = new TextEncoder().encode(request);
    const length = bytes.length + pixels.length;
    const input = memory(engine.make_room(length), length);
    input.set(bytes);
    input.set(pixels, bytes.length);
    deadline = performance.now() + seconds * 1000;
    engine[kind]();
    return result;
  };
}
