/**
 * The Auto feature: the engine finishes the game, one visible move at a time. Its toolbar replaces the usual one until
 * the player stops it or picks a cell.
 */
import { repeatable } from "../shell/double-tap.js";
import { text } from "./text.js";
import { Tool, toolbar } from "./tools.js";

/** The speeds, in moves per second. */
const SPEEDS = [1, 4, 16];

export class AutoComplete {
  starter = new Tool("auto", text.auto, "A", () => this.#start());
  #pauseTool = new Tool("pause", text.pause, "P", () => this.#run(this.#timer === undefined));
  #speedTool = new Tool("fast", text.speed, "F", () => this.#speedUp());
  #stepTool = new Tool("step", text.step, "S", () => this.#step());
  element = toolbar(text.autoComplete, [
    this.#pauseTool,
    this.#stepTool,
    this.#speedTool,
    new Tool("finish", text.finish, "E", () => this.#send("auto_finish")),
    new Tool("stop", text.stop, "A", () => this.stop()),
  ]);
  #speed = SPEEDS[0];
  /** @type {number | undefined} */
  #timer;
  #session;
  #board;
  #onStop;

  /**
   * @param {import("../engine/session.js").Session<any, any, any, any>} session
   * @param {import("../board/board.js").Board} board
   * @param {() => void} [onStop]
   */
  constructor(session, board, onStop) {
    this.#session = session;
    this.#board = board;
    this.#onStop = onStop;
    this.element.classList.add("auto");
    this.element.hidden = true;
    for (const tool of [this.#stepTool, this.#speedTool]) repeatable(tool.element);
    board.addEventListener("pick", () => this.stop());
  }

  get active() {
    return !this.element.hidden;
  }

  stop() {
    if (!this.active) return;
    const hadFocus = this.element.contains(document.activeElement);
    this.#run(false);
    this.element.hidden = true;
    if (hadFocus) this.starter.element.focus();
    this.#onStop?.();
  }

  #start() {
    const hadFocus = document.activeElement === this.starter.element;
    this.element.hidden = false;
    if (hadFocus) this.#pauseTool.element.focus();
    this.#speed = SPEEDS[0];
    this.#run(true);
    this.#send("auto_step");
  }

  /** @param {boolean} running */
  #run(running) {
    clearInterval(this.#timer);
    this.#timer = running ? setInterval(() => this.#onTimer(), 1000 / this.#speed) : undefined;
    this.#pauseTool.relabel(running ? "pause" : "play", running ? text.pause : text.resume);
    this.#speedTool.relabel("fast", `${text.speed} ${this.#speed}×`);
  }

  /** Makes a move, unless the game is paused or the engine is busy. A skipped move is not made up for later. */
  #onTimer() {
    if (this.#session.clock.running && this.#session.idle) this.#send("auto_step");
  }

  #step() {
    this.#run(false);
    this.#send("auto_step");
  }

  #speedUp() {
    this.#speed = SPEEDS[(SPEEDS.indexOf(this.#speed) + 1) % SPEEDS.length];
    this.#run(true);
  }

  /** @param {"auto_step" | "auto_finish"} type */
  #send(type) {
    if (!this.#board.locked) this.#session.inTurn(() => this.active && this.#session.act({ type }));
  }
}
