/**
 * Plays one game through the engine. Requests run one at a time, in "turns", and the game is saved after every reply.
 */
import { today } from "../daily/calendar.js";
import { modeForDeal } from "../modes/registry.js";
import { hadHelpToday, rememberHelp } from "../store/helped.js";
import { bestToBeat, storeResult } from "../store/results.js";
import { savedGame, saveGame, saveSummary, setSaveAside, wrapSave } from "../store/saves.js";
import { starsIn } from "../store/stars.js";
import { ask, Refusal } from "./requests.js";
import { Stopwatch } from "./stopwatch.js";

/** @import { Occasion } from "../store/saves.js" */
/** @import { Reply } from "../types/Reply" */
/** @typedef {"start" | "restart" | "resume" | "act" | "undo"} Cause the request that a reply answers */

/**
 * @template View, Event
 * @typedef {object} SessionListener
 * @property {(reply: Reply<View, Event>, cause: Cause) => Promise<void>} show displays a reply; the next turn waits for
 *   it
 * @property {(connected: boolean) => void} onConnectionChange called when the engine becomes unreachable, or is back
 * @property {(refusal: Refusal) => void} onRefused
 */

/** The actions that count as help, because the engine reveals some of the solution. */
const HELP_ACTIONS = ["hint", "auto_step", "auto_finish"];

export const randomSeed = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/**
 * @template Params
 * @template {{ type: string }} Action
 * @template View, Event
 */
export class Session {
  clock = new Stopwatch();
  /** The latest reply. @type {Reply<View, Event> | undefined} */
  reply;
  /** The type of the action that the latest reply answers, if it answers one. @type {string | undefined} */
  action;
  /** Whether the latest reply beat a personal record. */
  newRecord = false;
  /** In a level, its best stars before the latest reply. */
  starsBefore = 0;
  /** @type {Occasion} */
  occasion = {};
  /** Whether the player has made a move of their own in this game. */
  hasMoved = false;
  connected = true;
  /** @type {import("../types/Save").Save | undefined} */
  #save;
  /** `#hinted` and `#opening` are stored with the game; `SavedGame` explains them. */
  #hinted = false;
  #opening = 0;
  #turns = Promise.resolve();
  #pendingTurns = 0;
  #mode;
  #listener;
  #signal;
  #isSaved;

  /**
   * @param {import("../modes/registry.js").RegisteredMode} mode
   * @param {SessionListener<View, Event>} listener
   * @param {AbortSignal} signal
   * @param {{ isSaved?: boolean }} options `isSaved` is false for the replay of a rival's game, which is not stored and
   *   sets no record
   */
  constructor(mode, listener, signal, { isSaved = true } = {}) {
    /** The name that the game is saved under. */
    this.slot = mode.slot;
    this.#mode = mode;
    this.#listener = listener;
    this.#signal = signal;
    this.#isSaved = isSaved;
  }

  get playing() {
    return this.reply?.status === "playing";
  }

  /** The game so far, as the engine reads it. */
  get save() {
    return this.#save;
  }

