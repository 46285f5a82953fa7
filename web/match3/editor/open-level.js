/** The level that is open: its draft, which is stored after every change, and its undo and redo. */

import { closeSheets } from "../../shell/sheet.js";
import { newId } from "../../store/local.js";
import { isDeepEqual, onLevelsChangedElsewhere, ownLevel, saveLevel } from "../../store/own-levels.js";
import { BLANK, withGoalsSynced } from "./draft.js";

/** @import { Match3Draft as Draft } from "../../types/Match3Draft" */
/** @typedef {{ past: Draft[], draft: Draft, future: Draft[] }} History */

/**
 * One step for undo, such as a stroke or all that is changed on a sheet.
 * @typedef {object} Step
 * @property {Draft} before
 * @property {(draft: Draft) => void} set what `before` becomes; may be called again and again
 */

const MAX_UNDOS = 500;

/** By level, so that undo still works after a test play. @type {Map<string, History>} */
const histories = new Map();

/** Fires `change` whenever the draft is another. */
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

  /** @returns {Step} which leaves no trace if it ends as it began */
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

  /** Takes what another tab or an import has made of the level, as a step that can be undone. Says whether it did. */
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
