/** A player with a connection of its own, who follows hints and deals again when a game ends. */
import { once } from "node:events";
import { Agent, request } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout as wait } from "node:timers/promises";

/** The mean pause before each request. */
const THOUGHT_MS = 500;

const GAMES = [
  { name: "lights", params: { size: 19 }, move: "press" },
  { name: "match3", params: { relaxed: true }, move: "swap" },
  { name: "pairs", params: { width: 18, height: 8, gravity: "down" }, move: "link" },
];

export class Player {
  #agent = new Agent({ keepAlive: true, maxSockets: 1 });
  #reply;
  #deals = 0;

  /**
   * @param {string} url
   * @param {number} number chooses the game and its deals
   */
  constructor(url, number) {
    this.url = new URL("api/play", url);
    this.number = number;
    this.game = GAMES[number % GAMES.length];
  }

  /**
   * A request that fails ends the run.
   * @param {AbortSignal} signal
   * @param {Record<string, number[]>} times gains each request's milliseconds, under its kind
   */
  async playUntil(signal, times) {
    while (!signal.aborted) {
      await wait(2 * THOUGHT_MS * Math.random());
      const [kind, body] = this.#next();
      const began = performance.now();
      this.#reply = await this.send(body);
      times[kind].push(performance.now() - began);
    }
  }

  #next() {
    const { params, move } = this.game;
    if (this.#reply?.status !== "playing")
      return ["deals", { start: { params, seed: `${this.number} ${this.#deals++}` } }];
    const act = (action) => ({ act: { position: this.#reply.position, action, elapsed_ms: THOUGHT_MS } });
    const hint = this.#reply.events.find(({ type }) => type === "hint");
    if (!hint) return ["hints", act({ type: "hint" })];
    return ["moves", act({ type: move, cell: hint.cell, from: hint.from, to: hint.to })];
  }

  async send(body) {
    const sent = request(this.url, { method: "POST", agent: this.#agent });
    const [response] = await once(sent.end(JSON.stringify({ [this.game.name]: body })), "response");
    const reply = await json(response);
    if (response.statusCode !== 200) throw new Error(`${this.game.name}: ${reply.message}`);
    return reply;
  }
}
