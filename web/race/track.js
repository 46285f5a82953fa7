/**
 * The race track above the board, on which markers for the player and for the rival's recorded game (the "ghost")
 * advance.
 */
import { clockTime } from "../game/figures.js";
import { html, icon, setVariables } from "../shell/dom.js";
import { announce } from "../shell/notices.js";
import { nameOf, resultToBeat } from "./rival.js";
import { text } from "./text.js";

/** @import { Rival } from "../types/Rival" */

export class Track {
  #name = html("bdi");
  #mark = html("b");
  #ghost = lane("ghost");
  #player = lane("player");
  /** The time played, which decides a race but which not every game shows. */
  #time = html("time");
  element = html(
    "div",
    { class: "track" },
    html("p", {}, this.#name, this.#mark),
    html("div", { class: "lanes" }, this.#ghost, this.#player),
    html("div", { class: "flag" }, icon("flag"), this.#time),
  );
  /** @type {Rival | undefined} */
  #rival;

  /** @param {Rival} rival */
  begin(rival) {
    this.#rival = rival;
    this.#name.textContent = nameOf(rival);
    this.#mark.textContent = resultToBeat(rival);
    this.#ghost.classList.remove("finished");
  }

  /**
   * Moves both markers. The ghost is shown where the rival was after the same time played.
   * @param {import("../engine/session.js").Session<any, any, any, any>} session
   */
  draw({ reply, clock, playing }) {
    const rival = this.#rival;
    if (!rival || !reply) return;
    const now = reply.played_ms + clock.elapsed;
    const { moves, start, record } = rival;
    const time = record.unit === "points" ? "" : clockTime(now);
    if (this.#time.textContent !== time) this.#time.textContent = time;
    /** @param {number} ms */
    const doneAt = (ms) => (ms > 0 ? moves.findLast((move) => move.ms <= ms)?.done : undefined) ?? start.done;
    // In a game for points, the flag stands at the rival's score until the player passes it.
    const flag = start.total ?? Math.max(doneAt(Infinity), reply.progress.done);
    /** @type {(lane: HTMLElement, done: number) => unknown} */
    const place = (lane, done) =>
      setVariables(lane, { along: Math.max(0, done - start.done) / Math.max(1, flag - start.done) });
    place(this.#ghost, doneAt(now));
    place(this.#player, reply.progress.done);

    if (now <= rival.played_ms || this.#ghost.classList.contains("finished")) return;
    this.#ghost.classList.add("finished");
    if (playing) announce(text.finished(nameOf(rival)));
  }
}

/** @param {"ghost" | "player"} runner */
function lane(runner) {
  const marker = html("i", {}, icon(runner === "ghost" ? "ghost" : "lamp"));
  return html("div", { class: `lane ${runner}` }, html("span", {}, marker));
}
