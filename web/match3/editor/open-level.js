/** The level that is open in the editor: its draft, which is saved after every change, and its undo history. */

import { closeSheets } from "../../shell/sheet.js";
import { newId } from "../../store/local.js";
import { isDeepEqual, onLevelsChangedElsewhere, ownLevel, saveLevel } from "../../store/own-levels.js";
import { BLANK, withGoalsSynced } from "./draft.js";

/** @import { Match3Draft as Draft } from "../../types/Match3Draft" */
/** @typedef {{ past: Draft[], draft: Draft, future: Draft[] }} History */

/**
 * One undo step, such as a brush stroke or all the changes made in one dialog.
 * @typedef {object} Step
 * @property {Draft} before
 * @property {(draft: Draft) => void} set sets the draft that results from the step; may be called repeatedly
 */

const MAX_UNDOS = 500;

/**
 * Each level's undo history, kept so that undo still works after a test play.
 * @type {Map<string, History>}
 */
const histories = new Map();

/** Fires `change` whenever the draft changes. */
export class OpenLevel extends EventTarget {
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
    this.#adoptStoredDraft();
    onLevelsChangedElsewhere(() => this.#adoptStoredDraft() && closeSheets(), signal);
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

  /**
   * Begins an undo step. A step that ends with the draft unchanged is not recorded.
   * @returns {Step}
   */
  beginStep() {
    const start = this.#history;
    return {
      before: start.draft,
      set: (changed) => {
        const draft = withGoalsSynced(start.draft, changed, this.limits.goals);
        if (isDeepEqual(draft, this.draft)) return;
        this.#moveTo(isDeepEqual(draft, start.draft) ? start : followedBy(start, draft));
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
    saveLevel(this.id, history.draft, this.#visit, ++this.#changes);
    this.#show(history);
  }

  /** @param {History} history */
  #show(history) {
    this.#history = history;
    histories.set(this.id, history);
    this.dispatchEvent(new Event("change"));
  }

  /**
   * Adopts a change made by another tab or by an import, as a step that can be undone. Returns whether there was one.
   */
  #adoptStoredDraft() {
    const stored = ownLevel(this.id)?.draft;
    if (!stored || isDeepEqual(stored, this.draft)) return false;
    this.#show(followedBy(this.#history, stored));
    return true;
  }
}

/** @type {(history: History, next: Draft) => History} */
const followedBy = ({ past, draft }, next) => ({
  past: [...past, draft].slice(-MAX_UNDOS),
  draft: next,
  future: [],
});
