/** Runs one WebAssembly module of the engine in a web worker, one task at a time. A terminated worker is replaced. */
import { engineFiles } from "./engine-files.js";

/** @import { Task, Result } from "../workers/engine.js" */

export class Thread {
  /** @type {Promise<Worker> | undefined} */
  #worker;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #moduleName;

  /** @param {string} moduleName */
  constructor(moduleName) {
    this.#moduleName = moduleName;
  }

  /** Starts the worker, unless it is running. */
  start() {
    this.#worker ??= spawn(this.#moduleName).catch((error) => {
      this.#worker = undefined;
      throw error;
    });
    return this.#worker;
  }

  /**
   * @param {Task} task
   * @param {AbortSignal} [signal] cancels the task
   * @param {number} [graceMs] how long a cancelled task may run on before the worker is terminated
   * @returns {Promise<Result>}
   */
  run(task, signal, graceMs = 0) {
    return new Promise((resolve, reject) => {
      const settled = new AbortController();
      signal?.throwIfAborted();
      signal?.addEventListener("abort", () => reject(signal.reason), { signal: settled.signal });
      this.#queue = this.#queue
        .then(async () => {
          const worker = await this.start();
          signal?.throwIfAborted();
          resolve(await this.#execute(worker, task, signal, graceMs));
        })
        .catch(reject)
        .finally(() => settled.abort());
    });
  }

  /** Terminates the worker after the tasks queued so far. A later task starts a new worker. */
  end() {
    this.#queue = this.#queue.then(async () => {
      (await this.#worker?.catch(() => undefined))?.terminate();
      this.#worker = undefined;
    });
  }

  /** @type {(worker: Worker, task: Task, signal: AbortSignal | undefined, graceMs: number) => Promise<Result>} */
  async #execute(worker, task, signal, graceMs) {
    let timer = 0;
    let endSoon = () => {};
    try {
      return await new Promise((resolve, reject) => {
        endSoon = () => {
          timer = setTimeout(reject, graceMs, signal?.reason);
        };
        signal?.addEventListener("abort", endSoon);
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = reject;
        worker.postMessage(task);
      });
    } catch (failure) {
      worker.terminate();
      this.#worker = undefined;
      const message = `the engine failed: ${/** @type {ErrorEvent} */ (failure).message}`;
      return { ok: false, body: JSON.stringify({ code: "internal", message }) };
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", endSoon);
    }
  }
}

/** @param {string} moduleName */
async function spawn(moduleName) {
  const { module, script } = await engineFiles(moduleName);
  const worker = new Worker(script);
  worker.postMessage(module);
  return worker;
}
