/** One game's conversation with the engine: a turn at a time, saved after every reply. */
import { offerRecord } from "../store/records.js";
import { savedGame, saveGame, setSaveAside } from "../store/saves.js";
import { Stopwatch } from "./stopwatch.js";
import { ask, Refusal } from "./transport.js";

/** @import { Reply } from "../types/Reply" */
/** @typedef {"start" | "restart" | "resume" | "act" | "undo"} Cause the request that a reply answers */

/**
 * @template View, Event
 * @typedef {object} Audience
 * @property {(reply: Reply<View, Event>, cause: Cause) => Promise<void>} show the next turn waits for it
 * @property {(inReach: boolean) => void} reach the engine has gone, or is back
 * @property {(refusal: Refusal) => void} refused
 */

/** Refusals of `resume` that are no fault of the save. */
const SERVER_FAULTS = ["forbidden", "not_found", "internal"];

/** @template Params, Action, View, Event */
export class Session {
  clock = new Stopwatch();
  /** The latest reply. @type {Reply<View, Event> | undefined} */
  reply;
  /** Whether the latest reply set a personal record. */
  newRecord = false;
  inReach = true;
  /** @type {import("../types/Save").Save | undefined} */
  #save;
  #turns = Promise.resolve();
  #waiting = 0;
  #game;
  #audience;
  #left;

  /**
   * @param {{ name: string, slot?: string, defaultParams: Params, paramsOf: (view: View) => Params }} game
   * @param {Audience<View, Event>} audience
   * @param {AbortSignal} left
   */
  constructor(game, audience, left) {
    /** The name that it is saved under. */
    this.slot = game.slot ?? game.name;
    this.#game = game;
    this.#audience = audience;
    this.#left = left;
  }

  get playing() {
    return this.reply?.status === "playing";
  }

  /** Whether there is progress that a new game would lose. */
  get underway() {
    return this.playing && Boolean(this.#save?.log.length);
  }

  get idle() {
    return this.#waiting === 0;
  }

  get params() {
    return this.reply ? this.#game.paramsOf(this.reply.view) : this.#game.defaultParams;
  }

  /**
   * Runs `turn` once all earlier turns have been shown. Requests are made only inside a turn.
   * @param {() => unknown} turn
   */
  inTurn(turn) {
    this.#waiting++;
    this.#turns = this.#turns.then(async () => {
      try {
        if (!this.#left.aborted) await turn();
      } catch (error) {
        if (error instanceof Refusal) this.#audience.refused(error);
        else if (!this.#left.aborted) reportError(error);
      }
      this.#waiting--;
    });
  }

  /** Resumes the saved game, or deals a new one if that is finished, unreadable or missing. */
  async open() {
    await this.resume();
    if (!this.playing) await this.start(this.params);
  }

  /** Resumes the saved game, if there is one that can be read. */
  async resume() {
    const saved = savedGame(this.slot);
    try {
      if (saved) await this.#send("resume", { save: saved.save });
    } catch (error) {
      if (!(error instanceof Refusal) || SERVER_FAULTS.includes(error.code)) throw error;
      setSaveAside(this.slot);
    }
  }

  /** @param {Params} params */
  start(params) {
    return this.#send("start", { params, seed: crypto.getRandomValues(new Uint32Array(4)).join("-") });
  }

  restart() {
    return this.#send("restart", { setup: this.#save?.setup });
  }

  /** @param {Action | { type: "tick" | "hint" }} action which a finished game ignores */
  async act(action) {
    if (!this.playing) return;
    await this.#send("act", { position: this.#save?.position, action, elapsed_ms: this.clock.elapsed });
  }

  async undo() {
    if (this.reply?.can_undo) await this.#send("undo", { save: this.#save, elapsed_ms: this.clock.elapsed });
  }

  /** @param {Params} params are refused as `start` would refuse them, but nothing is started */
  async vet(params) {
    await this.#ask("start", { params, seed: "" });
  }

  /** @param {Action} action whose events are wanted; nothing is kept or shown */
  async foresee(action) {
    return (await this.#ask("act", { position: this.#save?.position, action, elapsed_ms: 0 })).events;
  }

  /**
   * @param {Cause} cause
   * @param {object} fields
   * @returns {Promise<Reply<View, Event>>}
   */
  #ask(cause, fields) {
    const request = { [this.#game.name]: { [cause]: fields } };
    return ask(request, this.#left, () => this.#setReach(false)).finally(() => {
      if (!this.#left.aborted) this.#setReach(true);
    });
  }

  /**
   * @param {Cause} cause
   * @param {object} fields
   */
  async #send(cause, fields) {
    this.clock.hold("engine", true);
    const reply = await this.#ask(cause, fields).finally(() => {
      this.clock.reset();
      this.clock.hold("engine", false);
    });
    this.#keep(reply);
    await this.#audience.show(reply, cause);
  }

  /** @param {Reply<View, Event>} reply */
  #keep(reply) {
    const save = reply.save ?? this.#save;
    if (!save) throw new Error("the engine replied before a game was dealt");
    save.position = reply.position;
    if (reply.entry !== null) save.log.push(reply.entry);
    this.#save = save;
    this.reply = reply;
    this.clock.hold("finished", !this.playing);

    const { params, underway } = this;
    const { unit, value } = reply.record;
    this.newRecord = offerRecord(reply.record, params);
    saveGame(this.slot, { underway, figure: { params, unit, value }, save });
  }

  /** @param {boolean} inReach */
  #setReach(inReach) {
    if (inReach === this.inReach) return;
    this.inReach = inReach;
    this.#audience.reach(inReach);
  }
}
