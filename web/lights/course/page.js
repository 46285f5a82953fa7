/**
 * The Lights Out course at `#/lights/course`. It shows one lesson at a time: a sentence, a board, and buttons to go on.
 */
import { playEffect } from "../../audio/effects.js";
import { modeBar } from "../../game/header.js";
import { boardKeys, listenForShortcuts } from "../../game/shortcuts.js";
import { text as gameText } from "../../game/text.js";
import { button, iconButton } from "../../shell/controls.js";
import { html } from "../../shell/dom.js";
import { redirect, rewriteAddress } from "../../shell/history.js";
import { animate } from "../../shell/motion.js";
import { currentRoute, reopenPage } from "../../shell/router.js";
import { isSheetOpen, openSheet } from "../../shell/sheet.js";
import { celebrate } from "../../world/celebrations.js";
import { goalLine } from "../caption.js";
import { LessonBoard } from "./lesson-board.js";
import { LESSONS } from "./lessons.js";
import { FIRST_LESSONS, lastLessonPassed, lessonAddress, passLesson, skipCourse } from "./progress.js";
import { courseText, lessonText } from "./text.js";

/** @typedef {[label: string, then: () => void]} NextAction */

/** The lesson that the address names, or else the next one. A finished course begins again. */
function currentLesson() {
  const named = LESSONS.find(({ id }) => id === currentRoute().query.get("lesson"));
  return named ?? LESSONS[lastLessonPassed()] ?? LESSONS[0];
}

/**
 * @param {import("../../modes/registry.js").RegisteredGame} game
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export async function openCourse(game, root, signal) {
  const lesson = currentLesson();
  const number = LESSONS.indexOf(lesson) + 1;
  const words = lessonText[lesson.id];
  const lessonBoard = new LessonBoard(signal);
  const { board } = lessonBoard;

  const restart = iconButton("restart", gameText.restart, reopenPage);
  const contents = iconButton("book", courseText.lessons, () => showLessons(number));
  const bar = modeBar({ ...game.modes[0], id: "course" }, "#/", restart, contents);
  bar.subtitle.textContent = courseText.name;
  const heading = html("h2", {}, `${courseText.lesson(number)} · ${words.title}`, progressDots(number));
  const sentence = html("p", { class: "sentence", id: "sentence", "aria-live": "polite" });
  const goal = html("p", { class: "lesson-goal" });
  const aid = html("div", { class: "aid" });
  const hint = button(gameText.hint, () => lessonBoard.hint(), { symbol: "hint" });
  hint.ariaKeyShortcuts = "H";
  restart.ariaKeyShortcuts = "R";
  const leave = button(number <= FIRST_LESSONS ? courseText.skip : courseText.toLevels, playLevels);
  const footer = html("footer", { class: "actions" }, leave, hint);
  const screen = html(
    "section",
    // From the last-row lesson on, the board leaves room for the table.
    { class: number > FIRST_LESSONS ? "course with-table" : "course" },
    bar.element,
    html("div", { class: "lesson-words" }, heading, sentence),
    board.room,
    html("div", { class: "beside" }, goal, aid),
    footer,
  );
  root.append(screen);
  rewriteAddress(lessonAddress(lesson.id));
  listenForShortcuts(screen, boardKeys(board), signal);
  board.grid.element.setAttribute("aria-describedby", sentence.id);
  if (!lesson.withoutGoal)
    lessonBoard.addEventListener("deal", () => goal.replaceChildren(goalLine(lessonBoard.view.puzzle)));

  /** @param {string} said */
  function say(said) {
    sentence.textContent = said;
    animate(
      sentence,
      { opacity: [0, 1], translate: ["0 6px", "0 0"] },
      { duration: 260, easing: "ease-out" },
    );
  }

  let step = 0;
  try {
    await lesson.play(lessonBoard, {
      nextStep: () => say(words.steps[step++]),
      showAid: (element) => aid.replaceChildren(element),
    });
  } catch (error) {
    if (signal.aborted) return;
    throw error;
  }

  passLesson(number);
  say(words.conclusion);
  screen.classList.add("passed");
  board.frame.ariaBusy = "false";
  lessonBoard.cheer();
  if ([1, FIRST_LESSONS, LESSONS.length].includes(number)) {
    playEffect("win");
    celebrate({ game: game.name, page: root, board, reply: lessonBoard.reply, isRecord: false });
  }
  const [other, primaryAction] = nextActions(number);
  const primary = button(...primaryAction, { primary: true });
  footer.replaceChildren(button(...other), primary);
  if (!isSheetOpen()) primary.focus();
}

function playLevels() {
  skipCourse();
  redirect("#/lights/puzzles?next");
}

/**
 * The two buttons shown after a lesson, with the primary one last.
 * @type {(number: number) => [NextAction, NextAction]}
 */
function nextActions(number) {
  /** @type {NextAction} */
  const levels = [number < FIRST_LESSONS ? courseText.skip : courseText.toLevels, playLevels];
  if (number === LESSONS.length) return [levels, [courseText.toClassic, () => redirect("#/lights")]];
  const next = () => redirect(lessonAddress(LESSONS[number].id));
  return number === FIRST_LESSONS ? [[courseText.goOn, next], levels] : [levels, [courseText.next, next]];
}

/**
 * A row of dots for the progress up to lesson `number`. A newcomer sees dots for only the first few lessons.
 * @param {number} number
 */
function progressDots(number) {
  const length = number <= FIRST_LESSONS ? FIRST_LESSONS : LESSONS.length;
  const dots = Array.from({ length }, (_, index) => html("i", { class: index < number && "reached" }));
  return html("span", { class: "dots", "aria-hidden": "true" }, ...dots);
}

/** @param {number} current */
function showLessons(current) {
  const links = LESSONS.map(({ id }, index) => {
    /** @param {Event} event */
    function onclick(event) {
      event.preventDefault();
      redirect(lessonAddress(id));
    }
    const link = { href: lessonAddress(id), "aria-current": index + 1 === current && "step", onclick };
    return html("a", link, html("b", {}, `${index + 1}`), " ", lessonText[id].title);
  });
  openSheet(
    courseText.lessons,
    html("nav", { class: "lesson-list", "aria-label": courseText.lessons }, ...links),
  );
}
