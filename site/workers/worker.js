/**
 * The script of a web worker that runs the engine. Its first message is the compiled module, and each later one a task.
 */
import { startEngine } from "./engine.js";

self.onmessage = ({ data: module }) => {
  const engine = startEngine(module);
  self.onmessage = ({ data: task }) => engine.then((run) => postMessage(run(task))).catch(reportError);
};
