/** One game's conversation with the engine: a turn at a time, saved after every reply. */
import { offerDaily } from "../store/dailies.js";
import { offerRecord } from "../store/records.js";
import { savedGame, saveGame, setSaveAside, wrapSave } from "../store/saves.js";
import { offerStars } from "../store/stars.js";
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

export const freshSeed = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** @template Params, Action, View, Event */
export class Session {
  clock = new Stopwatch();
  /** The latest reply. @type {Reply<View, Event> | undefined} */
  reply;
  /** Whether the latest reply set a personal record. */
  newRecord = false;
  /** The date of the daily puzzle being played. @type {string | undefined} */
  date;
  inReach = true;
  /** @type {import("../types/Save").Save | undefined} */
  #save;
  #turns = Promise.resolve();
  #waiting = 0;
  #mode;
  #audience;
  #left;

  /**
   * @param {import("../modes/placed.js").PlacedMode} mode
   * @param {Audience<View, Event>} audience
   * @param {AbortSignal} left
   */
  constructor(mode, audience, left) {
    /** The name that it is saved under. */
    this.slot = mode.slot;
    this.#mode = mode;
    this.#audience = audience;
    this.#left = left;
  }

  get playing() {
    return this.reply?.status === "playing";
  }

  /** The game so far, as the engine reads it. */
  get save() {
    return this.#save;
  }

  get idle() {
    return this.#waiting === 0;
  }

  /** @returns {Params} */
  get params() {
    return this.reply ? this.#mode.paramsOf(this.reply.view) : this.#mode.defaultParams;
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

  /** Resumes the saved game, if there is one that can be read. */
  async resume() {
    const saved = savedGame(this.slot);
    try {
      if (saved) await this.#send("resume", { save: saved.save }, saved.date);
    } catch (error) {
      if (!(error instanceof Refusal) || error.isServerFault) throw error;
      setSaveAside(this.slot);
    }
  }

  /** @param {Params} params */
  start(params) {
    return this.#send("start", { params, seed: freshSeed() });
  }

  /** Begins a known deal: this one, unless another is named. */
  restart(setup = this.#save?.setup, date = this.date) {
    return this.#send("restart", { setup }, date);
  }

  /** @param {Action | { type: "tick" | "hint" }} action which a finished game ignores */
  async act(action) {
    if (!this.playing) return;
    await this.#send("act", { position: this.#save?.position, action, elapsed_ms: this.clock.elapsed });
  }

  async undo() {
    if (this.reply?.can_undo) await this.#send("undo", { save: this.#save, elapsed_ms: this.clock.elapsed });
  }

  /** @param {Action} action whose events are wanted; nothing is kept or shown */
  async foresee(action) {
    return (await this.peek("act", { position: this.#save?.position, action, elapsed_ms: 0 })).events;
  }

  /**
   * Makes a request whose reply is neither kept nor shown.
   * @param {Cause} cause
   * @param {object} fields
   * @returns {Promise<Reply<View, Event>>}
   */
  peek(cause, fields) {
    const request = { [this.#mode.game.name]: { [cause]: fields } };
    return ask(request, this.#left, () => this.setReach(false)).finally(() => {
      if (!this.#left.aborted) this.setReach(true);
    });
  }

  /**
   * @param {Cause} cause
   * @param {object} fields
   */
  async #send(cause, fields, date = this.date) {
    this.clock.hold("engine", true);
    const reply = await this.peek(cause, fields).finally(() => {
      this.clock.reset();
      this.clock.hold("engine", false);
    });
    this.date = date;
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

    const { params, date } = this;
    this.newRecord = offerRecord(reply.record, params, this.#mode.like);
    offerStars(reply.record);
    if (date) offerDaily(this.#mode.game.name, date, reply.record);
    saveGame(this.slot, wrapSave(save, reply, params, date));
  }

  /** @param {boolean} inReach */
  setReach(inReach) {
    if (inReach === this.inReach) return;
    this.inReach = inReach;
    this.#audience.reach(inReach);
  }
}