  /** Whether the game goes on, and has had a move or a hint. */
  get underway() {
    return this.playing && Boolean(this.#save?.log.length);
  }

  /** The best result that this game is compared with. */
  get best() {
    return this.reply && bestToBeat(this.reply.record, this.#played);
  }

  /** @returns {import("../store/results.js").PlayedGame} */
  get #played() {
    const { game, id } = this.#mode.baseMode ?? this.#mode;
    return { ...this.occasion, game: game.name, mode: id, params: this.params, moved: this.hasMoved };
  }

  get idle() {
    return this.#pendingTurns === 0;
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
    this.#pendingTurns++;
    this.#turns = this.#turns.then(async () => {
      try {
        if (!this.#signal.aborted) await turn();
      } catch (error) {
        if (error instanceof Refusal) this.#listener.onRefused(error);
        else if (!this.#signal.aborted) reportError(error);
      }
      this.#pendingTurns--;
    });
  }

  /** Resumes the saved game, if there is one that can be read, with any hint that was showing. */
  async resume() {
    const saved = savedGame(this.slot);
    if (!saved) return;
    const { save, date, late, race, moved = saved.underway } = saved;
    this.hasMoved = moved;
    try {
      await this.#send("resume", { save }, { date, late, race });
    } catch (error) {
      if (!(error instanceof Refusal) || error.isServerFault) throw error;
      return setSaveAside(this.slot);
    }
    if (saved.hinted && this.reply?.helped) await this.#act({ type: "hint" });
  }

  /** @param {Params} params */
  async start(params) {
    const reply = await this.#askWithClockPaused("start", { params, seed: randomSeed() });
    // A level, or a size of Lights Out, has the same deal whatever the seed, so the player may have had help with it.
    const setup = reply.save?.setup ?? "";
    return hadHelpToday(this.#mode.game.name, setup) ? this.restart(setup) : this.#applyReply(reply, "start");
  }

  /** Begins a known deal: this one, unless another is named. */
  restart(
    setup = this.#save?.setup ?? "",
    { date, race } = this.occasion,
    helped = hadHelpToday(this.#mode.game.name, setup),
  ) {
    return this.#send("restart", { setup, helped }, { date, late: date ? date < today() : undefined, race });
  }

  /** Whether `retry` deals a new game, which it does after help. A daily puzzle or a race always repeats its deal. */
  get retryDealsNewGame() {
    return Boolean(this.reply?.helped) && !this.#mode.baseMode;
  }

  retry() {
    return this.retryDealsNewGame ? this.start(this.params) : this.restart();
  }

  /**
   * Performs an action. A finished game ignores it.
   * @param {Action | { type: "tick" | "hint" }} action
   */
  async act(action) {
    await this.#act(action);
    // Remember help every time, since the game's first help may have been on an earlier day.
    if (HELP_ACTIONS.includes(action.type) && this.reply?.helped) this.#rememberHelp();
  }

  /** @param {{ type: string }} action */
  async #act(action) {
    if (!this.playing) return;
    const fields = { position: this.#save?.position, action, elapsed_ms: this.clock.elapsed };
    await this.#applyReply(await this.#askWithClockPaused("act", fields), "act", action.type);
  }

  /**
   * Plays and shows one move of a rival's game.
   * @type {(move: unknown, delayMs: number) => Promise<void>}
   */
  async watch(move, delayMs) {
    const fields = { position: this.#save?.position, move, elapsed_ms: delayMs };
    await this.#applyReply(await this.#askWithClockPaused("watch", fields), "act");
  }

  async undo() {
    if (this.reply?.can_undo) await this.#send("undo", { save: this.#save, elapsed_ms: this.clock.elapsed });
  }

  /**
   * The events that an action would cause. The game does not change.
   * @param {Action} action
   */
  async previewEvents(action) {
    return (await this.peek("act", { position: this.#save?.position, action, elapsed_ms: 0 })).events;
  }

  /**
   * Sends a request and returns its reply, without saving or showing it.
   * @param {Cause | "watch"} cause
   * @param {object} fields
   * @returns {Promise<Reply<View, Event>>}
   */
  peek(cause, fields) {
    const request = { [this.#mode.game.name]: { [cause]: fields } };
    return ask(request, this.#signal, () => this.setConnected(false)).finally(() => {
      if (!this.#signal.aborted) this.setConnected(true);
    });
  }

  /**
   * @param {Cause} cause
   * @param {object} fields
   */
  async #send(cause, fields, occasion = this.occasion) {
    const reply = await this.#askWithClockPaused(cause, fields);
    this.occasion = occasion;
    await this.#applyReply(reply, cause);
  }

  /** @type {(cause: Cause | "watch", fields: object) => Promise<Reply<View, Event>>} */
  #askWithClockPaused(cause, fields) {
    this.clock.hold("engine", true);
    return this.peek(cause, fields).finally(() => {
      this.clock.reset();
      this.clock.hold("engine", false);
    });
  }

  /**
   * Updates the game from a reply, saves it, and shows it.
   * @param {Reply<View, Event>} reply
   * @param {Cause} cause
   * @param {string} [action]
   */
  #applyReply(reply, cause, action) {
    const save = reply.save ?? this.#save;
    if (!save) throw new Error("the engine replied before a game was dealt");
    save.position = reply.position;
    if (reply.entry !== null) save.log.push(reply.entry);
    const isFirstHelp = !reply.save && reply.helped && !this.reply?.helped;
    if (isFirstHelp) this.#rememberHelp();
    if (reply.save) this.#opening = (saveSummary(this.slot)?.opening ?? 0) + 1;
    this.#hinted = action === "hint" || (this.#hinted && !reply.save && reply.entry === null);
    if (cause === "start" || cause === "restart") this.hasMoved = false;
    // An action that arrives after the time has run out gets a log entry too, but is not a move.
    else if (action && !HELP_ACTIONS.includes(action) && reply.entry !== null && reply.status !== "over")
      this.hasMoved = true;
    Object.assign(this, { reply, action });
    this.#save = save;
    this.clock.hold("finished", !this.playing);
    const waitsForFirstMove = this.#isSaved && save.log.length === 0 && !this.#mode.countsDown?.(reply.view);
    this.clock.hold("first move", waitsForFirstMove);
    this.clock.reset();
    if (reply.record.stars) this.starsBefore = starsIn(reply.record.category);
    this.newRecord = this.#isSaved && storeResult(reply.record, this.#played);
    this.store();
    return this.#listener.show(reply, cause);
  }

  #rememberHelp() {
    if (this.#save) rememberHelp(this.#save.game, this.#save.setup);
  }

  /** Writes the game to the store. */
  store() {
    if (!this.#save || !this.reply || !this.#isSaved) return;
    const { game, baseMode } = this.#mode;
    saveGame(this.slot, {
      ...wrapSave(this.#save, this.reply, this.params, this.occasion),
      moved: this.hasMoved,
      model: baseMode && modeForDeal(game, this.reply.view)?.id,
      savedAt: Date.now(),
      hinted: this.#hinted,
      opening: this.#opening,
    });
  }

  /** Whether the stored game was written by a tab that opened it before this one did, and so is out of date. */
  get isStoreStale() {
    return (saveSummary(this.slot)?.opening ?? Infinity) < this.#opening;
  }

  /** @param {boolean} connected */
  setConnected(connected) {
    if (connected === this.connected) return;
    this.connected = connected;
    this.#listener.onConnectionChange(connected);
  }
}
