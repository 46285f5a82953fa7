/**
 * The setting that marks the lamps which have been pressed. It shows only what the player did, so it does not count as
 * help.
 */
import { switchField } from "../shell/controls.js";
import { html, icon } from "../shell/dom.js";
import { changeSettings, followSettings, settings } from "../store/settings.js";
import { text } from "./text.js";

const changes = new EventTarget();
followSettings(() => changes.dispatchEvent(new Event("change")));

export const showsPressMarks = () => Boolean(settings().pressMarks);

/** @type {(listener: () => void, signal: AbortSignal) => void} */
export const onPressMarksChange = (listener, signal) =>
  changes.addEventListener("change", listener, { signal });

export function pressMarksSwitch() {
  const label = html("span", {}, text.pressMarks, " ", html("small", {}, text.pressMarksWhy));
  return switchField([icon("lamp"), label], showsPressMarks(), (pressMarks) =>
    changeSettings({ pressMarks }),
  );
}
