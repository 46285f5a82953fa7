/**
 * Tells the player what is special about a Link Pairs board: in a sentence beside it, and in a dialog before a timed
 * stage.
 */
import { clockTime } from "../game/figures.js";
import { text as gameText } from "../game/text.js";
import { starRow } from "../levels/stars.js";
import { html } from "../shell/dom.js";
import { language } from "../shell/language.js";
import { animate } from "../shell/motion.js";
import { flashNotice } from "../shell/notices.js";
import { askInSheet } from "../shell/sheet.js";
import { seenGravity } from "./gravity.js";
import { stagesText, timedText } from "./mode-text.js";
import { miniature } from "./pictures.js";
import { paramsOf, specialRules, variantName } from "./variants.js";

/** @import { PairsView } from "../types/PairsView" */

export class Briefing {
  /** On a narrow screen the caption is shown only in the Stages mode. */
  caption = html("div", { class: "caption" });
  /** @type {PairsView | undefined} */
  view;
  /**
   * The ID of the stage that was introduced last.
   * @type {string | undefined}
   */
  #known;
  /**
   * A tutorial sentence that replaces the stage's tip.
   * @type {string | undefined}
   */
  #lesson;
  #board;

  /** @param {import("../board/board.js").Board} board */
  constructor(board) {
    this.#board = board;
    board.addEventListener("arrange", () => this.view && this.#writeCaption(this.view));
  }

  /**
   * @param {PairsView} view
   * @param {boolean} mayOpenSheet
   * @returns {string | undefined} what a screen reader is told
   */
  introduce(view, mayOpenSheet) {
    const { stage, clock } = view;
    const isNewCountdown = clock && stage?.id !== this.#known;
    const specialRulesText = specialRules(this.#asSeen(view));
    this.#known = stage?.id;
    if (stage && isNewCountdown && mayOpenSheet) showTimedStage(view, stage, this.#tip(view));
    else if (stage) return this.#tip(view);
    else if (specialRulesText) flashNotice("help", specialRulesText);
  }

  /** @param {string | undefined} sentence */
  showLesson(sentence) {
    if (sentence === this.#lesson || !this.view) return;
    this.#lesson = sentence;
    this.#writeCaption(this.view);
    animate(this.caption, { opacity: [0, 1], translate: ["0 6px", "0 0"] }, { duration: 260 });
  }

  /** @param {PairsView} view */
  #asSeen(view) {
    return { ...paramsOf(view), gravity: seenGravity(view.gravity, this.#board.layout.turned) };
  }

  /**
   * A stage's tip. A tip names directions on the upright board, so a transposed board gets its rules instead.
   * @param {PairsView} view
   */
  #tip(view) {
    const seen = this.#asSeen(view);
    return seen.gravity === view.gravity ? view.stage?.tip[language()] : specialRules(seen);
  }

  /** @param {PairsView} view */
  #writeCaption(view) {
    const { stage, clock } = view;
    const rules = variantName(this.#asSeen(view));
    const advice = stage ? this.#tip(view) : clock && timedText.reward(clock.pair_ms / 1000);
    this.caption.replaceChildren(
      html("b", {}, stage?.name[language()] ?? rules),
      html("p", { class: this.#lesson && "lesson" }, this.#lesson ?? advice ?? ""),
    );
  }
}

/**
 * Opens the dialog that introduces a timed stage. The clock is stopped while it is open.
 * @type {(view: PairsView, stage: NonNullable<PairsView["stage"]>, tip?: string) => void}
 */
function showTimedStage(view, stage, tip = "") {
  /** @type {(stars: number, ms: number) => HTMLElement} */
  const target = (stars, ms) => html("li", {}, starRow(stars), stagesText.within(clockTime(ms)));
  const brief = html(
    "div",
    { class: "brief" },
    html("div", { class: "picture" }, miniature(view)),
    html("h3", {}, stage.name[language()]),
    html("p", {}, tip),
    html("ul", {}, target(3, stage.three_stars_ms), target(2, stage.two_stars_ms)),
  );
  const countdown = html("p", { class: "aside" }, stagesText.ownCountdown);
  askInSheet(stagesText.stage(stage.number), [brief, countdown], [gameText.start]);
}
