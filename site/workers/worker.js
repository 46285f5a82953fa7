/** A thread for the engine. Its first message is the compiled module, and each later one an order. */
import { startEngine } from "./engine.js";

self.onmessage = ({ data: module }) => {
  const engine = startEngine(module);
  self.onmessage = ({ data: task }) => engine.then((run) => postMessage(run(task))).catch(reportError);
};
