/** Tells the player what is special about a board: in a sentence beside it, and on a sheet before a countdown. */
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
  /** An upright screen has room for it only on a stage. */
  caption = html("div", { class: "caption" });
  /** @type {PairsView | undefined} */
  view;
  /** The stage that the player knows already. @type {string | undefined} */
  #known;
  /** Stands in for the stage's tip. @type {string | undefined} */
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

  /** @param {PairsView} view a stage's tip names the directions of an upright board, so a turned one has its rules */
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

/** @type {(view: PairsView, stage: NonNullable<PairsView["stage"]>, tip?: string) => void} the clock waits behind it */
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
