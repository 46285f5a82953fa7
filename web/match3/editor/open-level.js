/** The level that is open: its draft, which is stored after every change, and its undo and redo. */

import { closeSheets } from "../../shell/sheet.js";
import { newId } from "../../store/local.js";
import { isSame, keepLevel, onLevelsChangedElsewhere, ownLevel } from "../../store/own-levels.js";
import { BLANK, withGoalsInStep } from "./draft.js";

/** @import { Match3Draft as Draft } from "../../types/Match3Draft" */
/** @typedef {{ past: Draft[], draft: Draft, future: Draft[] }} History */

/**
 * One step for undo, such as a stroke or all that is changed on a sheet.
 * @typedef {object} Step
 * @property {Draft} before
 * @property {(draft: Draft) => void} set what `before` becomes; may be called again and again
 */

const MOST_UNDOS = 500;

/** By level, so that undo still works after a test play. @type {Map<string, History>} */
const histories = new Map();

/** Fires `change` whenever the draft is another. */
export class Work extends EventTarget {
  #history;
  #visit = newId();
  #changes = 0;

  /**
   * @param {string} id
   * @param {import("../../types/Match3DraftLimits").Match3DraftLimits} limits
   * @param {AbortSignal} signal
   */
  constructor(id, limits, signal) {
    super();
    this.id = id;
    this.limits = limits;
    this.#history = histories.get(id) ?? { past: [], draft: ownLevel(id)?.draft ?? BLANK, future: [] };
    this.#catchUp();
    onLevelsChangedElsewhere(() => this.#catchUp() && closeSheets(), signal);
  }

  get draft() {
    return this.#history.draft;
  }

  get canUndo() {
    return this.#history.past.length > 0;
  }

  get canRedo() {
    return this.#history.future.length > 0;
  }

  /** @returns {Step} which leaves no trace if it ends as it began */
  beginStep() {
    const start = this.#history;
    return {
      before: start.draft,
      set: (changed) => {
        const draft = withGoalsInStep(start.draft, changed, this.limits.goals);
        if (isSame(draft, this.draft)) return;
        this.#moveTo(isSame(draft, start.draft) ? start : followedBy(start, draft));
      },
    };
  }

  undo() {
    const { past, draft, future } = this.#history;
    if (this.canUndo)
      this.#moveTo({ past: past.slice(0, -1), draft: past[past.length - 1], future: [draft, ...future] });
  }

  redo() {
    const { past, draft, future } = this.#history;
    if (this.canRedo) this.#moveTo({ past: [...past, draft], draft: future[0], future: future.slice(1) });
  }

  /** @param {History} history */
  #moveTo(history) {
    keepLevel(this.id, history.draft, this.#visit, ++this.#changes);
    this.#show(history);
  }

  /** @param {History} history */
  #show(history) {
    this.#history = history;
    histories.set(this.id, history);
    this.dispatchEvent(new Event("change"));
  }

  /** Takes what another tab or an import has made of the level, as a step that can be undone. Says whether it did. */
  #catchUp() {
    const stored = ownLevel(this.id)?.draft;
    if (!stored || isSame(stored, this.draft)) return false;
    this.#show(followedBy(this.#history, stored));
    return true;
  }
}

/** @type {(history: History, next: Draft) => History} */
const followedBy = ({ past, draft }, next) => ({
  past: [...past, draft].slice(-MOST_UNDOS),
  draft: next,
  future: [],
});
