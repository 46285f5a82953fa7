/** Tells the player how to keep their progress from the browser's clean-ups, and helps to move it to the installed app. */
import { html } from "../shell/dom.js";
import { copyTextButton } from "../shell/share.js";
import { askInSheet, openSheet } from "../shell/sheet.js";
import { markAdviceGiven } from "../store/advice.js";
import { backup, hasProgress } from "./format.js";
import { askForText } from "./import.js";
import { text } from "./text.js";

/** Only Apple's browsers have this. It is true in an app on the Home Screen, which has a store of its own. */
const appleStandalone = () => /** @type {{ standalone?: boolean }} */ (navigator).standalone;

const isInstalled = () => appleStandalone() || matchMedia("(display-mode: standalone)").matches;

/** The static site can be installed, but not the app that `gridlight` serves. */
const isInstallable = () => !isInstalled() && document.querySelector("link[rel=manifest]") !== null;

export const keepProgressButton = () =>
  html("button", { type: "button", class: "text-button", onclick: showKeepProgress }, text.howToKeep);

/** A line of advice for the result dialog. It is given once, the first time that there is progress to lose. */
export function keepProgressAdvice() {
  if (isInstalled() || !hasProgress() || !markAdviceGiven("keep-progress")) return "";
  return html("p", { class: "aside" }, text.onlyHere, " ", keepProgressButton());
}

function showKeepProgress() {
  const isSafari = appleStandalone() === false;
  const steps = isSafari && isInstallable() ? text.stepsToHomeScreen : text.stepsToCopy;
  const advice = html(
    "div",
    { class: "other-ways" },
    html("ol", { class: "steps" }, ...steps.map((step) => html("li", {}, step))),
    !isSafari && isInstallable() ? html("p", {}, text.installToKeep) : "",
  );
  const copy = copyTextButton(text.copyProgress, () => JSON.stringify(backup()), advice, true);
  openSheet(
    text.keepProgress,
    html("p", {}, isSafari ? text.safariDeletes : text.browserMayDelete),
    advice,
    copy,
  );
}

/** An app that iOS has just put on the Home Screen is empty, so it offers once to take the browser's progress. */
export function offerToBringProgress() {
  if (!appleStandalone() || hasProgress() || !markAdviceGiven("bring-progress")) return;
  askInSheet(text.playedBefore, [html("p", {}, text.startsEmpty)], [text.notNow], [text.paste, askForText]);
}
